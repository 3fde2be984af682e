import { over, type Shot, steadily } from "./dials.ts";

/** In the credits: where the first Warden stands, the units from each to the next, and the seconds. */
export const PARADE = { start: -760, gap: 260, seconds: 3.3 };

const TWO_SHOT = { cameraX: 30, cameraY: 0, span: 325, crane: 0 };
const WHOLE_ROAD = { cameraY: 0, span: 900, crane: 1 };

/** By the part of the story and the id of its passage. */
const SHOTS: Readonly<Record<string, Shot>> = {
  "prelude.beaten": [over(0, 3, { span: 370, night: 0.2 })],
  "prelude.kneel": [
    over(0, 5, { ...TWO_SHOT, night: 0.8 }),
    over(0.7, 2.5, { kneel: 1 }),
    over(1.8, 3.4, { bow: 0.8, blaze: 0.5 }),
    over(2.4, 4.4, { heroX: -72 }),
  ],
  "prelude.mitten": [
    over(0, 3.6, { cameraX: 56, cameraY: 66, span: 170, night: 1 }),
    over(2.4, 4.6, { bow: 0.1 }),
  ],
  "prelude.errand": [
    over(0, 2.4, { cameraX: 24, cameraY: 110, span: 270, snow: 1, blaze: 0.62, bow: -0.4 }),
    over(0.8, 2.4, { memory: 1 }),
    steadily(1.4, 7, { remembered: 1 }),
  ],
  "prelude.followed": [
    over(0, 1.2, { memory: 0, bow: 0 }),
    over(0, 3.6, { ...WHOLE_ROAD, cameraX: 70, snow: 0.3, blaze: 0.8 }),
    over(0.8, 2, { heroFacing: -1 }),
    steadily(1.6, 5.6, { trail: 1 }),
    over(3, 7, { followers: 1 }),
  ],
  "prelude.ask": [
    over(0, 3.4, { ...TWO_SHOT, snow: 0, blaze: 0.55 }),
    over(1.4, 2, { heroFacing: 1 }),
    over(2.4, 4.4, { offer: 0.4, bow: 0.3 }),
  ],
  choice: [],

  "walk-on.pass": [
    over(0, 1.6, { offer: 0, bow: 0.9 }),
    steadily(0.4, 4.8, { heroX: 270 }),
    over(0.6, 5, { cameraX: 155, span: 390 }),
  ],
  "walk-on.thanks": [
    over(0, 4, { cameraX: 160, span: 360, dawn: 0.25, followers: 0 }),
    over(0.4, 1, { heroFacing: -1 }),
    over(0.6, 2.6, { bow: -0.3 }),
  ],
  "walk-on.rise": [
    over(0, 4.6, { cameraX: 125, span: 440 }),
    over(0.3, 2.4, { kneel: 0, bow: 0 }),
    over(2, 4, { lift: 1 }),
    over(1.6, 5.4, { dawn: 1, sun: 1, blaze: 1 }),
  ],
  "walk-on.dawn": [
    over(0.2, 0.8, { heroFacing: 1 }),
    steadily(0.7, 6.4, { heroX: 740 }),
    over(0.5, 6.6, { cameraX: 810, span: 360 }),
    over(2, 5.4, { greenway: 1, blaze: 0.2 }),
  ],

  "take-lantern.take": [
    over(0, 3, { cameraX: 20, span: 250 }),
    over(0, 1.8, { offer: 1 }),
    over(0.3, 1.9, { heroX: -36 }),
    over(1.3, 2.3, { heroReach: 1 }),
    over(2.3, 3.3, { withHero: 1, lanternSize: 0.6, blaze: 0.2 }),
    over(3.3, 4.4, { blaze: 0.65 }),
  ],
  "take-lantern.warn": [
    over(0, 4, { cameraX: 28, span: 290 }),
    over(0.2, 3.4, { offer: 0, lower: 1, bow: 0.2 }),
  ],
  "take-lantern.sleep": [
    over(0, 4, { cameraX: 100, span: 440, followers: 0 }),
    over(0, 1.6, { heroX: -56 }),
    over(0.5, 4, { kneel: 0, bow: 0, sleep: 1 }),
  ],
  "take-lantern.light": [
    over(0.2, 0.9, { heroFacing: -1 }),
    over(0.6, 3.6, { heroSize: 2.3, lanternSize: 1.1, blaze: 0.9 }),
    over(1, 4.8, { ...WHOLE_ROAD, cameraX: -40, span: 760 }),
    steadily(4, 8, { loner: 1 }),
  ],

  "hang-it-up.come": [
    over(0, 0.6, { company: 1, heroFacing: -1, followers: 0 }),
    over(0, 2.6, { cameraX: -190, span: 400, offer: 0, bow: -0.2 }),
    steadily(0, 4.4, { wolfX: -330 }),
    steadily(0, 5, { childX: -84, tinkerX: -146 }),
    over(2.4, 5, { heroX: -236 }),
    over(3, 6, { cameraX: -125, span: 520 }),
    over(4.8, 5.4, { heroFacing: 1 }),
  ],
  "hang-it-up.hook": [
    over(0, 3, { cameraX: -112, span: 330 }),
    over(0, 1.4, { childX: -40, tinkerX: -124, heroX: -222 }),
    over(1.2, 2.2, { planted: 1 }),
  ],
  "hang-it-up.turn": [
    over(0, 3.4, { cameraX: 16, span: 230, bow: 0.7 }),
    over(0.3, 1.3, { childX: -24 }),
    over(1.2, 2.6, { childReach: 1 }),
  ],
  "hang-it-up.answer": [
    over(0, 4, { cameraX: 14, span: 200 }),
    over(0.8, 3.4, { offer: 1.2, lanternSize: 0.7 }),
  ],
  "hang-it-up.hang": [
    over(0, 1.2, { withChild: 1, lanternSize: 0.4, blaze: 0.3 }),
    over(0.6, 3, { cameraX: -20, span: 250 }),
    over(1.2, 4.4, { offer: 0, lower: 1, bow: 0 }),
    over(1.2, 1.7, { childFacing: -1 }),
    steadily(1.7, 3, { childX: -44 }),
    over(3, 3.8, { onHook: 1 }),
    over(3.9, 4.7, { childReach: 0 }),
    over(4.2, 7.4, {
      hookSize: 2.3,
      lanternSize: 1,
      blaze: 0.9,
      dawn: 0.3,
      cameraX: -62,
      span: 420,
    }),
  ],
  "hang-it-up.small": [
    over(0, 0.6, { childFacing: 1 }),
    over(0, 2, { cameraX: 20, span: 330 }),
    over(0.3, 3.8, { young: 1 }),
    over(1, 4.8, { wolfX: 92 }),
    over(2.2, 5, { cameraX: 24, span: 215, dawn: 0.5 }),
    over(4, 5.4, { childX: -16, boyX: 16, boyReach: 0.6, childReach: 0.25 }),
    over(4.7, 5.3, { wolfFacing: -1 }),
  ],
  "hang-it-up.home": [
    over(0, 0.8, { childReach: 0, boyReach: 0, jar: 1, wolfHowls: 1 }),
    over(1.5, 2.1, { childFacing: -1, wolfHowls: 0 }),
    over(1.6, 6, { wolfX: -420 }),
    over(1.6, 6.4, { cameraX: -300, span: 340, dawn: 0.8 }),
    steadily(2.2, 6.4, { childX: -310, boyX: -284 }),
    over(4, 4.6, { heroFacing: -1 }),
  ],
  "hang-it-up.wardens": [
    over(0, 3.4, { ...WHOLE_ROAD, cameraX: -150, dawn: 1, wardens: 1 }),
    steadily(0, 4, { childX: -470, boyX: -444, wolfX: -570 }),
    over(1, 6, { sun: 1 }),
    steadily(2.4, 7.5, { risen: 1 }),
  ],
  "hang-it-up.you": [
    over(0, 3.4, { cameraX: -20, span: 340, crane: 0, wardens: 0 }),
    over(1, 1.6, { heroFacing: 1 }),
    steadily(1.6, 5.6, { heroX: 40 }),
  ],
};

const KEEPER_STANDS = over(0, 0, { keeper: 1, withKeeper: 1, sleep: 1, lower: 1 });

/** When a past hero held the lantern, these take the place of the first three. */
const AFTER_A_KEEPER: Readonly<Record<string, Shot>> = {
  "prelude.beaten": [KEEPER_STANDS, over(0, 3, { night: 0.2 })],
  "prelude.kneel": [
    KEEPER_STANDS,
    over(0, 5, { ...TWO_SHOT, span: 380, night: 0.8 }),
    over(0.7, 2.5, { keeperKneels: 1 }),
    over(2.4, 5, { heroX: -72, blaze: 0.5 }),
    over(3.2, 5.6, { keeper: 0.16 }),
  ],
  "prelude.mitten": [
    over(0, 2.6, { sleep: 0, kneel: 1 }),
    over(1.6, 3.2, { lower: 0, keeper: 0, withKeeper: 0 }),
    over(2, 5.4, { cameraX: 56, cameraY: 66, span: 170, night: 1, bow: 0.1 }),
  ],
};

/** Carries the company on until the camera is at `x`, with the wolf ahead of the children. */
function companyAt(x: number): { cameraX: number; wolfX: number; childX: number; boyX: number } {
  return { cameraX: x, wolfX: x - 60, childX: x + 40, boyX: x + 66 };
}

export function houseX(wardens: number): number {
  return PARADE.start - (wardens + 0.75) * PARADE.gap;
}

/** `credits.0` takes the company to the first Warden that it passes, and `credits.home` ends the walk. */
function creditsShot(stage: string, wardens: number): Shot {
  const { start, gap, seconds } = PARADE;
  if (stage === "title")
    return [over(0, 4, { ...companyAt(start + gap / 2), parade: 1, blaze: 0.2, span: 330 })];
  if (stage === "home") {
    const door = houseX(wardens) + 30;
    return [
      over(0, 5, { cameraX: door + 44, span: 340, passed: wardens + 1 }),
      steadily(0, 1.4, { wolfX: door + 150 }),
      steadily(0, 4.6, { childX: door + 62, boyX: door + 40 }),
      over(2.6, 4, { welcome: 1 }),
      over(4.4, 5.2, { boyReach: 1 }),
    ];
  }
  const passed = Number(stage) + 1;
  return [steadily(0, seconds, { ...companyAt(start - (passed - 0.5) * gap), passed })];
}

/** `wardens` is how many the credits pass. */
export function shotOf(id: string, afterKeeper: boolean, wardens: number): Shot {
  const [part, stage = ""] = id.split(".");
  if (part === "credits") return creditsShot(stage, wardens);
  const shot = (afterKeeper ? AFTER_A_KEEPER[id] : undefined) ?? SHOTS[id];
  if (!shot) throw new Error(`The ending has no shot "${id}".`);
  return shot;
}

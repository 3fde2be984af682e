import type { Beat } from "../../../play/cue.ts";
import { isSpilt, latestExchange } from "../../../play/exchange.ts";
import type { State } from "../../../sim/types/index.ts";
import { woundOf } from "../../fight/attacks.ts";
import { magnitude, type Point } from "../../maths.ts";
import { mix } from "../../paint/colour.ts";
import { WHITE } from "../../paint/tints.ts";
import type { FightContext } from "../art.ts";
import { walker } from "../walker.ts";

/** Where each point of tempo hangs as a blade, from the hip, with y running up. */
const BLADES = [
  [42, 50],
  [36, 62],
  [26, 73],
  [12, 83],
  [-8, 91],
  [-34, 95],
] as const;

function blade([x, y]: readonly [number, number], index: number): string {
  return `
    blade: at ${x} ${y} | from ${index + 1} | cold | sway 3 2.4 | loose 1.4 | in prelude -50
      dye limb ${x - 15} ${y} 0.9, ${x - 7} ${y} 1.5, ${x + 19} ${y} 0 | dye limb ${x - 9} ${y - 4.6} 0.4, ${x - 8} ${y} 1.2, ${x - 9} ${y + 4.6} 0.4
      dye oval ${x - 16} ${y} 1.6 | glow limb ${x - 6} ${y} 0.4, ${x + 15} ${y} 0`;
}

/** The blades that still hang in the air. The rules take tempo only once a Flourish is over. */
function bladesLeft(state: State): number {
  let flown = 0;
  for (const event of latestExchange(state)) {
    if (event.type === "emptied") flown = 0;
    else if (event.type === "hurt" && event.source.id === "flourish") flown++;
  }
  return Math.max(0, (state.hero.statuses.tempo ?? 0) - flown);
}

function bladeAt({ actors: { hero } }: FightContext, index: number): Point {
  const [x, y] = BLADES[index] ?? BLADES[0];
  return { x: hero.x + x - 6, y: hero.y - y };
}

function flourish({ state, start, length }: Beat, fight: FightContext): void {
  const { actors, attacks, sparks, screen } = fight;
  const { hero } = actors;
  const tempo = bladesLeft(state);
  attacks.standBy(null, false);
  hero.perform({ ready: "prelude", pose: "feat", start, contact: start + length, hold: 260 });
  screen.darken(start, 0.35 + 0.08 * tempo, length + 130 * tempo + 200);
  const halo = { size: 70 + 18 * tempo, grow: 1.4, life: 700 + 130 * tempo, behind: true };
  sparks.emit("glow", hero.x, hero.y - 30, mix(art.tint, WHITE, 0.5), halo);
  sparks.emit("rays", hero.x, hero.y - 30, art.tint, { ...halo, spin: 0.5 });
  sparks.emit("star", 16, -158, WHITE, { size: 22, spin: 2, delay: length * 0.3, life: 260 });
}

/** One hit of a Flourish: a blade flies home, and leaves a cut that hangs until the last. */
function flyHome(wound: Point, { state, start }: Beat, fight: FightContext): void {
  const { actors, sparks } = fight;
  const { tint } = art;
  const left = bladesLeft(state);
  const from = bladeAt(fight, left);
  const path = { size: magnitude(wound.x - from.x, wound.y - from.y) / 2, grow: 1, life: 260 };
  const heading = Math.atan2(wound.y - from.y, wound.x - from.x);
  const cut = { turn: 0.7 + left * 1.13, grow: 1.25, life: 460 + 130 * left };
  for (const [colour, width] of [
    [tint, 4],
    [WHITE, 1.4],
  ] as const) {
    const thin = width / path.size;
    sparks.emit("streak", (from.x + wound.x) / 2, (from.y + wound.y) / 2, colour, {
      ...path,
      thin,
      turn: heading,
    });
    sparks.emit("cut", wound.x, wound.y, colour, { ...cut, size: 76, thin: width / 76 });
  }
  const petals = { count: 7, size: 5, thin: 0.55, travel: 100, fall: 60, spin: 6, life: 1100 };
  sparks.emit("cut", wound.x, wound.y, tint, petals);
  actors.hero.perform({ pose: left % 2 ? "feat" : "thrust", contact: start, hold: 380 });
}

/** The blades of lost tempo break, and fall. */
function spill(blades: number, fight: FightContext): void {
  for (let index = 0; index < blades; index++) {
    const { x, y } = bladeAt(fight, index);
    const pieces = { count: 4, size: 10, thin: 0.7, scatter: 8, travel: 24, fall: 130, spin: 5 };
    fight.sparks.emit("shard", x, y, art.tint, { ...pieces, grow: 0.7, life: 850 });
  }
}

function play(beat: Beat, fight: FightContext): boolean {
  const { event, state } = beat;
  const { actors, sparks } = fight;
  if (event.type === "hurt" && event.source.id === "flourish") {
    flyHome(woundOf(actors.bodyOf(event.who)), beat, fight);
    return false;
  }
  if (event.type === "acted" && event.skill === "flourish") flourish(beat, fight);
  else if (event.type === "afflicted" && event.status === "tempo") {
    const { x, y } = bladeAt(fight, bladesLeft(state) - 1);
    sparks.emit("ring", x, y, art.tint, { size: 8, grow: 3.4 });
    sparks.emit("star", x + 16, y, WHITE, { size: 18, spin: 1.5, life: 460 });
  } else if (isSpilt(beat) && event.type === "emptied") spill(event.stacks, fight);
  else return false;
  return true;
}

export const art = walker("duellist", {
  home: "bloomvale",
  box: [-58, -152, 88, 0],
  physique: { leg: 28, arm: 17, spine: 31, head: 0.82, girth: 0.72, cape: 0.56, scarf: 0.45 },
  gait: { stride: 720, bounce: 1.3, roll: 0.4, quickness: 1.3, breath: [2.4, 1.5], leap: 0 },
  lean: 0.75,
  blow: ["coil", "thrust", 40],
  poses: {
    steady: [-6, -50, -2, 2, 27, 8, 60, -31, -13, 20, 0, -27, 0],
    braced: [-10, -44, -6, 8, 25, -6, 104, -23, -19, 24, 0, -30, 0],
    rest: [0, -59, -3, 0, 15, 28, 148, -9, 21, 8, 0, -7, 0],
    portrait: [-6, -52, -5, 4, 29, 3, 66, -31, -14, 22, 0, -25, 0],
    coil: [-12, -47, -8, 8, 12, 8, 84, -22, -20, 16, -6, -27, 0],
    thrust: [20, -30, 30, -26, 34, -6, 88, -33, 6, 50, 0, -34, 0],
    victory: [0, -59, -5, -4, 14, 3, 2, -10, 21, 7, 0, -7, 0],
    prelude: [-4, -59, -7, 10, 13, 2, 0, -30, 10, 4, 0, -8, 0],
    feat: [6, -44, -14, 2, 32, -10, 62, -32, -8, 30, 0, -30, 0],
  },
  side: `
torso: limb 4 27 2, 9 22 3, 7 13 1 | pale limb 6 30 1, 10 26 1.6, 9 19 0 | pale spikes 3.4 2.6 60 | dye shape -6.6 9; 6 7; 6 3.4; -6.6 5;
  volley: at 0 0 | plumb${BLADES.map(blade).join("")}
  coat: at -2 5 | shape 3 5; -7 7; -20 -6, -33 -20, -47 -24; -34 -29, -16 -24, -4 -12, | sway 3 2.6 | gait 34 | loose 2.2 | plumb 0.4
    cut limb -8 -7, -19 -18, -34 -24 | cut beads 1.5 5 | limb -47 -24, -34 -29, -16 -24 | beads 1.3 3.6
  coat: at 0 4 | shape 6 5; -5 5; -10 -14, -19 -38; -6 -28, 4 -12, | sway 3 2.2 | gait 44 | loose 1.8 | plumb 0.4
head: shape 9 12; 15.5 6.4; 9 5.6; | limb 6 2 2.6, 9 -2 1.6, 13 -6 0 | limb 9 4.6 1, 14 3.6 0.8, 18 7 0
  queue: strand -8 8 2, -15 5 2.8, -21 -2 2.4, -22 -12 0 | sway 4 2.4 | gait 20 10 | loose 1.5
  plume: strand 2 20 1.2, -8 38 1.4, -24 44 1.3, -40 41 1, -50 30 0 | dye plumes 12 3.4 46 14 30 | dye plumes 8 3 -34 11 -28 | sway 2.4 2.4 | gait -6 4 6 8 | loose 1.3
  hat: at 0 16 | hat | near | shape -29 27; -20 17, 0 14.6, 18 14, 31 9; 24 16.6, 10 20, -12 21, | shape -10 19; -8 31, 3 33, 9 30; 11 17;
    pale oval 5 23.4 2
forearm: shape -2 -13; -5.4 -6; 5.4 -6; 2 -13;
shin: shape -3 -10; -6.4 0; 0 -2; 7.4 2; 3.4 -10;`,
  back: `
torso: dye shape -6 8; 6 8; 6 4.4; -6 4.4;
  coat: at 3 5 | pair | near | shape -2 5; 7 6; 12 -10, 19 -34; 8 -26, 2 -12, | cut limb 6 -6, 12 -24 | cut beads 1.2 5 | sway 3 2.4 | gait -9 | in run -16 | loose 1.4
head: at 0 0
  plume: strand -4 20 1.2, 2 38 1.4, 18 44 1.3, 33 37 1, 40 23 0 | dye plumes 13 2.2 -42 15 -30 | dye plumes 9 2.2 32 12 28 | sway 2.4 2.4 | gait 4 4 6 8 | loose 1.3
  hat: at 0 16 | hat | near | shape -30 27; -22 16, 0 12, 20 12, 31 8; 24 17, 10 20, -12 21, | shape -10 19; -8 31, 3 33, 9 30; 11 17;
shin: shape -3 -10; -6.6 1; 6.6 1; 3 -10;`,
  meter: bladesLeft,
  play,
});

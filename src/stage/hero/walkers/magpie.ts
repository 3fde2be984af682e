import type { Beat } from "../../../play/cue.ts";
import { woundOf } from "../../fight/attacks.ts";
import { between, type Point } from "../../maths.ts";
import { WHITE } from "../../paint/tints.ts";
import type { FightContext } from "../art.ts";
import { walker } from "../walker.ts";

const WING = `limb -3 22 4, -13 42 3.6, -28 55 2.6, -42 60 1 | plumes 20 4.2 100 36 22
    pale limb -19 44, -30 53, -42 58 | pale slits 19 4.6 72 27 26 | dye limb -6 24, -14 40, -24 50 | dye plumes 15 3.6 100 15 70 | limb -3 22 4, -13 42 3.6, -28 55 2.6, -42 60 1 | fur 5 4 -30`;
const SPREAD =
  "in leap 34 | in raise 26 | in victory 30 | in prelude 38 | in deflect 28 | in hurt 30";
const FOLDED =
  "in rest -62 | in thrust -40 | in run -34 | in dazed -70 | in fallen -100 | in kneel -70";

/** Where her beak is as she holds up her loot. */
const BEAK = { x: 24, y: -98 };

function moult({ sparks, screen }: FightContext, { x, y }: Point, count: number): void {
  for (const tint of [screen.light.ink, art.tint, WHITE]) {
    const drift = { size: 9, thin: 0.3, travel: 80, fall: 50, spin: 3, grow: 0.7, life: 1100 };
    sparks.emit("cut", x, y, tint, { ...drift, count });
  }
}

/** She dangles something bright, and its glints drift over the foe's eyes. */
function lure(foe: Point, { start, length }: Beat, { actors, sparks }: FightContext): void {
  actors.hero.perform({
    ready: "prelude",
    pose: "braced",
    start,
    contact: start + length,
    hold: 260,
  });
  for (let glint = 0; glint < 7; glint++) {
    const share = glint / 6;
    const y = between(-76, foe.y - 10, share) - 14 * Math.sin(share * 7);
    const twinkle = { spin: 1.6, delay: length * 0.4 + glint * 50, life: 520 };
    sparks.emit("star", between(36, foe.x, share), y, art.tint, { ...twinkle, size: 17 });
    sparks.emit("star", between(36, foe.x, share), y, WHITE, { ...twinkle, size: 9 });
  }
}

/** The move is drawn out of the foe as a thread of light, and ends as a jewel in her beak. */
function steal(from: Point, { start, length }: Beat, fight: FightContext): void {
  const { actors, sparks, screen } = fight;
  actors.hero.perform({
    ready: "prelude",
    pose: "feat",
    start,
    contact: start + length * 0.7,
    hold: 520,
    y: -10,
    soft: true,
  });
  screen.darken(start, 0.6, length + 200);
  sparks.emit("ring", from.x, from.y, art.tint, { size: 70, grow: 0, life: length * 0.6 });
  for (let bead = 0; bead <= 14; bead++) {
    const share = bead / 14;
    const x = between(from.x, BEAK.x, share);
    const y = between(from.y, BEAK.y, share) - 56 * Math.sin(share * Math.PI);
    const trail = { delay: share * length * 0.7, life: 420 };
    sparks.emit("glow", x, y, art.tint, { ...trail, size: 26, lit: true });
    sparks.emit("star", x, y, WHITE, { ...trail, size: 9, turn: bead });
  }
  sparks.now = start + length * 0.7;
  sparks.emit("rays", BEAK.x, BEAK.y, art.tint, {
    size: 90,
    grow: 1.6,
    spin: 0.5,
    life: 800,
    behind: true,
  });
  sparks.emit("star", BEAK.x, BEAK.y, WHITE, { size: 34, spin: 1, life: 520 });
  moult(fight, actors.hero, 4);
}

function play(beat: Beat, fight: FightContext): boolean {
  const { event } = beat;
  const { actors } = fight;
  if (event.type === "hurt" && event.source.id === "peck") moult(fight, actors.hero, 2);
  if (event.type === "stole") steal(woundOf(actors.bodyOf(event.from)), beat, fight);
  else if (event.type === "acted" && event.skill === "lure")
    lure(woundOf(actors.bodyOf(event.target)), beat, fight);
  else return false;
  return true;
}

export const art = walker("magpie", {
  home: "skyreach",
  box: [-84, -124, 58, 0],
  physique: { leg: 23, arm: 14, spine: 27, head: 0.92, girth: 0.7, cape: 0.5, scarf: 0.45 },
  gait: {
    stride: 560,
    hop: 1,
    bounce: 2.2,
    roll: 0.3,
    quickness: 1.4,
    breath: [1.6, 1],
    leap: 2.2,
  },
  blow: ["leap", "thrust", 8],
  poses: {
    steady: [-4, -36, 30, -26, 19, 12, 50, -12, 14, 12, 0, -18, -3],
    portrait: [-2, -44, 20, -22, 20, 14, 118, 23, -9, 3, 0, -15, -17],
    braced: [-8, -30, 8, 8, 4, 18, 150, 25, -8, 16, 0, -22, 0],
    rest: [0, -47, 12, -12, 10, 23, 140, -9, 20, 6, 0, -8, 0],
    prelude: [-6, -46, -6, 0, 8, 20, 140, 26, -6, 6, -14, -10, 0],
    feat: [-4, -48, -6, -20, 12, 22, 140, 12, -25, 5, 0, -14, -16],
  },
  side: `
torso: oval 2 17 7.4 9 | pale shape 7 22, 8.6 15, 4.6 5, -1 3; 2 14, | limb -5 27 2, 0 29 4, 6 26 2 | fur 8 2.6 110
  far: at -3 22 | plumb 0.4 | loose 1.3 | sway 3 2.1 | in steady -4 | in portrait 14 | in braced 20 | in feat 56 | in leap 56 | in victory 56 | in prelude 60 | in rest -52 | in fallen -90
    limb -3 22 3, -13 42 3, -28 55 2.4, -40 59 1 | plumes 16 4.6 100 30 22
  wing: at -3 22 | plumb 0.4 | loose 1.1 | sway 3 2.1 | in steady -30 | in portrait -14 | in braced -4 | in feat 16 | ${SPREAD} | ${FOLDED}
    ${WING}
  tail: at -4 0 | plumb 0.8 | loose 1.6 | sway 4 3.1 | gait -8 | in leap -20 | in feat 16 | in rest -16 | limb -2 2 4, -14 1 2.4, -24 1 1
    limb -10 2 1, -28 9 2.2, -46 17 0 | limb -10 0 1, -26 -6 2.2, -42 -12 0 | limb -12 1 1, -40 8 2.4, -64 15 0 | limb -12 1 1, -38 -3 2.4, -60 -7 0
    dye limb -20 1.6 0.6, -52 3 2.8, -76 5 0
  key: at 5 2 | near | plumb | loose 2 | sway 6 2.6 | limb 5 2 0.4, 9 -8 | pale arc 9 -10 2.2 0.7 | pale limb 9 -12 0.6, 9 -20; 12 -20
head: shape 6 17, 20 14, 35 5; 20 6, 7 3; | etch limb 13 9 0.5, 30 6.4 0 | limb 4 19, -6 18, -10 8 | plumes 15 3.6 -40 10 -70
  crest: at -2 20 | hat | loose 1 | sway 4 3 | in feat 30 | limb 2 19, -5 20 | dye plumes 24 2.6 -52 18 -18
  loot: at 32 5 | from 1 | cold | plumb | loose 2 | sway 8 2.6 | limb 32 6 0.4, 32 -3 | dye vase 32 -2; 36.4 -8; 32 -16 | glow vase 32 -5; 34 -8; 32 -12 | aura 32 -8 15
shin: limb 0 -2, 0 -10 | fur 7 3 -40`,
  back: `
torso: limb -8 26 2, 0 29 4, 8 26 2 | fur 8 2.6 80
  wing: at -3 22 | pair | near | size 0.8 | loose 0.8 | sway 3 2.1 | gait 28 | in run -22 | in rest -88
    ${WING}
  tail: at 0 4 | near | plumb | loose 1.6 | sway 12 3.1 | limb 0 4 2, 6 -14 2.4, 12 -28 0 | limb 0 4 2, -6 -14 2.4, -12 -28 0 | dye limb 0 4 1, 0 -20 2.8, 0 -40 0
head: shape 6 17, 16 17, 26 13; 16 10, 7 7;
  crest: at 0 20 | hat | loose 1 | gait 8 | limb 3 19, -4 19 | dye plumes 18 2.4 -100 15 -50`,
  meter: ({ hero }) => (hero.build.stolen ? 1 : 0),
  play,
});

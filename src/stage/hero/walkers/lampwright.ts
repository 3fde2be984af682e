import type { Beat } from "../../../play/cue.ts";
import { woundOf } from "../../fight/attacks.ts";
import { magnitude, type Point, TURN } from "../../maths.ts";
import { UP } from "../../vfx/forces.ts";
import type { FightContext } from "../art.ts";
import { walker } from "../walker.ts";

/** Half of each lamp's outline, and half of its pane, down from its hook. */
const LAMPS = [
  ["0 0, 3 4, 9 7; 6.6 8; 5.6 21; 7 23; 2 24, 0 28", "0 9.4; 4.6 9.4; 3.8 20; 0 20"],
  ["0 0, 3 2; 3 4; 8 8, 8 14, 3 18; 3 20; 0 20", "0 5.6, 5.6 8.6, 5.6 13.4, 0 16.4"],
  ["0 0; 7 10; 0 22", "0 4.4; 4 10; 0 17"],
  ["0 0; 6.4 5; 4.6 6; 4.6 17; 6 19; 0 19", "0 7; 3 7; 3 16; 0 16"],
  ["0 0, 2 4, 6.4 11, 4 17, 0 19; 0 23", "0 6, 4 11.4, 2.6 15, 0 16.4"],
] as const;

/** The lamp that the `count`th flame lights, on a cord of length `drop`. */
function lamp(count: number, x: number, y: number, drop: number): string {
  const [body = "", pane = ""] = (LAMPS[count - 1] ?? []).map((half) =>
    half.replace(/([\d.]+) ([\d.]+)/g, (_, out, down) => `${x + +out} ${y - drop - +down}`),
  );
  return `
    lamp: at ${x} ${y} | lit ${count} | plumb | loose ${2.6 + drop / 10} | sway 4 ${1.5 + count / 7} | gait ${count % 2 ? 9 : -7} | in feat -50 | in prelude 20
      limb ${x} ${y} 0.5, ${x} ${y - drop - 2} | vase ${body} | etch vase ${pane} | glow vase ${pane} | aura ${x} ${y - drop - 12} 21`;
}

const FIRES = [0xe2381f, 0xff8a3c, 0xffe08a];

/** Where each lamp burns, in the order that they are lit, from the Lampwright's chest. */
const WICKS = [
  [44, -58],
  [-38, -70],
  [20, -60],
  [-50, -32],
  [-28, -38],
] as const;

function wickOf({ actors: { hero } }: FightContext, index: number): Point {
  const [x, y] = WICKS[index] ?? WICKS[0];
  return { x: hero.x + x, y: hero.y + y };
}

/** Every lit lamp throws its light on the foe. With none lit, her own eye must do. */
function glare(wound: Point, { state, start, length }: Beat, fight: FightContext): void {
  const { actors, attacks, sparks, screen } = fight;
  attacks.standBy("fire", false);
  actors.hero.perform({
    ready: "prelude",
    pose: "feat",
    start,
    contact: start + length * 0.8,
    hold: 380,
  });
  screen.darken(start, 0.3 + 0.06 * state.flame, length + 200);
  for (let index = 0; index < Math.max(1, state.flame); index++) {
    const wick = wickOf(fight, index);
    const from = state.flame > 0 ? { x: wick.x + 20, y: wick.y + 6 } : { x: 28, y: -68 };
    const size = magnitude(wound.x - from.x, wound.y - from.y) / 2;
    const turn = Math.atan2(wound.y - from.y, wound.x - from.x);
    const ray = { size, turn, grow: 1, delay: length * 0.75 + index * 14, life: 460 };
    const [x, y] = [(from.x + wound.x) / 2, (from.y + wound.y) / 2];
    sparks.emit("streak", x, y, art.tint, { ...ray, thin: 11 / size, alpha: 0.55, lit: true });
    sparks.emit("streak", x, y, 0xffe08a, { ...ray, thin: 2.4 / size });
    sparks.emit("star", from.x, from.y, 0xffe08a, { size: 14, spin: 1, delay: length * 0.6 });
  }
}

/** She ducks, and the lamps' light closes round her in leaves. */
function shutter({ start, length }: Beat, { actors: { hero }, sparks }: FightContext): void {
  hero.perform({ ready: "prelude", pose: "braced", start, contact: start + length, hold: 260 });
  for (let leaf = 0; leaf < 6; leaf++) {
    const turn = (leaf * TURN) / 6;
    const closing = { size: 96, grow: 0.55, spin: 1.2, alpha: 0.8, life: length + 320 };
    sparks.emit("crescent", hero.x, hero.y - 16, FIRES[1 + (leaf % 2)] ?? 0, {
      ...closing,
      turn,
      behind: true,
    });
  }
}

/** A lamp that pays for a skill goes up in one gout, and one that is lit draws its embers in. */
function burn(change: number, { state }: Beat, fight: FightContext): void {
  const { sparks } = fight;
  const first = Math.min(state.flame, state.flame - change);
  for (let index = first; index < first + Math.abs(change); index++) {
    const { x, y } = wickOf(fight, index);
    FIRES.forEach((tint, layer) => {
      const gout = {
        size: 30 - layer * 7,
        travel: 60,
        heading: UP,
        spread: 1.1,
        fall: -30,
        grow: 0,
      };
      const embers = { size: 7, travel: -50 };
      sparks.emit("flame", x, y, tint, {
        count: 4,
        life: 700,
        over: 140,
        ...(change < 0 ? gout : embers),
      });
    });
    sparks.emit("glow", x, y, art.tint, { size: 70, grow: 1, life: 600, lit: true });
  }
}

function play(beat: Beat, fight: FightContext): boolean {
  const { event } = beat;
  if (event.type === "flame") burn(event.change, beat, fight);
  else if (event.type !== "acted") return false;
  else if (event.skill === "glare") glare(woundOf(fight.actors.bodyOf(event.target)), beat, fight);
  else if (event.skill === "shutter") shutter(beat, fight);
  else return false;
  return true;
}

export const art = walker("lampwright", {
  home: "gloomfen",
  box: [-62, -156, 60, 0],
  ownLamps: true,
  physique: { leg: 19, arm: 14, spine: 28, head: 1, girth: 0.9, cape: 0.62, scarf: 0.7 },
  gait: { stride: 480, bounce: 0.55, roll: 1.3, quickness: 0.9, breath: [0.8, 1], leap: 0.6 },
  lean: 0.7,
  poses: {
    steady: [-2, -38, 12, -10, 23, 7, 48, -6, 17, 13, 0, -16, 0],
    portrait: [0, -40, 7, -16, 23, 6, 56, -7, 17, 11, 0, -13, 0],
    braced: [-6, -27, 22, 6, 18, 10, 10, 16, -8, 16, 0, -22, 0],
    prelude: [-7, -40, -12, -14, 17, -20, 6, -12, -16, 12, 0, -18, 0],
    feat: [8, -32, 26, -22, 27, -3, 78, -16, -14, 24, 0, -22, 0],
  },
  side: `
torso: shape -7 26; -17 24, -18 6; -6 4; | limb -14 4 1, -20 2, -22 -4 | limb 7 18 1, 9 6 2
  tree: at -12 16 | plumb 0.55 | loose 1.2 | in feat 16 | in prelude -8 | in fallen 30 | limb -12 10 2.2, -19 44 1.9, -17 76 1.6, -2 99 1.4, 22 103 1.2, 40 93 0.9, 46 96 0.7, 44 101 0
    limb -19 60, -14 84, 2 101, 28 101 | curls 17 13 -55 12 | limb -18 52, -15 80, 0 99 | curls 14 15 55
    limb -17 72 1.3, -27 93 1.1, -42 96 0.8, -47 100 0.6, -44 104 0 | limb -18 54 1.3, -32 65 1.1, -51 66 0.8, -57 70 0.6, -54 74 0
    vase -19 50, -16 46, -19 42 | vase 8 114; 10 106, 8 101
${lamp(1, 39, 93, 3)}${lamp(2, -41, 96, 1)}${lamp(3, 16, 103, 12)}${lamp(4, -52, 66, 9)}${lamp(5, -32, 64, 3)}
  skirt: at 0 6 | near | plumb 0.75 | loose 1.3 | gait 16 | in fallen 62 | shape -7 8; 7 8; 14 -6, 20 -25; 0 -28, -23 -25; -16 -6, | limb 20 -25, 0 -28, -23 -25 | spikes 4 4.4 90
    limb 16 -21, 0 -24, -19 -21 | glow beads 0.8 4.4 | limb 11 -17, 0 -19, -14 -17 | glow slits 9 5 -90
head: glow arc 8 10.6 3.6 0.6 | oval 10 10.6 5 | oval -9 22 6.4 | limb -19 20 0.9, 2 31 0.4 | limb -15 32 0.9, -4 18 0.4 | dye oval -19 20 1.7 | dye oval -15 32 1.7
forearm: shape -2.4 -11; -5 -2; 5 -2; 2.4 -11;`,
  back: `
torso: at 0 0
  skirt: at 0 6 | near | plumb 0.5 | loose 1.2 | gait 3 | vase 0 8; 8 8; 15 -6, 21 -22; 0 -25 | limb 21 -22, 0 -25, -21 -22 | spikes 4 4.4 90
    limb 17 -18, 0 -21, -17 -18 | glow beads 0.8 4.4 | limb 12.4 -14, 0 -16, -12.6 -14 | glow slits 9 5 -90
  tree: at 0 16 | size 0.86 | plumb 0.4 | loose 1.4 | limb 0 10 2.2, 0 60 1.7, 0 68 1.4 | arc 0 82 15 1.2 | vase 0 106; 2 99, 0 95
    limb 0 48 1.4, 14 54 1.2, 28 70 1, 40 70 0.7, 43 75 0 | limb 0 48 1.4, -14 54 1.2, -28 70 1, -40 70 0.7, -43 75 0
    limb 8 50, 30 71 | curls 13 11 60 | limb -8 50, -30 71 | curls 13 11 -60
${lamp(1, 0, 96, 1)}${lamp(2, -38, 70, 5)}${lamp(3, 38, 70, 4)}${lamp(4, -22, 62, 3)}${lamp(5, 22, 62, 3)}
head: oval 0 23 6.4 | limb -13 30 0.9, 8 20 0.4 | limb 13 30 0.9, -8 20 0.4`,
  meter: ({ flame }) => flame,
  play,
});

import type { Beat } from "../../../play/cue.ts";
import type { State } from "../../../sim/types/index.ts";
import { dust } from "../../fight/impacts.ts";
import { mix } from "../../paint/colour.ts";
import { WHITE } from "../../paint/tints.ts";
import { shockwave, UP } from "../../vfx/forces.ts";
import type { FightContext } from "../art.ts";
import { walker } from "../walker.ts";

/** The bell, hung at `x`, `y`. Its three rows of runes light up as the shield grows. */
function bell(x: number, y: number, motion: string): string {
  const placed = (points: string): string =>
    points.replace(/<(\S+) (\S+)>/g, (_, out, down) => `${x + +out} ${y - +down}`);
  return placed(`
    bell: at <0 0> | plumb 0.85 | loose 2.1 | sway 2.6 1.7 | ${motion} | arc <0 3> 3.6 1.4
      vase <0 6>, <11 8>, <16 17>, <17.6 32>, <21 43>, <27 50>; <26 53>; <0 53> | cut limb <-21 48.4>, <22 48.4> | cut beads 1.4 4.7
      dye shape <-18.4 41>; <18.4 41>; <19.6 43.6>; <-19.6 43.6>; | dye shape <-13.6 14>; <13.6 14>; <14.4 16>; <-14.4 16>;
      limb <-15 38>, <15 38> | dye slits 9 6 90
      runes: at <0 30> | near | lit 1 | cold | limb <-15 38>, <15 38> | glow slits 9 6 90
      runes: at <0 30> | near | lit 2 | cold | limb <-12 22>, <12 22> | glow beads 1.2 6 | aura <0 30> 24
      runes: at <0 30> | near | lit 3 | cold | glow oval <0 11> 1.6 | aura <0 30> 44
      clapper: at <0 30> | plumb | loose 2.4 | limb <0 30> 1.4, <0 55> | oval <0 57> 4 | limb <0 60> 0.7, <0 66> | dye vase <0 63>, <2.4 66>, <3.2 74>; <0 73>`);
}

/** The rows of runes that are lit: one for each sixth of his health that the shield has begun. */
function runesLit({ hero }: State): number {
  return Math.min(3, Math.ceil((6 * hero.shield) / hero.maxHealth));
}

/** He rears and bows, the bell swings over, and its note rolls across the field. */
function toll(
  { state, start, length }: Beat,
  { actors, attacks, sparks, screen }: FightContext,
): void {
  const runes = runesLit(state);
  const contact = start + length;
  const pale = mix(art.tint, WHITE, 0.6);
  attacks.standBy(null, runes > 0);
  actors.hero.perform({ ready: "prelude", pose: "feat", start, contact: contact - 70, hold: 560 });
  if (runes > 1) screen.darken(start, 0.2 * runes, length + 420);
  sparks.now = contact - 70;
  for (let wave = 0; wave <= runes; wave++) {
    const front = {
      size: 34,
      thin: 1.5,
      grow: 2.4 + runes * 0.4,
      heading: 0.08,
      turn: 0.35,
      travel: 190,
    };
    sparks.emit("crescent", 40, -88, wave % 2 ? pale : art.tint, {
      ...front,
      alpha: 0.8,
      delay: wave * 80,
      life: 560,
    });
    sparks.emit("ring", 20, -96, pale, { size: 24, grow: 5 + runes, delay: wave * 80, life: 520 });
  }
  sparks.emit("glow", 20, -96, art.tint, {
    size: 90 + 50 * runes,
    grow: 1,
    life: 800,
    behind: true,
  });
  shockwave(sparks, 20, 0, art.tint, 110 + 40 * runes, 0.14);
  screen.shake.set(contact, 2 + 2 * runes, 120 * runes);
}

/** He stamps, and a row of stones runs out of the ground toward the foe. */
function rampart({ start, length }: Beat, { actors, attacks, sparks, screen }: FightContext): void {
  const contact = start + length;
  attacks.standBy(null, false);
  actors.hero.perform({
    ready: "prelude",
    pose: "braced",
    start,
    contact: contact - 90,
    hold: 380,
  });
  sparks.now = contact - 90;
  dust(sparks, 26, screen.light.rim, 1);
  for (let stone = 0; stone < 4; stone++) {
    const rising = {
      heading: UP + 0.12 * stone,
      travel: 14,
      grow: 3,
      delay: stone * 28,
      life: 800,
      behind: true,
    };
    const size = 21 - stone * 3;
    sparks.emit("shard", 52 + stone * 20, 0, art.tint, { ...rising, size, thin: 0.9 });
    sparks.emit("shard", 50 + stone * 20, 0, screen.light.ink, {
      ...rising,
      size: size * 0.9,
      thin: 0.8,
    });
  }
}

function play(beat: Beat, fight: FightContext): boolean {
  const { event } = beat;
  if (event.type !== "acted") return false;
  if (event.skill === "toll") toll(beat, fight);
  else if (event.skill === "rampart") rampart(beat, fight);
  else return false;
  return true;
}

export const art = walker("bell-bearer", {
  home: "frostmarch",
  box: [-70, -144, 62, 0],
  physique: { leg: 19, arm: 17, spine: 37, head: 0.9, girth: 1.7, cape: 0.72, scarf: 0.5 },
  gait: { stride: 820, bounce: 0.6, roll: 2.2, quickness: 0.75, breath: [0.6, 1.5], leap: 0.4 },
  lean: 0.65,
  blow: ["raise", "smash", 0],
  poses: {
    steady: [4, -36, 14, -12, 27, 18, 22, -14, 24, 24, 0, -20, 0],
    portrait: [0, -38, 12, -12, 31, 15, 24, -14, 24, 19, 0, -21, 0],
    braced: [-4, -27, 24, -6, 29, 6, -6, 27, 0, 25, 0, -30, 0],
    rest: [0, -40, 8, -4, 20, 26, 140, -10, 28, 15, 0, -16, 0],
    prelude: [-5, -39, -12, -8, 6, -30, -50, -22, -10, 22, -15, -20, 0],
    feat: [8, -25, 38, -10, 27, 18, 100, -24, 8, 29, 0, -28, 0],
  },
  side: `
torso: oval 3 8 16 15 | oval -6 24 13 12 | limb -12 3, 4 -1, 19 3 | dye beads 2 4.4
  belfry: at -14 20 | size 0.88 | plumb 0.8 | loose 1.1 | in feat 14 | in fallen -16 | limb -12 4 2.6, -9 50 2.2, -12 90 2 | limb -14 2 2.2, -46 8 2, -70 40 1.9, -70 90 2 | limb -73 88 2, -9 88
    limb -22 2, -46 8, -66 30 | curls 15 14 70 | vase -41 108; -33 100, -18 95, -5 95, 0 100; -4 91, -13 90; -41 90 | vase -41 116; -38.6 110, -41 104 | cut limb -60 93.6, -20 93.6 | cut beads 1.2 5.2
    limb -5 92 0.4, -5 84 | dye vase -5 85, -2.6 80; -5 76 | limb -77 92 0.4, -77 84 | dye vase -77 85, -74.6 80; -77 76
${bell(-41, 87, "gait 20 | in prelude 30 | in feat -74 | in hurt -24")}
  apron: at 0 0 | near | plumb 0.7 | loose 1.4 | gait 14 | in fallen 56 | shape -15 2; 17 2; 19 -16; -19 -17; | limb 19 -15, -19 -16 | spikes 5 6.4 90
head: limb 10 11 1.6, 14.6 6.4 2.6 | limb 5 14.6 2, 13.6 14.4 1.2
  beard: at 6 3 | limb 8 1 4.6, 17 -5 4.6, 27 -15 0 | fur 7 3 34 | limb 9 4 1.6, 16 3.6 1.5, 22 6 0 | plumb 0.5 | loose 1.2 | sway 2 1.4
  cap: at 0 16 | hat | near | vase 0 29; 5 24, 14 19, 22 16; 0 16 | oval 0 30 2
forearm: limb 0 -6 6.4, 0 -12 5.6 | oval 0 -18 6`,
  back: `
torso: oval 0 10 18 16
head: at 0 0
  cap: at 0 16 | hat | near | vase 0 29; 5 24, 14 19, 22 16; 0 16 | oval 0 30 2
load: at 0 0
  belfry: at 0 20 | size 0.9 | limb 27 18 2.2, 27 68 2 | limb -27 18 2.2, -27 68 2 | limb -30 67 2, 30 67 | limb -33 24 1.6, 0 20 3, 33 24 1.6
    vase 0 85; 8 79, 22 74, 35 74, 40 79; 36 70, 26 69; 0 69 | vase 0 93; 2.4 87, 0 81 | cut limb -18 72.6, 19 72.6 | cut beads 1.2 5.2
    limb 35 71 0.4, 35 63 | dye vase 35 64, 37.4 59; 35 55 | limb -35 71 0.4, -35 63 | dye vase -35 64, -32.6 59; -35 55
${bell(0, 22, "near | size 0.92")}
      sheen: at 0 0 | near | dye limb 6 13 0.4, 13 9 1.4, 16 -2 1.6, 17 -12 1.2, 20 -20 0.4 | pair`,
  meter: runesLit,
  play,
});

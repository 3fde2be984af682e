import type { Beat } from "../../../play/cue.ts";
import { latestExchange } from "../../../play/exchange.ts";
import { woundOf } from "../../fight/attacks.ts";
import { GUARD } from "../../fight/body.ts";
import { dust, strikeSparks } from "../../fight/impacts.ts";
import { HIT_STOP } from "../../fight/screen-vfx.ts";
import { magnitude, type Point } from "../../maths.ts";
import { BLOOD, WHITE } from "../../paint/tints.ts";
import { mend } from "../../vfx/fanfare.ts";
import { shockwave } from "../../vfx/forces.ts";
import type { Sparks } from "../../vfx/sparks.ts";
import type { FightContext } from "../art.ts";
import { HOUND, HoundCostume } from "../hound.ts";
import { walker } from "../walker.ts";

/** Two rows of teeth that close on a point. */
function fangs(sparks: Sparks, { x, y }: Point): void {
  for (const side of [-1, 1])
    for (let tooth = -2; tooth <= 2; tooth++) {
      const heading = (side * Math.PI) / 2;
      const size = Math.abs(tooth) === 2 ? 15 : 10;
      const closing = {
        size,
        thin: 1.3,
        heading,
        turn: -heading,
        travel: -22,
        grow: 0.9,
        life: 300,
      };
      sparks.emit("shard", x + tooth * 9, y + side * (13 - tooth * tooth), WHITE, closing);
    }
}

/** The whistle that goes with an order. */
function whistle({ sparks }: FightContext): void {
  for (let note = 0; note < 3; note++) {
    const arc = { size: 5, grow: 3, heading: -0.3, turn: 0, travel: 20 + 14 * note, life: 420 };
    sparks.emit("crescent", -8, -96, WHITE, { ...arc, delay: note * 60 });
  }
}

/** She calls the hound in, and drops behind it with a sweep that keeps the foe off. */
function heel(wound: Point, { start, length }: Beat, fight: FightContext): void {
  const { actors, attacks, sparks } = fight;
  const swept = length * 0.6;
  whistle(fight);
  attacks.standBy(null, false);
  actors.hero.perform({
    ready: "prelude",
    pose: "braced",
    start,
    contact: start + swept,
    hold: 420,
  });
  const heading = Math.atan2(wound.y + 60, wound.x - 20);
  const travel = magnitude(wound.x - 20, wound.y + 60) - 30;
  const sweep = { heading, travel, turn: heading + 0.3, grow: 1.3, delay: swept, life: 320 };
  sparks.emit("crescent", 20, -60, art.tint, { ...sweep, size: 44 });
  sparks.emit("crescent", 26, -60, WHITE, { ...sweep, size: 36 });
}

function play(beat: Beat, fight: FightContext): boolean {
  const { event, state, start, length } = beat;
  const { actors, sparks, screen } = fight;
  const { hero } = actors;
  const hound = hero.figure.rig.costume;
  if (!(hound instanceof HoundCostume)) return false;
  if (event.type === "acted" && event.skill === "sic") whistle(fight);
  if (event.type === "acted" && event.skill === "heel") {
    heel(woundOf(actors.bodyOf(event.target)), beat, fight);
    return true;
  }
  if (event.type === "hurt" && event.source.kind === "companion" && event.source.id === "hound") {
    const foe = actors.foes[event.who - 1];
    if (!foe) return false;
    const wound = woundOf(foe);
    strikeSparks(sparks, wound, art.tint, 1);
    fangs(sparks, wound);
    foe.recoil.set(start, 14, HIT_STOP.light);
    screen.jolt(start, HIT_STOP.light, 3, 0.02, wound);
    return true;
  }
  // A blow that the hound took whole never reached her.
  if (event.type === "hurt" && event.who === 0 && event.amount + event.blocked === 0)
    return latestExchange(state).some(({ type }) => type === "covered");
  if (!("companion" in event) || event.companion !== "hound") return false;
  const { x, y } = hound.middle;
  if (event.type === "bit") {
    hound.bite(woundOf(actors.bodyOf(event.target)), start, start + length);
    hero.perform({ pose: "feat", start, contact: start + length, hold: 320, soft: true });
    dust(sparks, x - 20, screen.light.rim, -1);
  } else if (event.type === "covered") {
    hound.take(start, screen.mayFlash(start));
    strikeSparks(sparks, GUARD, BLOOD, -1);
    screen.jolt(start, HIT_STOP.heavy, 4, 0.02, GUARD);
  } else if (event.type === "covering") shockwave(sparks, x + 10, 0, art.tint, 80, 0.16);
  else if (event.type === "tended") mend(sparks, x, y);
  return true;
}

export const art = walker("houndkeeper", {
  home: "greenway",
  box: [-70, -138, 78, 0],
  physique: { leg: 25, arm: 16, spine: 33, head: 0.92, girth: 0.96, cape: 0.74, scarf: 0.5 },
  gait: { stride: 680, bounce: 0.85, breath: [0.8, 1] },
  costume: HoundCostume,
  // She waits a step back, which leaves the front to the hound.
  stepsBack: 26,
  poses: {
    steady: [-28, -49, 7, -4, 24, 12, 26, -13, 22, -12, 0, -46, 0],
    portrait: [-28, -52, 2, -2, 25, 10, 8, -12, 22, -15, 0, -43, 0],
    braced: [-32, -36, 22, -12, 24, 10, 58, 26, 16, -8, 0, -56, 0],
    rest: [-24, -53, 4, 12, 22, 14, 6, -8, 28, -13, 0, -36, 0],
    prelude: [-30, -51, -10, -14, 16, 24, 30, 13, -12, -14, 0, -46, 0],
    feat: [-20, -43, 20, -16, -4, 22, 62, 32, -6, 2, 0, -48, 0],
  },
  side: `
torso: limb 10 22 3, 5 29 5, -5 30 6, -12 22 4 | fur 7 3 -60 | limb 9 22, 2 17, -8 20 | pale spikes 5 4 70
  kilt: at 0 2 | plumb 0.6 | loose 1.4 | gait 16 | in fallen 50 | shape -9 3; 9 3; 13 -13; -14 -15; | limb 13 -12, -14 -14 | fur 7 3 85
head: at 0 0
  braid: strand -8 11 1.4, -17 13, -26 12, -34 8 1 | beads 3 4.6 90 2 | dye oval -35 7.4 2 | limb -36 7 1.4, -40 4 2.4, -46 4 0 | sway 3 1.8 | gait 6 4 4 | loose 1.6
  hat: at 0 16 | hat | near | limb -9 17 4.4, 0 19.6 5, 9 18 3.6 | fur 5 2.4 70 | limb -3 22 1.6, -8 32 1.3, -6 43 0 | twigs 11 8 -50 | limb 4 22 1.6, 9 31 1.2, 16 38 0 | twigs 9 9 50
shin: limb 0 -5 5, 0 -11 4.6 | fur 5 3 50 | fur 5 3 -50
${HOUND.side}`,
  back: `
torso: at 0 0
  mantle: at 0 30 | near | limb -16 24 4, -9 31 6, 9 31 6, 16 24 4 | fur 9 3 70 9 110
head: at 0 0
  hat: at 0 16 | hat | near | limb -9 17 4.4, 0 19.6 5, 9 17 4.4 | fur 5 2.4 80 | limb -4 22 1.6, -11 31 1.3, -12 42 0 | twigs 11 8 50 | limb 4 22 1.6, 11 31 1.3, 12 42 0 | twigs 11 8 -50
shin: limb 0 -5 5, 0 -11 4.6 | fur 5 3 50 | fur 5 3 -50
${HOUND.back}`,
  play,
});

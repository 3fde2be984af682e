import { RING } from "../../play/wind-up.ts";
import type { Element } from "../../sim/types/index.ts";
import { arch, between, magnitude, type Point, progress, pulse, TURN } from "../maths.ts";
import { jitter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { EDGE, elementTint, GOLD, WHITE } from "../paint/tints.ts";
import { ELEMENTS } from "../vfx/elements.ts";
import { shapes } from "../vfx/shapes.ts";
import type { Sparks } from "../vfx/sparks.ts";
import { GUARD } from "./body.ts";
import type { FoeActor } from "./foe-actor.ts";

// A foe's beam, drawn from the time alone. It swells and never blinks, so it is no flash.

/** Milliseconds that the ray takes to cross, arriving on the impact, and to thin away after its end. */
const CROSSING = 110;
const FADING = 170;
/** In units. A ray from nearer than this would be too short to see. */
const SHORTEST = 90;
const RAY_RADIUS = 9;
/** Where a ray that nothing stops meets the hero. */
const CHEST = { x: 4, y: -56 };

const source = { x: 0, y: 0 };

function drawGathering({ solid, glow }: Sparks, tint: number, share: number, time: number): void {
  const pictures = shapes();
  const { x, y } = source;
  const size = 13 * share;
  glow.put(pictures.glow, x, y, size * 5, size * 5, tint);
  for (let i = 0; i < 8; i++) {
    const loop = time / 380 + i / 8;
    const turn = TURN * jitter(Math.floor(loop) * 8 + i);
    const out = size + 46 * (1 - (loop % 1));
    const [atX, atY] = [x + out * Math.cos(turn), y + out * Math.sin(turn)];
    solid.put(pictures.streak, atX, atY, 9, 1.3, tint, share * arch(loop % 1), turn);
  }
  solid.put(pictures.disc, x, y, size + 1.5, size + 1.5, EDGE, share);
  solid.put(pictures.disc, x, y, size, size, tint);
  solid.put(pictures.disc, x, y, size * 0.62, size * 0.62, WHITE);
}

interface Ray {
  readonly from: Point;
  readonly to: Point;
  readonly element: Element | null;
  readonly tint: number;
  readonly radius: number;
}

export function drawRay(
  sparks: Sparks,
  { from, to, element, tint, radius }: Ray,
  time: number,
): void {
  const { solid, behind } = sparks;
  const pictures = shapes();
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [x, y] = [from.x + across / 2, from.y + down / 2];
  const half = magnitude(across, down) / 2;
  const turn = Math.atan2(down, across);
  behind.put(pictures.glow, x, y, half * 1.9, radius * 9, tint, 0.9, turn);
  solid.put(pictures.bar, x, y, half, radius * 1.45, mix(tint, EDGE, 0.55), 0.8, turn);
  solid.put(pictures.bar, x, y, half, radius * 1.15, tint, 1, turn);
  solid.put(pictures.bar, x, y, half, radius * 0.5, WHITE, 1, turn);
  solid.put(pictures.disc, to.x, to.y, radius * 1.1, radius * 1.5, tint, 1, turn);
  const mote = pictures[element ? ELEMENTS[element].mote : "shard"];
  for (let i = 0; i < 12; i++) {
    const along = (time / 330 + i / 12) % 1;
    const aside = radius * 1.6 * Math.sin(along * 9 + i * 2.4);
    const atX = from.x + across * along - aside * Math.sin(turn);
    const atY = from.y + down * along + aside * Math.cos(turn);
    const size = radius * (0.5 + 0.6 * arch(along));
    solid.put(mote, atX, atY, size, size * 0.8, i % 3 ? tint : WHITE, 1, turn + Math.PI);
    if (i % 4 === 0)
      solid.put(
        pictures.ring,
        from.x + across * along,
        from.y + down * along,
        radius * 0.7,
        radius * 2.3,
        WHITE,
        arch(along),
        turn,
      );
  }
}

/** The ray breaks on the guard, and streams back past the hero on both sides. */
function drawSplash({ solid, glow }: Sparks, tint: number, strength: number, time: number): void {
  const pictures = shapes();
  const { x, y } = GUARD;
  glow.put(pictures.glow, x, y, 54, 62, tint, strength * 0.8);
  for (const side of [1, -1])
    solid.put(pictures.crescent, x - 34, y, 42, side * 50, mix(tint, WHITE, 0.6), strength);
  for (let i = 0; i < 16; i++) {
    const loop = time / 300 + i / 16;
    const age = loop % 1;
    const turn = (i % 2 ? 1 : -1) * (2 + 0.45 * jitter(Math.floor(loop) * 16 + i));
    const out = 14 + 85 * age;
    const [atX, atY] = [x + out * Math.cos(turn), y + out * Math.sin(turn)];
    solid.put(
      pictures.streak,
      atX,
      atY,
      13,
      1.8,
      i % 4 ? tint : GOLD,
      strength * (1 - age * age),
      turn,
    );
  }
}

/** `plain` is the colour of a beam with no element. `guarded` is whether the hero is holding it off. */
export function drawBeams(
  sparks: Sparks,
  foe: FoeActor,
  time: number,
  plain: number,
  guarded: boolean,
): void {
  for (const { impact, end, style } of foe.attack?.blows ?? []) {
    if (style !== "beam" || time < impact - RING || time > end + FADING) continue;
    const tint = foe.element ? elementTint(foe.element) : plain;
    const isNear = foe.jaws.x < GUARD.x + SHORTEST;
    source.x = isNear ? Math.max(GUARD.x + SHORTEST, foe.x - foe.across * 0.3) : foe.jaws.x;
    source.y = isNear ? foe.y - foe.down * 0.35 : Math.min(-24, foe.jaws.y);
    foe.findMuzzle(source);
    const left = pulse(time, impact - RING, end - impact + RING, FADING);
    const crossed = progress(time, impact - CROSSING, impact);
    const swell = 0.8 + 0.4 * progress(time, impact, end) + 0.06 * Math.sin(time / 45);
    // Until the press is overdue, nobody knows that the guard won't come up.
    const goal = guarded || time < impact + CROSSING ? GUARD : CHEST;
    const to = { x: between(source.x, goal.x, crossed), y: between(source.y, goal.y, crossed) };
    if (crossed > 0)
      drawRay(
        sparks,
        { from: source, to, element: foe.element, tint, radius: RAY_RADIUS * swell * left },
        time,
      );
    if (crossed === 1 && guarded) drawSplash(sparks, tint, left, time);
    drawGathering(sparks, tint, progress(time, impact - RING, impact - CROSSING) * left, time);
  }
}

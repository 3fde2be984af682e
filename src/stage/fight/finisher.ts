import type { Point } from "../maths.ts";
import { GOLD, PARRY, WHITE } from "../paint/tints.ts";
import { shockwave, UP } from "../vfx/forces.ts";
import type { Sparks } from "../vfx/sparks.ts";

// The finisher: night falls, a sun rises behind the fighters, and the hero's blow cuts it in two.

export const FINISHER_SKY = 0x12021c;
const EMBER = 0xff5a28;
const SUN_RADIUS = 138;
/** The slope of the cut, in radians. */
const SLANT = 0.62;
/** Milliseconds that the sun outlasts the blow. */
const AFTERGLOW = 900;

function sunBehind({ x, y }: Point): Point {
  return { x: x * 0.7, y: Math.min(y, -60) - 50 };
}

/** The sun swells over `length`, and so is no flash. */
export function finisherRises(sparks: Sparks, wound: Point, length: number): void {
  const { x, y } = sunBehind(wound);
  const sun = { life: length + AFTERGLOW, grow: 6, behind: true };
  sparks.emit("glow", x, y, EMBER, { ...sun, size: 52 });
  sparks.emit("disc", x, y, EMBER, { ...sun, size: SUN_RADIUS / 6 });
  sparks.emit("disc", x, y, GOLD, { ...sun, size: SUN_RADIUS / 6.5 });
  sparks.emit("glow", x, y, PARRY, { ...sun, size: SUN_RADIUS / 5 });
  sparks.emit("ring", x, y, PARRY, { ...sun, size: SUN_RADIUS / 5.9 });
  sparks.emit("streak", wound.x, wound.y, PARRY, {
    count: 22,
    size: 26,
    thin: 0.05,
    travel: -260,
    grow: 0.6,
    life: length * 0.7,
    over: length * 0.3,
  });
}

export function finisherLands(sparks: Sparks, wound: Point, tint: number): void {
  const { x, y } = wound;
  const sun = sunBehind(wound);
  const behind = true;
  sparks.emit("rays", sun.x, sun.y, GOLD, { size: 210, grow: 1.6, spin: 0.3, life: 900, behind });
  sparks.emit("burst", x, y, WHITE, { size: 170, grow: 0.4, life: 260, behind, flash: true });
  const cut = { turn: SLANT, size: 165, grow: 1 };
  sparks.emit("cut", sun.x, sun.y, FINISHER_SKY, { ...cut, thin: 0.075, life: AFTERGLOW, behind });
  sparks.emit("cut", sun.x, sun.y, WHITE, { ...cut, size: 320, thin: 0.012, life: 700 });
  for (let i = 0; i < 3; i++) {
    const echo = { size: 50, grow: 3, turn: -SLANT + (i - 1) * 0.5, delay: 70 + i * 60, life: 480 };
    sparks.emit("cut", x, y, tint, { ...echo, thin: 0.045 });
    sparks.emit("cut", x, y, WHITE, { ...echo, thin: 0.018 });
  }
  sparks.emit("star", x, y, WHITE, { size: 60, turn: SLANT, grow: 0, life: 460 });
  sparks.emit("shard", x, y, GOLD, {
    count: 20,
    size: 13,
    travel: 210,
    fall: 80,
    spin: 5,
    life: 1000,
    delay: 60,
  });
  sparks.emit("star", sun.x, sun.y, PARRY, {
    count: 28,
    size: 6,
    scatter: SUN_RADIUS * 0.8,
    heading: UP,
    spread: 1,
    travel: 70,
    turn: 0,
    life: 1100,
    delay: 250,
    over: 450,
  });
  shockwave(sparks, x, 0, GOLD, 230, 0.12);
}

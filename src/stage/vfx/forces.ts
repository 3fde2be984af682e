import { between, type Point, TURN } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { WHITE } from "../paint/tints.ts";
import type { Sparks } from "./sparks.ts";

export const UP = -TURN / 4;

/** A forked bolt of lightning. */
export function bolt(sparks: Sparks, from: Point, to: Point, tint: number, width = 2): void {
  const { might } = sparks;
  sparks.might = 1;
  const joints = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 26) + 2;
  let { x, y } = from;
  for (let i = 1; i <= joints; i++) {
    const wander = i < joints ? 26 : 0;
    const nextX = between(from.x, to.x, i / joints) + wander * (Math.random() - 0.5);
    const nextY = between(from.y, to.y, i / joints) + wander * (Math.random() - 0.5);
    const size = Math.hypot(nextX - x, nextY - y) / 2 + 1;
    const link = { size, grow: 1, turn: Math.atan2(nextY - y, nextX - x), life: 340 };
    const [midX, midY] = [(x + nextX) / 2, (y + nextY) / 2];
    sparks.emit("bar", midX, midY, mix(tint, 0x3020ff, 0.5), {
      ...link,
      thin: (width * 2.2) / size,
      alpha: 0.85,
    });
    sparks.emit("bar", midX, midY, WHITE, { ...link, thin: width / size });
    if (i % 3 === 1)
      sparks.emit("cut", nextX, nextY, WHITE, {
        ...link,
        turn: link.turn + Math.random() * 2 - 1,
        size: 16,
        thin: 0.05,
      });
    [x, y] = [nextX, nextY];
  }
  sparks.might = might;
}

/** A ring that spreads from a point, or lies flat and runs along the ground. */
export function shockwave(
  sparks: Sparks,
  x: number,
  y: number,
  tint: number,
  radius: number,
  thin = 1,
): void {
  const spray = { size: radius / 6, grow: 6, thin, life: 320 + radius * 1.5 };
  sparks.emit("wave", x, y, tint, { ...spray, alpha: 0.6, behind: thin === 1 });
  sparks.emit("ring", x, y, mix(tint, WHITE, 0.5), spray);
}

export function pillar(sparks: Sparks, x: number, tint: number, width: number, life = 700): void {
  const y = -150 * sparks.might;
  const beam = { grow: 1, life, behind: true };
  sparks.emit("beam", x, y, tint, { ...beam, size: width, thin: 150 / width });
  sparks.emit("beam", x, y, WHITE, { ...beam, size: width / 2, thin: 300 / width });
}

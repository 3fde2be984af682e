import { RING } from "../../play/wind-up.ts";
import type { Element } from "../../sim/types/index.ts";
import { arch, between, type Point, progress, TURN } from "../maths.ts";
import { jitter } from "../noise.ts";
import { DOOM, EDGE, elementTint, GOLD, ICE, WHITE } from "../paint/tints.ts";
import { ELEMENTS } from "../vfx/elements.ts";
import { UP } from "../vfx/forces.ts";
import { shapes } from "../vfx/shapes.ts";
import type { Sparks } from "../vfx/sparks.ts";
import { type Body, GUARD } from "./body.ts";
import type { FoeActor } from "./foe-actor.ts";

// Missiles and statuses. They are drawn from the state and the time alone, and store nothing.

/** How long a foe's missile is in the air. */
const FLIGHT = 380;

/** A ball of an element with its tail, `share` of the way along its flight. */
export function drawMissile(
  sparks: Sparks,
  element: Element,
  tint: number,
  from: Point,
  to: Point,
  share: number,
  size: number,
): void {
  const pictures = shapes();
  const turn = Math.atan2(from.y - to.y, from.x - to.x);
  for (let i = 6; i >= 0; i--) {
    const at = share - i * 0.055;
    if (at < 0 && i > 0) continue;
    const x = between(from.x, to.x, at);
    const y = between(from.y, to.y, at) - 14 * arch(at) + i * jitter(i + Math.floor(share * 12));
    const radius = size * (1.5 - i / 6);
    sparks.solid.put(pictures[ELEMENTS[element].mote], x, y, radius, radius, tint, 1 - i / 8, turn);
    if (i > 0) continue;
    sparks.glow.put(pictures.glow, x, y, size * 5, size * 5, tint);
    sparks.solid.put(pictures.disc, x, y, size * 0.9, size * 0.9, EDGE);
    sparks.solid.put(pictures.disc, x, y, size * 0.75, size * 0.75, tint);
    sparks.solid.put(pictures.disc, x, y, size * 0.45, size * 0.45, WHITE);
  }
}

const muzzle = { x: 0, y: 0 };

/**
 * Draws a ranged blow's missile, timed to arrive on the impact, and the warning for a blow that no
 * parry stops.
 */
export function drawThreat(sparks: Sparks, foe: FoeActor, time: number): void {
  const { behind } = sparks;
  const { attack, figure } = foe;
  const { glow, doom, wave, streak } = shapes();
  let impact = -Infinity;
  if (attack && figure && time >= attack.start) {
    muzzle.x = foe.homeX + figure.box.left * foe.size * 0.5;
    muzzle.y = foe.homeY + figure.box.top * foe.size * 0.75;
    foe.findMuzzle(muzzle);
    for (const blow of attack.blows) {
      if (blow.impact < time) continue;
      impact = blow.impact;
      if (!foe.ranged) break;
      if (blow.style === "beam") continue;
      const element = foe.element ?? "void";
      const size = 12 * progress(time, impact - RING, impact - FLIGHT);
      const share = progress(time, impact - FLIGHT, impact);
      drawMissile(
        sparks,
        element,
        attack.doom ? DOOM : elementTint(element),
        muzzle,
        GUARD,
        share,
        size,
      );
    }
  }
  const falling = !!attack?.doom && impact >= time;
  if (!falling && !(foe.looming && !foe.dazed)) return;
  const radius = Math.max(foe.across, foe.down) * 1.5;
  const beat = (time / 700) % 1;
  behind.put(glow, foe.x, foe.y, radius * 1.2, radius * 1.2, DOOM, 0.95);
  behind.put(wave, foe.x, foe.y, radius * (1 - beat), radius * (1 - beat), DOOM, 0.6 * arch(beat));
  if (!attack || !falling) return;
  // Red streaks trail from its charge.
  for (let i = 0; i < 7 && !foe.ranged; i++) {
    const trail = Math.max(0, foe.swing.advance) * (60 + 30 * jitter(i + 1));
    const y = foe.y + (foe.down * (i - 3)) / 3.6;
    behind.put(streak, foe.x + foe.across * 0.4 + trail, y, -trail, 3.5, DOOM);
  }
  const size = between(14, 32, progress(time, attack.start, impact) ** 2);
  sparks.solid.put(doom, GUARD.x, GUARD.y, size + 3, size + 3, EDGE);
  sparks.solid.put(doom, GUARD.x, GUARD.y, size, size, DOOM);
}

/** Statuses, the stars of a daze, and a shield on the side that `faces` the enemy. */
export function drawCondition(sparks: Sparks, body: Body, time: number, faces: number): void {
  const pictures = shapes();
  const { x, y, across, down, elements } = body;
  for (let kind = 0; kind < elements.length && kind < 3; kind++) {
    const element = elements[kind] ?? "dawn";
    const { mote, drift } = ELEMENTS[element];
    const tint = elementTint(element);
    if (kind === 0) sparks.behind.put(pictures.glow, x, y, across + 40, down + 40, tint, 0.8);
    for (let i = 0; i < 6; i++) {
      const loop = time / 950 + i / 6 + kind * 0.37;
      const seed = Math.floor(loop) * 6 + i;
      const age = loop % 1;
      const size = (mote === "flame" ? 14 : mote === "disc" ? 3 : 7) * arch(age);
      const atY = y + down * 0.5 * jitter(seed + 0.5) + drift * age;
      const thin = mote === "streak" ? 0.25 : 1;
      sparks.solid.put(
        pictures[mote],
        x + across * 0.6 * jitter(seed),
        atY,
        size,
        size * thin,
        tint,
        0.95,
        drift < 0 ? UP : -UP,
      );
    }
  }
  for (let i = 0; body.dazed && i < 3; i++) {
    const angle = time / 260 + (i * TURN) / 3;
    const size = 10 + 3 * Math.sin(angle);
    const atX = x + faces * across * 0.3 + 22 * Math.cos(angle);
    const atY = y - down * 0.75 + 6 * Math.sin(angle);
    sparks.solid.put(pictures.disc, atX, atY, size * 0.45, size * 0.45, EDGE);
    sparks.solid.put(pictures.star, atX, atY, size, size, GOLD);
  }
  const struck = body.ward.at(time);
  if (!body.shielded && struck === 0) return;
  const alpha = (body.shielded ? 0.5 + 0.08 * Math.sin(time / 300) : 0) + struck * 0.5;
  const wide = across * 0.9 + 26 + struck * 4;
  const tall = down + 12 + struck * 4;
  sparks.behind.put(pictures.wave, x, y, wide, tall, 0x38b4e8, alpha * 1.4);
  sparks.behind.put(pictures.crescent, x, y, faces * wide, tall, ICE, alpha);
  sparks.behind.put(pictures.crescent, x, y, faces * wide, -tall, ICE, alpha);
  sparks.solid.put(pictures.ring, x, y, wide, tall, ICE, alpha * 1.5);
}

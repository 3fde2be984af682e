import type { Element } from "../../sim/types/index.ts";
import type { Light } from "../figure.ts";
import { type Point, TURN } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { BLOOD, DOOM, EDGE, elementTint, GOLD, PARRY, WHITE } from "../paint/tints.ts";
import { burst } from "../vfx/elements.ts";
import { shockwave, UP } from "../vfx/forces.ts";
import type { Sparks } from "../vfx/sparks.ts";
import { type Body, GUARD } from "./body.ts";

// The sparks of each kind of contact.

/** A hit that comes from the left when `way` is 1, and from the right when it is −1. */
export function strikeSparks(sparks: Sparks, { x, y }: Point, tint: number, way: number): void {
  const heading = way > 0 ? -0.25 : Math.PI + 0.25;
  sparks.emit("glow", x, y, tint, { size: 44, grow: 1, life: 240, alpha: 0.7, lit: true });
  sparks.emit("burst", x, y, WHITE, {
    size: 66,
    turn: Math.random() * TURN,
    life: 220,
    behind: true,
    flash: true,
  });
  sparks.emit("star", x, y, WHITE, { size: 24, turn: 0.4, life: 170 });
  sparks.emit("streak", x, y, tint, {
    count: 9,
    size: 12,
    thin: 0.13,
    travel: 85,
    heading,
    spread: 1.9,
    fall: 16,
    life: 380,
  });
}

export function dust(sparks: Sparks, x: number, tint: number, way: number): void {
  sparks.emit("disc", x, -4, tint, {
    count: 6,
    size: 2.4,
    grow: 2,
    travel: 46,
    scatter: 4,
    heading: UP + way * 1.3,
    spread: 0.6,
    alpha: 0.4,
    life: 520,
  });
}

export function parrySparks(sparks: Sparks): void {
  const { x, y } = GUARD;
  sparks.emit("glow", x, y, GOLD, { size: 46, grow: 1, life: 300, lit: true });
  sparks.emit("burst", x, y, PARRY, { size: 70, life: 240, behind: true, flash: true });
  sparks.emit("ring", x, y, PARRY, { size: 19, grow: 2.8, life: 320 });
  sparks.emit("star", x, y, WHITE, { size: 28, turn: 0.3, life: 220 });
  sparks.emit("streak", x, y, GOLD, {
    count: 12,
    size: 9,
    thin: 0.14,
    travel: 80,
    heading: -0.5,
    spread: 3.4,
    fall: 40,
    life: 480,
  });
}

/** It grows with the streak, and takes on the element of a worn set. */
export function perfectSparks(sparks: Sparks, element: Element | null, streak: number): void {
  const { x, y } = GUARD;
  sparks.might = 1 + 0.07 * Math.min(5, streak - 1);
  // The light is behind the fighters, so that they stay readable as silhouettes.
  const [behind, flash] = [true, true];
  const tint = element ? elementTint(element) : GOLD;
  sparks.emit("glow", x, y, element ? mix(tint, 0x3020a0, 0.3) : 0xff6a2c, {
    size: 330,
    grow: 0.8,
    life: 700,
    behind,
    flash,
  });
  sparks.emit("rays", x, y, tint, { size: 240, grow: 1.5, spin: 0.16, life: 640, behind });
  sparks.emit("glow", x, y, tint, { size: 210, grow: 0.7, life: 560, behind, flash });
  sparks.emit("burst", x, y, PARRY, {
    size: 150,
    turn: streak,
    life: 400,
    grow: 0.5,
    behind,
    flash,
  });
  sparks.emit("wave", x, y, PARRY, { size: 60, grow: 5, life: 620, alpha: 0.5, delay: 90, behind });
  sparks.emit("glow", x, y, GOLD, { size: 30, grow: 1, life: 420, lit: true });
  sparks.emit("ring", x, y, WHITE, { size: 19, grow: 4.4, life: 480 });
  sparks.emit("cut", x, y, WHITE, { size: 190, grow: 2, thin: 0.008, turn: -0.42, life: 380 });
  sparks.emit("star", x, y, WHITE, { size: 32, turn: -0.42, life: 380, grow: 0 });
  sparks.emit("streak", x, y, PARRY, {
    count: 22,
    size: 14,
    thin: 0.1,
    travel: 170,
    fall: 46,
    life: 620,
    delay: 50,
  });
  sparks.emit("star", x, y, GOLD, {
    count: 16,
    size: 4.5,
    travel: 150,
    fall: 30,
    turn: 0,
    life: 1200,
    delay: 80,
    scatter: 20,
  });
  shockwave(sparks, 10, 0, GOLD, 150, 0.12);
  if (element) {
    sparks.now += 90;
    burst(sparks, element, { x: x + 44, y });
    sparks.now -= 90;
  }
  sparks.might = 1;
}

/** A stagger bar gives way like glass. */
export function breakSparks(sparks: Sparks, { x, y }: Point): void {
  sparks.emit("burst", x, y, GOLD, { size: 170, life: 420, behind: true, flash: true });
  shockwave(sparks, x, y, GOLD, 120);
  for (const turn of [0.7, -0.7])
    sparks.emit("cut", x, y, WHITE, { size: 50, grow: 2, thin: 0.04, turn });
  sparks.emit("shard", x, y, GOLD, {
    count: 18,
    size: 13,
    travel: 110,
    fall: 70,
    spin: 4,
    life: 850,
  });
}

/** A body comes apart: scraps of its ink, and then the light that was in it. */
export function deathSparks(
  sparks: Sparks,
  body: Body,
  { ink, accent }: Light,
  over: number,
): void {
  const { x, y } = body;
  const scatter = (body.across + body.down) * 0.36;
  const count = Math.round(Math.min(44, 8 + scatter * 0.5));
  sparks.emit("shard", x, y, ink, {
    count,
    size: 12,
    scatter,
    travel: 60,
    heading: -0.7,
    spread: 2.2,
    fall: -30,
    spin: 3,
    life: 800,
    delay: 120,
    over,
    grow: 0,
  });
  const motes = { count, scatter, travel: 36, fall: -110, life: 1400, delay: 160, over };
  sparks.emit("glow", x, y, accent, { ...motes, size: 11, lit: true });
  sparks.emit("star", x, y, accent, { ...motes, size: 5, turn: 0 });
  sparks.emit("glow", x, y, accent, { size: scatter * 4, grow: 1, life: over * 2, behind: true });
}

export function roarSparks(sparks: Sparks, { x, y, down }: Body, { ink, accent }: Light): void {
  const tint = mix(accent, BLOOD, 0.7);
  sparks.emit("glow", x, y, tint, { size: 380, grow: 1, life: 1300, behind: true });
  sparks.emit("rays", x, y - down * 0.3, accent, {
    size: 220,
    grow: 2,
    spin: 0.4,
    life: 1000,
    behind: true,
  });
  sparks.emit("shard", x, -4, ink, {
    count: 20,
    size: 7,
    scatter: 30,
    travel: 170,
    heading: UP,
    spread: 2.8,
    fall: 110,
    spin: 6,
    life: 1100,
  });
  sparks.emit("ring", x, y - down * 0.3, accent, {
    count: 3,
    size: 60,
    grow: 6,
    life: 800,
    over: 450,
    behind: true,
  });
}

/** The sign of the threat that a foe has given up cracks and falls, and its red light drains away. */
export function falterSparks(sparks: Sparks, { x, y, across, down }: Body): void {
  const [atX, atY] = [x - across * 0.3, y - down * 0.3];
  const sign = { grow: 0.7, fall: 70, spin: 0.7, life: 800 };
  sparks.emit("doom", atX, atY, EDGE, { ...sign, size: 37 });
  sparks.emit("doom", atX, atY, DOOM, { ...sign, size: 33 });
  sparks.emit("cut", atX, atY, WHITE, { size: 30, grow: 2.4, thin: 0.06, turn: -0.9, life: 460 });
  sparks.emit("shard", atX, atY, DOOM, {
    count: 16,
    size: 11,
    travel: 90,
    fall: 110,
    spin: 5,
    life: 900,
    delay: 90,
  });
  sparks.emit("wave", x, y, DOOM, {
    size: Math.max(across, down) * 1.5,
    grow: 0,
    life: 600,
    behind: true,
  });
}

/** Two hands of a clock sweep back around the hero. */
export function againSparks(sparks: Sparks, { x, y }: Point): void {
  sparks.emit("ring", x, y, GOLD, { size: 62, grow: 1.1, life: 620 });
  sparks.emit("star", x, y, PARRY, { count: 12, size: 6, travel: -70, turn: 0, life: 500 });
  for (const turn of [0, Math.PI])
    sparks.emit("crescent", x, y, GOLD, {
      size: 60,
      thin: -1,
      grow: 1,
      turn,
      spin: -TURN,
      life: 620,
    });
}

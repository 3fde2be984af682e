import type { Element } from "../../sim/types/index.ts";
import { between, type Point } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { elementTint, WHITE } from "../paint/tints.ts";
import { bolt, pillar, shockwave, UP } from "./forces.ts";
import type { Shape } from "./shapes.ts";
import type { Sparks } from "./sparks.ts";

const NIGHT = 0x0a0418;

type Vfx = (sparks: Sparks, x: number, y: number, tint: number) => void;

interface Look {
  /**
   * The particle that it gives off, on a body with its status and behind a missile, and how far
   * that drifts down.
   */
  readonly mote: Shape;
  readonly drift: number;
  /** The VFX at the point where it hits. */
  readonly burst: Vfx;
  /** The VFX that an evolved boon repeats at each spot along the ground. */
  readonly wonder: Vfx;
}

function flames(sparks: Sparks, x: number, y: number, size: number, travel: number): void {
  [0xe2381f, 0xff8a3c, 0xffe08a].forEach((tint, layer) =>
    sparks.emit("flame", x, y, tint, {
      count: 6 - layer,
      size: size * (1 - layer / 4),
      travel,
      heading: UP,
      spread: 1.3,
      scatter: 12 - layer * 3,
      fall: -travel / 2,
      life: 620,
      over: 120,
      grow: 0,
    }),
  );
}

/** Spikes that stand up out of the ground. */
const spikes: Vfx = (sparks, x, _, tint) => {
  const spray = { heading: UP + 0.5 * Math.random() - 0.1, travel: 30, life: 950, grow: 3 };
  const size = 20 + 14 * Math.random();
  sparks.emit("shard", x, 0, mix(tint, 0x2450b0, 0.55), {
    ...spray,
    count: 3,
    spread: 1.3,
    size,
    thin: 0.6,
  });
  sparks.emit("shard", x, 0, tint, { ...spray, size, thin: 0.6 });
  sparks.emit("shard", x + 4, 0, WHITE, { ...spray, size, thin: 0.22 });
  sparks.emit("star", x, -100, WHITE, { count: 3, size: 8, scatter: 40, over: 400, turn: 0 });
};

function claws(
  sparks: Sparks,
  x: number,
  y: number,
  tint: number,
  size: number,
  turn: number,
): void {
  for (let i = -1; i <= 1; i++) {
    const spray = { size: size / 3, grow: 3, turn, delay: 40 + 40 * i };
    const atX = x + (i * size) / 3.6;
    sparks.emit("cut", atX, y, 0x38507c, { ...spray, thin: 0.075 });
    sparks.emit("cut", atX, y, tint, { ...spray, thin: 0.05 });
  }
}

function droplets(sparks: Sparks, x: number, y: number, tint: number, travel: number): void {
  sparks.emit("disc", x, y, tint, {
    count: 12,
    size: 3.4,
    travel,
    heading: UP,
    spread: 2.8,
    fall: travel,
    life: 700,
  });
}

export const ELEMENTS: Readonly<Record<Element, Look>> = {
  fire: {
    mote: "flame",
    drift: -40,
    burst: (sparks, x, y) => flames(sparks, x, y + 8, 20, 36),
    wonder(sparks, x, _, tint) {
      sparks.emit("flame", x, -20, tint, {
        size: 56,
        thin: 0.8,
        travel: -320,
        heading: 1.1,
        turn: 4.24,
        life: 170,
        grow: 1,
      });
      sparks.now += 150;
      flames(sparks, x, -20, 48, 100);
    },
  },
  frost: {
    mote: "star",
    drift: 16,
    burst(sparks, x, y, tint) {
      sparks.emit("shard", x, y, 0x4a90e0, {
        count: 7,
        size: 24,
        travel: 30,
        life: 520,
        grow: 0.7,
      });
      sparks.emit("shard", x, y, tint, { count: 9, size: 14, travel: 56, fall: 22, life: 620 });
    },
    wonder: spikes,
  },
  storm: {
    mote: "star",
    drift: -4,
    burst(sparks, x, y, tint) {
      sparks.emit("burst", x, y, tint, { size: 34, life: 220 });
      sparks.emit("streak", x, y, WHITE, { count: 8, size: 10, thin: 0.1, travel: 55, life: 300 });
    },
    wonder(sparks, x, y, tint) {
      bolt(sparks, { x: x + 30, y: -340 }, { x, y: 0 }, tint, 3);
      shockwave(sparks, x, y + 50, tint, 60, 0.2);
    },
  },
  tide: {
    mote: "bubble",
    drift: -22,
    burst(sparks, x, y, tint) {
      sparks.emit("crescent", x, y, tint, { count: 3, size: 22, grow: 2, spin: 3.5, life: 520 });
      droplets(sparks, x, y, mix(tint, WHITE, 0.5), 56);
    },
    wonder(sparks, x, _, tint) {
      [0x1670b0, tint, WHITE].forEach((colour, layer) =>
        sparks.emit("crescent", x, -34, colour, {
          size: 40 - layer * 6,
          grow: 2.2,
          turn: -3.6,
          spin: 2.8,
          travel: 46,
          heading: -0.8,
          life: 750,
        }),
      );
      droplets(sparks, x, -70, WHITE, 70);
    },
  },
  venom: {
    mote: "bubble",
    drift: -34,
    burst(sparks, x, y, tint) {
      sparks.emit("glow", x, y, 0x4a9a18, { count: 4, size: 30, grow: 1.8, travel: 22, life: 800 });
      sparks.emit("bubble", x, y, tint, {
        count: 10,
        size: 4,
        grow: 1.8,
        travel: 36,
        fall: -30,
        life: 800,
        over: 150,
      });
    },
    wonder(sparks, x, y, tint) {
      spikes(sparks, x, y, tint);
      ELEMENTS.venom.burst(sparks, x, y - 30, tint);
    },
  },
  blood: {
    mote: "disc",
    drift: 40,
    burst(sparks, x, y, tint) {
      sparks.emit("cut", x, y, tint, { size: 18, grow: 2.8, thin: 0.1, turn: -0.7 });
      droplets(sparks, x, y, 0xd01830, 50);
    },
    wonder(sparks, x, y, tint) {
      const sweep = { size: 44, grow: 2, turn: x, spin: 3, life: 600 };
      sparks.emit("crescent", x, y - 30, 0xc01030, sweep);
      sparks.emit("crescent", x, y - 30, mix(tint, WHITE, 0.5), { ...sweep, size: 36 });
      sparks.emit("streak", x, y - 60, 0xd01830, {
        count: 8,
        size: 14,
        thin: 0.14,
        heading: -UP,
        scatter: 50,
        travel: 90,
        over: 400,
      });
    },
  },
  fang: {
    mote: "shard",
    drift: -16,
    burst: (sparks, x, y, tint) => claws(sparks, x, y, tint, 54, 2.1),
    wonder: (sparks, x, y, tint) =>
      claws(sparks, x, y - 70 * Math.random(), tint, 120, 0.6 + 2 * Math.random()),
  },
  iron: {
    mote: "shard",
    drift: -8,
    burst(sparks, x, y, tint) {
      sparks.emit("ring", x, y, WHITE, { size: 10, grow: 3.6, life: 280 });
      sparks.emit("streak", x, y, 0xffb060, {
        count: 10,
        size: 8,
        thin: 0.14,
        travel: 70,
        fall: 40,
      });
      sparks.emit("shard", x, y, tint, {
        count: 7,
        size: 8,
        travel: 60,
        fall: 60,
        spin: 5,
        life: 650,
      });
    },
    wonder(sparks, x, y, tint) {
      const heading = 1.1 + 0.7 * Math.random();
      const blade = { size: 110, thin: 0.36, heading, grow: 1, life: 750 };
      sparks.emit("shard", x, -70, WHITE, { ...blade, travel: -300, life: 160 });
      sparks.now += 130;
      sparks.emit("shard", x, -70, tint, blade);
      sparks.emit("shard", x, -70, WHITE, { ...blade, thin: 0.12 });
      ELEMENTS.iron.burst(sparks, x, y + 45, 0xffb060);
    },
  },
  void: {
    mote: "streak",
    drift: 26,
    burst(sparks, x, y, tint) {
      sparks.emit("wave", x, y, tint, { size: 44, grow: 0, life: 460 });
      sparks.emit("streak", x, y, tint, {
        count: 10,
        size: 11,
        thin: 0.14,
        travel: -64,
        life: 380,
      });
      sparks.emit("disc", x, y, WHITE, { size: 19, grow: 0, life: 520 });
      sparks.emit("disc", x, y, NIGHT, { size: 17.5, grow: 0, life: 520 });
    },
    wonder(sparks, x, y, tint) {
      const height = y - 130 * Math.random();
      sparks.emit("crescent", x, height, tint, { count: 2, size: 36, spin: 7, life: 700 });
      ELEMENTS.void.burst(sparks, x, height, tint);
    },
  },
  dawn: {
    mote: "star",
    drift: -36,
    burst(sparks, x, y, tint) {
      sparks.emit("rays", x, y, tint, { size: 40, grow: 2, spin: 0.5, life: 600, behind: true });
      sparks.emit("star", x, y, WHITE, {
        count: 6,
        size: 7,
        scatter: 26,
        fall: -40,
        turn: 0,
        life: 700,
      });
    },
    wonder(sparks, x, y, tint) {
      pillar(sparks, x, 0xffb060, 15);
      sparks.emit("rays", x, y - 50, tint, { size: 90, grow: 1.8, spin: 0.6, life: 800 });
      sparks.emit("star", x, y - 50, WHITE, { size: 70, fall: -60, life: 700 });
    },
  },
};

export function burst(sparks: Sparks, element: Element, { x, y }: Point): void {
  const tint = elementTint(element);
  sparks.emit("glow", x, y, tint, { size: 110, grow: 1, life: 480, alpha: 0.75, behind: true });
  sparks.might *= 1.25;
  ELEMENTS[element].burst(sparks, x, y, tint);
  sparks.might /= 1.25;
}

/** A forked skill or a Warden's move: the element's large VFX, on both sides of its target. */
export function wonder(sparks: Sparks, element: Element, x: number): void {
  const { now } = sparks;
  sparks.backdrop = true;
  for (const side of [-1, 1]) {
    sparks.now = now + 45 * (side + 1);
    ELEMENTS[element].wonder(sparks, x + side * 38, -50, elementTint(element));
  }
  sparks.now = now;
  sparks.backdrop = false;
}

/** Shows who hit whom: lightning arcs, and everything else streams across. */
export function link(sparks: Sparks, element: Element, from: Point, to: Point): void {
  const tint = elementTint(element);
  if (element === "storm") return bolt(sparks, from, to, tint);
  const { now } = sparks;
  for (let i = 1; i < 8; i++) {
    sparks.now = now + i * 10;
    const y = between(from.y, to.y, i / 8) - 16 * Math.sin((i / 8) * Math.PI);
    const turn = Math.atan2(from.y - to.y, from.x - to.x);
    sparks.emit(ELEMENTS[element].mote, between(from.x, to.x, i / 8), y, tint, {
      size: 3 + i * 0.8,
      turn,
      life: 260,
    });
  }
  sparks.now = now;
}

/**
 * An evolved boon: a nova from the hero, then the element's large VFX repeated across the field
 * as far as `far`.
 */
export function spectacle(sparks: Sparks, element: Element, far: number): void {
  const tint = elementTint(element);
  const { now } = sparks;
  sparks.backdrop = true;
  sparks.emit("glow", far / 2, -30, tint, { size: far * 1.5, grow: 1, alpha: 0.85, life: 1100 });
  sparks.emit("rays", 0, -50, tint, { size: 110, grow: 2, spin: 0.4, life: 600 });
  shockwave(sparks, 0, -50, tint, 260);
  sparks.might = 1.35;
  for (let i = 0; i < 4; i++) {
    sparks.now = now + i * 75;
    ELEMENTS[element].wonder(sparks, between(50, far, i / 3), -50, tint);
  }
  sparks.now = now;
  sparks.might = 1;
  sparks.backdrop = false;
}

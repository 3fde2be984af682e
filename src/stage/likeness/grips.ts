import { WEAPONS } from "../../look/weapons.ts";
import type { WeaponKind } from "../../sim/types/index.ts";
import { toward } from "../foes/curves.ts";
import { DEGREE } from "../maths.ts";

/** The poses of the arm, and of the weapon in its hand. `held` and `feint` add to `windUp`. */
interface Style {
  readonly arm: string;
  readonly weapon: string;
}

const SWING: Style = {
  arm: "windUp 95 20 | strike 20 -40 | held 25 -50 | feint -50 20",
  weapon: "windUp -62 | strike -50 | held -38 | feint 10",
};
const THRUST: Style = {
  arm: "windUp -55 70 | strike 22 -50 | held 175 -95 | feint -10 0",
  weapon: "windUp -112 | strike -44 | held -95 | feint 50",
};
const DRAW: Style = {
  arm: "windUp 34 -56 | strike 72 -56 | held 45 0 | feint 0 10",
  weapon: "windUp 10 | strike 14 | held 0 | feint -20",
};

interface Grip {
  readonly style: Style;
  /** How many times its usual size the weapon is. */
  readonly size: number;
  /** Whether its shaft goes on down to the ground. */
  readonly pole?: boolean;
  /** From how far to how far along it there are runes, and flames in the second phase. */
  readonly runes?: readonly [number, number];
  readonly flames: readonly [number, number];
}

export const GRIPS: Readonly<Record<WeaponKind, Grip>> = {
  sword: { style: SWING, size: 2.1, runes: [26, 76], flames: [30, 104] },
  dagger: { style: THRUST, size: 2.8, runes: [22, 56], flames: [20, 74] },
  axe: { style: SWING, size: 2.1, runes: [20, 100], flames: [70, 112] },
  hammer: { style: SWING, size: 2.1, runes: [20, 100], flames: [70, 112] },
  spear: { style: THRUST, size: 1.7, pole: true, flames: [76, 120] },
  scythe: { style: SWING, size: 1.7, pole: true, flames: [70, 108] },
  bow: { style: DRAW, size: 2.3, flames: [-50, 50] },
  staff: { style: SWING, size: 1.8, pole: true, flames: [84, 120] },
  wand: { style: SWING, size: 2.7, flames: [56, 96] },
  chakram: { style: SWING, size: 2.1, flames: [10, 50] },
};

export const HAND = [-62, 144] as const;
/** Radians by which a weapon at rest leans toward the hero. */
export const TILT = 11 * DEGREE;

/** A point as a figure's script has it. */
export function written(point: readonly number[]): string {
  return point.map(Math.round).join(" ");
}

function alongWeapon(distance: number): readonly [x: number, y: number] {
  return toward(HAND, Math.PI / 2 + TILT, distance);
}

/** The point that lands a blow. A bow's is its grip, where the arrow leaves. */
export function tipOf(kind: WeaponKind): readonly [x: number, y: number] {
  const { style, size } = GRIPS[kind];
  return alongWeapon(style === DRAW ? 0 : -WEAPONS[kind].span[0] * size * 0.86);
}

function guideAlong(from: number, to: number): string {
  return `glow limb ${written(alongWeapon(from))}, ${written(alongWeapon(to))}`;
}

/** The bones of the arm that holds a weapon of this kind. It bursts into flame in the second phase. */
export function armOf(kind: WeaponKind): string {
  const { style, pole, runes, flames } = GRIPS[kind];
  const hand = written(HAND);
  const shaft = pole ? ` | limb ${hand} 2.3, ${written(alongWeapon(-130))} 1.4` : "";
  const carving = runes ? ` | ${guideAlong(...runes)} | glow beads 1.1 7 0 0.6` : "";
  return `
arm: strand -6 176 7, -32 140 5, ${hand} 3.4 | rags 24 5 90 8 | ${style.arm} | beam -45 -10 | call 55 -10
  weapon: at ${hand} | tip ${written(tipOf(kind))}${shaft}${carving} | ${style.weapon} | beam -75 | call -35
    blaze: ${guideAlong(...flames)} | dyed flames 28 8 -34 | glow flames 13 16 -30 | from 1 | flap 3 11
    hang: limb ${written(alongWeapon(-12))} 0.6, -59 112 | oval -59 110 3 | limb -62 108, -56 108 | rags 22 2`;
}

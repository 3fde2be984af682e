import { WEAPONS } from "../../look/weapons.ts";
import type { WeaponKind } from "../../sim/types/index.ts";
import { toward } from "../foes/curves.ts";
import { DEGREE } from "../maths.ts";

/** The poses of the arm, and of the weapon in its hand. `held` adds to `windUp`. */
interface Style {
  readonly arm: string;
  readonly weapon: string;
}

const SWING: Style = {
  arm: "windUp 95 20 | strike 20 -40 | held 25 -50 | feint -22 -40",
  weapon: "windUp -62 | strike -50 | held -38 | feint -10",
};
const THRUST: Style = {
  arm: "windUp -55 70 | strike 22 -50 | held 175 -95 | feint -40 0",
  weapon: "windUp -112 | strike -44 | held -95 | feint -20",
};
const DRAW: Style = {
  arm: "windUp 34 -56 | strike 72 -56 | held 45 0 | feint 10 -40",
  weapon: "windUp 10 | strike 14 | held 0 | feint -20",
};

interface Grip {
  readonly style: Style;
  /** How many times its usual size the weapon is. */
  readonly size: number;
  /** Whether its shaft goes on down to the ground. */
  readonly pole?: boolean;
  /** From how far to how far along it a line of runes burns. */
  readonly runes?: readonly [number, number];
}

export const GRIPS: Readonly<Record<WeaponKind, Grip>> = {
  sword: { style: SWING, size: 2.1, runes: [26, 76] },
  dagger: { style: THRUST, size: 2.8, runes: [22, 56] },
  axe: { style: SWING, size: 2.1, runes: [20, 100] },
  hammer: { style: SWING, size: 2.1, runes: [20, 100] },
  spear: { style: THRUST, size: 1.7, pole: true },
  scythe: { style: SWING, size: 1.7, pole: true },
  bow: { style: DRAW, size: 2.3 },
  staff: { style: SWING, size: 1.8, pole: true },
  wand: { style: SWING, size: 2.7 },
  chakram: { style: SWING, size: 2.1 },
};

export const HAND = [-62, 144] as const;
/** Radians by which a weapon at rest leans toward the hero. */
export const TILT = 11 * DEGREE;

function alongWeapon(distance: number): readonly [x: number, y: number] {
  return toward(HAND, Math.PI / 2 + TILT, distance);
}

/** The point that lands a blow. A bow's is its grip, where the arrow leaves. */
export function tipOf(kind: WeaponKind): readonly [x: number, y: number] {
  const { style, size } = GRIPS[kind];
  return alongWeapon(style === DRAW ? 0 : -WEAPONS[kind].span[0] * size * 0.86);
}

/** The bones of the arm that holds a weapon of this kind. */
export function armOf(kind: WeaponKind): string {
  const { style, pole, runes } = GRIPS[kind];
  const at = (point: readonly number[]): string => point.map(Math.round).join(" ");
  const shaft = pole ? ` | limb ${at(HAND)} 2.3, ${at(alongWeapon(-130))} 1.4` : "";
  return `
arm: strand -6 176 7, -32 140 5, ${at(HAND)} 3.4 | rags 24 5 90 8 | ${style.arm} | beam -45 -10 | call 55 -10
  weapon: at ${at(HAND)} | tip ${at(tipOf(kind))}${shaft} | ${style.weapon} | beam -75 | call -35${
    runes
      ? `
    rune: glow limb ${at(alongWeapon(runes[0]))}, ${at(alongWeapon(runes[1]))} | glow beads 1.1 7 0 0.6`
      : ""
  }
    hang: limb ${at(alongWeapon(-12))} 0.6, -59 112 | oval -59 110 3 | limb -62 108, -56 108 | rags 22 2`;
}

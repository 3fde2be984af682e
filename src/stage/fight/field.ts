import { isCrowd } from "../../play/crowd.ts";
import type { Spot } from "../../play/layout.ts";
import type { FoeFigure } from "../figure.ts";

/** The clear part of the window, in CSS pixels. */
export interface Field {
  readonly top: number;
  readonly right: number;
  readonly ground: number;
  /** How much larger than usual the player has made the text, from 1. */
  readonly text: number;
}

export interface Entrant {
  readonly box: FoeFigure["box"];
  readonly warden: boolean;
}

/** Where a figure's origin goes, in CSS pixels. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** Stands behind the others, in the haze. */
  readonly far: boolean;
  readonly spot: Spot;
}

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Plate {
  readonly width: number;
  readonly height: number;
}

const HERO_BOX = { left: -34, top: -100, right: 34, bottom: 0 };

export function flies({ bottom }: Entrant["box"]): boolean {
  return bottom < -10;
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The room that a plate needs. Only a lone foe's grows with the text, and a Warden's has no bars. */
export function plateFor({ right, text }: Field, foes: number, warden: boolean): Plate {
  if (isCrowd(foes, right)) return { width: 64, height: 56 };
  return { width: 104, height: (foes > 1 ? 76 : 90 * text) - (warden ? 20 : 0) };
}

export function plateOver({ x, top }: Spot, { width, height }: Plate): Rectangle {
  return { left: x - width / 2, right: x + width / 2, top: top - height, bottom: top };
}

/** The solid middle of a body. Wing tips and tails may cross. */
export function trunk({ x, top, bottom, width }: Spot): Rectangle {
  return { left: x - width * 0.45, right: x + width * 0.45, top, bottom };
}

export function stand(
  box: Entrant["box"],
  middle: number,
  y: number,
  scale: number,
  far = false,
): Placement {
  const width = (box.right - box.left) * scale;
  const spot = { x: middle, top: y + box.top * scale, bottom: y + box.bottom * scale, width };
  return { x: middle - ((box.left + box.right) / 2) * scale, y, scale, far, spot };
}

/** The hero's place depends on the field alone, so that nothing a foe does can move it. */
export function placeHero({ top, right, ground }: Field): Placement {
  const unit = Math.max(0.5, Math.min(right / 352, (ground - top) / 255));
  const x = Math.max(74 * unit, right / 2 - 175 * unit);
  return stand(HERO_BOX, x, ground, unit);
}

/** The depth, in units, of the earth that is drawn over the foes' feet. Any deeper would only fill more pixels. */
export const EARTH = 60;
/** The lights behind the fighters are cut off this far under the earth's top, so that no seam shows. */
export const SEAM = 4;

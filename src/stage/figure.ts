import type { Layer } from "./layer.ts";

/** How a figure is lit: ink for its body, and a rim on the side toward the sun. */
export interface Light {
  readonly ink: number;
  readonly rim: number;
  readonly accent: number;
  /** Toward the sun, in screen pixels: about 1.5 long. */
  readonly toSun: { readonly x: number; readonly y: number };
}

/** Blend weights for a foe's poses, each from 0 to 1. With all at zero it idles. */
export interface FoePose {
  /** Drawn back for a blow. */
  windUp: number;
  /** 1 is the contact pose, exactly. */
  strike: number;
  /** How much of the wind-up or the blow is of each style, for a figure that tells them apart. */
  held: number;
  feint: number;
  beam: number;
  /** How much of its entrance is still to come. */
  enter: number;
  /** Casting, roaring, guarding or charging: any move that is not a blow. */
  call: number;
  hurt: number;
  /** Sagging, while broken or stunned. */
  reel: number;
  death: number;
  /** Toward white, for a hit. */
  flash: number;
  /** A Warden's phase, from 0. A fraction is the change under way. */
  phase: number;
  /** The weights of the poses that its drawing names for itself. */
  own?: Readonly<Record<string, number>>;
}

/** A foe faces left, with its origin on the ground beneath it. The hero is 100 units tall. */
export interface FoeFigure {
  readonly view: Layer;
  /** Its outline at rest. `bottom` is above 0 for a flyer. */
  readonly box: {
    readonly left: number;
    readonly top: number;
    readonly right: number;
    readonly bottom: number;
  };
  /** Where its jaws or weapon are in the contact pose. */
  readonly reach: { readonly x: number; readonly y: number };
  /** Where its beams and missiles start in the last pose, if it has a place for them. */
  readonly muzzle?: { readonly x: number; readonly y: number };
  /** `scale` is the screen pixels to a unit, which keeps the rim the same width at any size. */
  light(light: Light, scale: number): void;
  /** Depends on its arguments alone, so that it looks the same at any frame rate. */
  pose(pose: FoePose, time: number): void;
  destroy(): void;
}

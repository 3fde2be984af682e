// The ending is a set of numbers, its dials, from which each frame is drawn. A shot turns some of them.

import { between, progress, smooth } from "../../maths.ts";

/** Where the First Walker is. Places are in units from the middle of the scene, and home is to the left. */
export const WALKER_X = 105;

/** Each dial as the ending opens. One that isn't described runs from 0 to 1. */
export const OPENING = {
  /** The point that the camera looks at, and how many units it takes in. */
  cameraX: 25,
  cameraY: 0,
  span: 400,
  /** Lifts the camera until every land can be seen. */
  crane: 0,

  night: 0,
  dawn: 0,
  sun: 0,
  snow: 0,
  /** The footprints light up, from here to the far end of the road. */
  trail: 0,
  followers: 0,
  /** One small light sets out from home. */
  loner: 0,
  /** The Wardens appear along the road, and then get up. */
  wardens: 0,
  risen: 0,
  /** The road's first land takes the place of all else. */
  greenway: 0,
  /** The credits' road takes the place of the view, and has passed this many Wardens. */
  parade: 0,
  passed: 0,

  /** The First Walker's poses. */
  kneel: 0,
  bow: 0,
  offer: 0,
  lower: 0,
  lift: 0,
  sleep: 0,
  /** He dwindles into the boy. */
  young: 0,
  keeper: 0,
  keeperKneels: 0,

  /** Who has the lantern, if he hasn't. The later outweighs the earlier. */
  withKeeper: 0,
  withHero: 0,
  withChild: 0,
  onHook: 0,
  lanternSize: 1,
  /** How far its light reaches. 1 is a great deal. */
  blaze: 0.35,
  /** The shadow play in its light, and how far the boy in it has walked. */
  memory: 0,
  remembered: 0,

  /** A facing is 1 to look right, and −1 to look left. */
  heroX: -110,
  heroFacing: 1,
  heroSize: 1,
  heroReach: 0,
  company: 0,
  wolfX: -520,
  wolfFacing: 1,
  wolfHowls: 0,
  tinkerX: -455,
  planted: 0,
  hookSize: 0.78,
  childX: -400,
  childFacing: 1,
  childReach: 0,
  jar: 0,
  boyX: 30,
  boyReach: 0,
  welcome: 0,
};

export type Dials = typeof OPENING;
export type Dial = keyof Dials;

export const DIALS = Object.keys(OPENING) as Dial[];

/** Turns some dials between two times, in seconds from the start of its shot. */
export interface Move {
  readonly start: number;
  readonly end: number;
  readonly to: Partial<Dials>;
  readonly ease: (share: number) => number;
}

/** Its moves are in the order in which they start. */
export type Shot = readonly Move[];

export function over(start: number, end: number, to: Partial<Dials>): Move {
  return { start, end, to, ease: smooth };
}

export function steadily(start: number, end: number, to: Partial<Dials>): Move {
  return { start, end, to, ease: (share) => share };
}

export function lengthOf(shot: Shot): number {
  return Math.max(0, ...shot.map(({ end }) => end));
}

/** The dials at a time in a shot, given how they stood as it began. */
export function dialsAt(before: Dials, shot: Shot, seconds = Infinity): Dials {
  const dials = { ...before };
  for (const { start, end, to, ease } of shot) {
    const share = ease(progress(seconds, start, end));
    for (const [dial, goal] of Object.entries(to) as [Dial, number][])
      dials[dial] = between(dials[dial], goal, share);
  }
  return dials;
}

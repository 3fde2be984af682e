/**
 * Angles are degrees, clockwise, and a weapon at 0 points up. Hands are measured from the shoulder
 * and feet from the origin.
 */
export type Pose = readonly [
  hipX: number,
  hipY: number,
  lean: number,
  nod: number,
  handX: number,
  handY: number,
  weapon: number,
  offHandX: number,
  offHandY: number,
  frontFootX: number,
  frontFootY: number,
  backFootX: number,
  backFootY: number,
];

export const POSES = {
  steady: [0, -42, 11, -6, 24, 5, 20, -13, 21, 18, 0, -24, 0],
  braced: [-6, -31, 20, -8, 23, 15, 34, 26, 2, 23, 0, -32, 0],
  open: [-2, -46, -7, 2, 19, 22, 112, -25, 12, 15, 0, -20, 0],
  riposte: [-8, -37, 2, 4, 21, -19, 132, -26, -6, 26, 0, -24, 0],
  dazed: [-2, -38, 26, 24, 9, 27, 125, -2, 27, 12, 0, -16, 0],
  run: [4, -42, 38, -26, -22, 15, -105, 17, 13, 22, -10, -30, -14],
  raise: [-4, -42, 6, 0, -8, -25, -78, 21, 6, 20, -10, -27, -6],
  slash: [13, -31, 40, -24, 27, 12, 112, -26, -5, 36, 0, -30, 0],
  uppercut: [12, -42, 2, -10, 23, -19, 28, -22, 16, 27, 0, -22, -5],
  leap: [0, -46, -12, 8, -20, -22, -75, 24, -12, 17, -22, -15, -14],
  smash: [12, -25, 54, -30, 24, 17, 104, 17, 20, 31, 0, -30, 0],
  coil: [-9, -36, 6, 0, -14, 12, 86, 23, 4, 20, -4, -24, 0],
  thrust: [17, -30, 36, -26, 30, 1, 89, -27, -9, 41, 0, -27, 0],
  aim: [-4, -41, -3, 3, 29, -1, 0, -9, -2, 20, 0, -24, 0],
  loose: [-7, -41, -9, 6, 30, -3, 6, -26, -7, 20, 0, -24, 0],
  gather: [-5, -44, -10, -6, 24, -17, -8, -24, 6, 16, 0, -22, 0],
  cast: [8, -37, 24, -16, 29, -2, 58, -24, 8, 28, 0, -26, 0],
  drink: [-2, -47, -10, -24, 14, 26, 122, 15, -13, 13, 0, -15, 0],
  parry: [4, -37, 6, 0, 29, 5, -12, 22, -8, 27, 0, -28, 0],
  withstand: [0, -32, 22, -4, 27, 0, -8, 25, -9, 22, 0, -38, 0],
  deflect: [9, -35, 20, -16, 25, -13, 38, -28, 4, 32, 0, -29, 0],
  hurt: [-9, -40, -24, -18, 19, 15, 62, -20, -10, 17, -7, -22, 0],
  kneel: [-6, -23, 32, 26, 24, 0, 176, 6, 28, 17, 0, -30, 0],
  fallen: [-4, -8, 84, 6, 28, 5, 93, 6, 7, -42, 0, -48, 0],
  victory: [0, -47, -4, -14, 22, -21, 14, -16, 20, 15, 0, -16, 0],
  rest: [0, -48, 2, -2, 17, 22, 116, -7, 27, 12, 0, -12, 0],
  portrait: [0, -46, 3, -12, 27, 3, 24, -9, 24, 20, 0, -20, 0],
  /** Before and at the moment of a Walker's own great deed. */
  prelude: [-5, -44, -10, -6, 24, -17, -8, -24, 6, 16, 0, -22, 0],
  feat: [8, -37, 24, -16, 29, -2, 58, -24, 8, 28, 0, -26, 0],
} as const satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;

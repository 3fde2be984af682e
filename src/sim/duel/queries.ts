// What screens may ask of duels. It is apart from `sim/queries.ts`, so that the demo need not load it.

export { receivedIn } from "./received.ts";
export { snapTaps } from "./rhythm.ts";
export { likenessOf } from "../rivals/likeness.ts";
export { movesOf } from "../rivals/foe.ts";

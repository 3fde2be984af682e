// What screens may ask of duels. It is apart from `sim/queries.ts`, so that the demo need not load it.

export { receivedIn } from "./received.ts";

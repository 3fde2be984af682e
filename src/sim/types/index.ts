export type * from "./command.ts";
export type * from "./content.ts";
export type * from "./event.ts";
export type * from "./parry.ts";
export type * from "./profile.ts";
export type * from "./state.ts";
export type * from "./trait.ts";
export type * from "./tunables.ts";

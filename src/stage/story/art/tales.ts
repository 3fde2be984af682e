import type { FoeArt } from "../../foes/script.ts";
import { callings } from "./callings.ts";
import { meetings } from "./meetings.ts";
import { strangers } from "./strangers.ts";
import type { TaleArt } from "./tale-art.ts";
import { wayside } from "./wayside.ts";

/** Each tale's picture, by the tale's id. */
export const TALE_ART: Readonly<Record<string, TaleArt & FoeArt>> = Object.fromEntries(
  Object.entries({ ...wayside, ...strangers, ...callings, ...meetings }).map(([tale, art]) => [
    tale,
    { ...art, plan: "still" },
  ]),
);

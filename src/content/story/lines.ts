import type { Line, Table } from "../../sim/types/index.ts";
import { foes } from "../foes/index.ts";
import { route } from "../route.ts";
import { ids } from "../shorthand.ts";
import { visits } from "./visits.ts";

const HOME = "ending/hang-it-up";

/** What Wardens have heard of: the name of each line, and the flag that brings it. */
const NEWS: Table<Table<string>> = {
  "antlered-warden": { home: HOME },
  "rose-widow": { gloves: "groom-sent", tree: "groom-warned" },
  "hourglass-king": { hour: "hour-given" },
  "mother-root": { home: HOME },
  "headless-rider": { home: HOME },
  ferryman: { fare: "fare-paid" },
  "deep-smith": { letter: "letter-carried", unsent: "letter-unsent" },
  "glacier-giant": { snail: "snail-met" },
  "kite-dragon": { home: HOME },
  "first-walker": { home: HOME },
};

/** The Wardens with whom each Walker has words. */
const EXCHANGES: Table<string> = {
  wayfarer: "mother-root ferryman first-walker",
  duellist: "rose-widow mire-hydra cinder-phoenix",
  lampwright: "lighthouse-keeper deep-smith unlit-one moth-queen",
  "bell-bearer": "hourglass-king winter-bear bell-mourner glacier-giant",
  houndkeeper: "mother-root headless-rider kite-dragon",
  magpie: "hourglass-king ferryman leviathan first-walker",
};

function line(speaker: string, name: string, rest: Omit<Line, "id" | "speaker">): Line {
  return { id: `${speaker}.${name}`, speaker, ...rest };
}

function twoOf(speaker: string, at: Line["at"]): Line[] {
  return [1, 2].map((number) => line(speaker, `${at}-${number}`, { at }));
}

/** What every Warden has to say, after its first greeting. */
function wardenLines(warden: string, phases: number): Line[] {
  return [
    line(warden, "after-won", { at: "meeting", after: "won" }),
    line(warden, "after-lost", { at: "meeting", after: "lost" }),
    line(warden, "meeting-2", { at: "meeting" }),
    ...Array.from({ length: phases - 1 }, (_, index) =>
      line(warden, `turning-${index + 1}`, { at: "turning", phase: index + 1 }),
    ),
    ...twoOf(warden, "falling"),
    ...twoOf(warden, "winning"),
  ];
}

const KEEPER_PHASES = 2;
const wardens = [...route.map(({ warden }) => warden), "keeper"];

/** The first that fits is the first to be heard: a greeting, and then the most particular. */
export const lines: readonly Line[] = [
  ...wardens.map((warden) => line(warden, "meeting-1", { at: "meeting" })),
  ...Object.entries(NEWS).flatMap(([warden, news]) =>
    Object.entries(news).map(([name, flag]) =>
      line(warden, name, { at: "meeting", needs: { flags: [flag] } }),
    ),
  ),
  line("first-walker", "nell", {
    at: "meeting",
    needs: { flags: ["told/child-dark"], without: [HOME] },
  }),
  ...Object.entries(EXCHANGES).flatMap(([walker, met]) => [
    ...ids(met).map((warden) =>
      line(warden, walker, { at: "meeting", needs: { walker }, answered: true }),
    ),
    ...twoOf(walker, "resting"),
    ...twoOf(walker, "setting-out"),
  ]),
  ...wardens.flatMap((id) => wardenLines(id, foes[id]?.phases.length ?? KEEPER_PHASES)),
  ...Object.entries(visits).map(([visit, { traveller }]) =>
    line(traveller, visit, { at: "returning", visit }),
  ),
];

// What the end of a Pilgrimage tells, in the same words on its screen and in its picture.

import type { Portrait } from "../../play/gallery.ts";
import { buildOfRun, stretchOf } from "../../sim/pilgrimage/queries.ts";
import { entry, rankIn } from "../../sim/queries.ts";
import type { Content, Likeness, PastRun, Source, Stretch } from "../../sim/types/index.ts";
import { sourceName } from "../../text/describe/fight.ts";
import type { Text } from "../../text/text.ts";
import { facts, type Sign } from "../game/bits.ts";
import { boonSign, keepsakeSign, moveSign } from "../game/signs.ts";
import { placeName } from "../place-name.ts";

export interface Power {
  readonly sign: Sign;
  readonly name: string;
  readonly rank: number;
  /** An evolution, or a wild boon. */
  readonly rare: boolean;
}

function lastLand(content: Content, { route }: PastRun): Stretch {
  return stretchOf(content, route.at(-1) ?? content.story.lastWarden);
}

/** The hero where the run ended, under its Night's sky. */
export function portraitOf(content: Content, run: PastRun, skin: string | null): Portrait {
  const { walker, night } = run;
  return { walker, night, skin, build: buildOfRun(content, run), place: lastLand(content, run) };
}

export function whoWalked(text: Text, { walker, night }: PastRun): string {
  return facts(text.say(`walker-${walker}`), text.say("pilgrimage-night", { night }));
}

export function verdictOf(text: Text, content: Content, run: PastRun): string {
  return text.say(`pilgrimage-${run.outcome}`, { place: placeName(text, lastLand(content, run)) });
}

/** A run from another version may name what this one has no words for. */
function blowOf(text: Text, source: Source): string {
  // A stolen skill goes by the name of the move that it was.
  const isNamed = [source.kind, "move"].some((kind) => text.has(`${kind}-${source.id}`));
  return isNamed ? sourceName(text, source) : "";
}

function nameOf(text: Text, foe: string): string {
  return text.has(`foe-${foe}`) ? text.say(`foe-${foe}`) : "";
}

/** What dealt the last blow. Empty in a win. */
export function killerOf(text: Text, { killer }: PastRun): string {
  return killer ? facts(nameOf(text, killer.foe), blowOf(text, killer.source)) : "";
}

/** What dealt the greatest hit, and to whom. */
export function hardestOf(text: Text, { hardest }: PastRun): string {
  return hardest ? facts(blowOf(text, hardest.source), nameOf(text, hardest.foe)) : "";
}

/** The hero who stood in this Warden's place, if one did. */
export function keeperFor(content: Content, run: PastRun, warden: string): Likeness | undefined {
  return warden === content.story.lastWarden ? run.keeper : undefined;
}

/** Whether the Warden of this leg, counted from 0, was beaten. */
export function wasBeaten({ route, outcome }: PastRun, leg: number): boolean {
  return outcome === "won" || leg < route.length - 1;
}

/** Its boons, the rarest and highest first, and then what it won from Wardens. */
export function powersOf(text: Text, content: Content, run: PastRun): Power[] {
  const boons = [...new Set(run.boons)].map((id) => {
    const { wild, evolvesFrom } = entry(content.boons, id);
    const [sign, name] = [boonSign(content, id), text.say(`boon-${id}`)];
    return { sign, name, rank: rankIn(run.boons, id), rare: !!(wild ?? evolvesFrom) };
  });
  const trophy = (sign: Sign | undefined, name: string): Power[] =>
    sign ? [{ sign, name: text.say(name), rank: 1, rare: false }] : [];
  return [
    ...boons.toSorted((a, b) => Number(b.rare) - Number(a.rare) || b.rank - a.rank),
    ...run.keepsakes.flatMap((id) => trophy(keepsakeSign(content, id), `keepsake-${id}`)),
    ...run.skills.flatMap((id) => trophy(moveSign(content, id), `skill-${id}`)),
  ];
}

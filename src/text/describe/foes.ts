import { rivalOf } from "../../sim/queries.ts";
import type { AttackMove, Foe, Manner, State, WardenName } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { capitalised, type Owner, paragraph, series } from "./phrasing.ts";
import { describeTrait } from "./traits.ts";

// The words for a foe, whether the content names it or a player did. A friend's Warden needs the `wardens` area.

export function wardenName(text: Text, { given, epithet }: WardenName): string {
  return text.say("warden-name", {
    given: text.say(`given-${given}`),
    epithet: text.say(`epithet-${epithet}`),
  });
}

export function foeName(text: Text, run: Pick<State, "rivals">, kind: string): string {
  const manner = rivalOf(run, kind)?.manner;
  return manner ? wardenName(text, manner.name) : text.say(`foe-${kind}`);
}

export function foeGreeting(text: Text, { greeting }: Manner): string {
  return text.say(`greeting-${greeting}`);
}

/** By its id as a `Source`. Most of a rival's moves are named for the hero's skills. */
export function moveNamed(text: Text, id: string): string {
  const skill = `skill-${id.replace(/^\w+-/, "")}`;
  const own = `rival-${id.replace(/^\w+-/, "")}`;
  return text.say([`move-${id}`, own].find((it) => text.has(it)) ?? skill);
}

export function moveName(text: Text, kind: string, move: string): string {
  return moveNamed(text, `${kind}-${move}`);
}

/** A tapped rhythm has no name, and is told blow by blow. */
export function rhythmName(text: Text, { rhythm }: Pick<AttackMove, "rhythm">): string {
  if (typeof rhythm === "string") return text.say(`rhythm-${rhythm}`);
  const styles = rhythm.blows.map(({ style }) => text.say("say-blow", { style }));
  return capitalised(text, series(text, styles));
}

/** Its passive, and then what each of a rival's boons has become. */
export function describePassive(
  text: Text,
  { passive = {}, boons = {} }: Foe,
  owner: Owner,
): string[] {
  return [
    ...describeTrait(text, passive, owner),
    ...Object.entries(boons).map(([id, trait]) =>
      text.say("say-named", {
        name: text.say(`boon-${id}`),
        does: paragraph(text, describeTrait(text, trait, owner)),
      }),
    ),
  ];
}

import { ICONS } from "../../../look/icons.ts";
import { COLOURS } from "../../../look/tokens.ts";
import { type LanePreview, nth, travellerIn, type View } from "../../../sim/queries.ts";
import type { Encounter, Row } from "../../../sim/types/index.ts";
import { foeName } from "../../../text/describe/foes.ts";
import type { Text } from "../../../text/text.ts";
import { facts, type Sign } from "../bits.ts";

export function laneSign(encounter: Encounter): Sign {
  const calm = encounter.kind === "shrine" ? COLOURS.ice : COLOURS.gold;
  return { path: ICONS[encounter.kind], tone: "pack" in encounter ? COLOURS.rose : calm };
}

/** A traveller is known from afar, so that a player can steer for them. Their names load after the road's. */
function travellerName(text: Text, { content }: View, encounter: Encounter): string | undefined {
  const traveller = encounter.kind === "unknown" && travellerIn(content, encounter.tale);
  return traveller && text.has(`traveller-${traveller}`)
    ? text.say(`traveller-${traveller}`)
    : undefined;
}

export function laneName(text: Text, view: View, encounter: Encounter): string {
  if (!("pack" in encounter))
    return travellerName(text, view, encounter) ?? text.say(`lane-${encounter.kind}`);
  const { foes } = encounter.pack;
  const name = foeName(text, view.state, nth(foes, 0));
  if (foes.length === 1) return name;
  return `${name}\u00a0${new Set(foes).size === 1 ? `×${foes.length}` : `+${foes.length - 1}`}`;
}

/** A row in words, for those who can't see the road. `number` counts from the nearest. */
export function rowLine(text: Text, view: View, row: Row, number: number): string {
  const [left = "", middle = "", right = ""] = row.map((encounter) => {
    const name = laneName(text, view, encounter);
    if (encounter.kind === "chest" && encounter.mimic)
      return `${name} (${text.say("lane-chest.mimic")})`;
    return encounter.kind === "elite" ? text.say("lanes.elite", { name }) : name;
  });
  return text.say(row[0].kind === "warden" ? "lanes.barred" : "lanes.beyond", {
    number,
    left,
    middle,
    right,
  });
}

/** What the lane is, and under that what else there is to know. Flame is shown apart. */
export function laneLines(
  text: Text,
  view: View,
  encounter: Encounter,
  preview: LanePreview,
  hasTerms: boolean,
): [string, string] {
  const { danger, gains, drops, stakes, offer } = preview;
  const { gold } = gains;
  // The prize has a line of its own.
  const xp = gains.xp - (stakes.prize?.gains.xp ?? 0);
  const health = offer?.gains.health ?? 0;
  const loot = drops.length > 0 ? "loot" : "none";
  const odds = danger ? text.say(`danger-${danger}`) : "";
  switch (encounter.kind) {
    case "monster":
      return [odds, text.say("play-xp", { xp })];
    case "elite":
      return [
        text.say("lane-elite", { danger: danger ?? "" }),
        facts(text.say(`rule-${encounter.mark}`), text.say("lane-elite.prize", { loot })),
      ];
    case "warden":
      return [
        text.say("lane-warden"),
        text.say(hasTerms ? "lane-warden.plain" : "lane-warden.more"),
      ];
    case "chest":
      return [text.say("lane-chest.gives"), encounter.mimic ? text.say("lane-chest.mimic") : ""];
    case "coins":
      return [text.say("play-gold", { gold }), ""];
    case "campfire":
      return [text.say("lane-campfire.gives", { health }), text.say("lane-campfire.more")];
    case "shrine":
      if (offer?.refusal) return [text.say(`refused-${offer.refusal}`), ""];
      return [text.say("lane-shrine.gives"), text.say("lane-shrine.more", { health: -health })];
    default:
      if (travellerName(text, view, encounter)) return [text.say("lane-unknown.traveller"), ""];
      return [text.say(`lane-${encounter.kind}.gives`), ""];
  }
}

import { ICONS } from "../../../look/icons.ts";
import { COLOURS } from "../../../look/tokens.ts";
import { entry, type Forecast, type View } from "../../../sim/queries.ts";
import type { Skill } from "../../../sim/types/index.ts";
import type { Text } from "../../../text/text.ts";
import { elementSign, facts, type Sign, signed } from "../bits.ts";

export function skillSign({ tags, element, counter, hit }: Skill): Sign {
  if (element) return elementSign(element);
  let path: string = hit ? ICONS.monster : ICONS.shield;
  if (tags.includes("heavy")) path = ICONS.heavy;
  if (hit?.all) path = ICONS.sweep;
  if (counter) path = ICONS.counter;
  if (tags.includes("supply")) path = ICONS.potion;
  return { path, tone: COLOURS.gold };
}

/** What the action does at once. */
export function resultLine(text: Text, { content }: View, id: string, told: Forecast): string {
  const { damage, foes, health, shield, statuses, wins } = told;
  const { cost, effects = [] } = entry(content.skills, id);
  const slain = foes.filter((foe) => foe.slain).length;
  const given = new Set(
    [statuses, ...foes.filter((foe) => !foe.slain).map((foe) => foe.statuses)].flatMap(Object.keys),
  );
  return facts(
    damage > 0 &&
      text.say("forecast-damage", { damage, foes: foes.filter((foe) => foe.damage > 0).length }),
    wins ? text.say("forecast-wins") : slain > 0 && text.say("forecast-slain", { slain }),
    !wins && foes.some((foe) => foe.breaks && !foe.slain) && text.say("forecast-breaks"),
    shield > 0 && text.say("fight-shield", { shield }),
    (health !== 0 || effects.some((effect) => effect.do === "heal")) &&
      text.say("forecast-health", { change: signed(health) }),
    ...(wins ? [] : [...given].map((status) => text.say(`status-${status}`))),
    effects.some((effect) => effect.do === "cleanse" && !effect.status) &&
      text.say("forecast-cleanse"),
    cost === 0 && told.energy > 0 && text.say("forecast-energy", { energy: told.energy }),
  );
}

/** What its stance will do to the blows that then come. */
export function stanceLine(text: Text, { stance, incoming, counter, wins }: Forecast): string {
  if (wins || stance === "steady") return "";
  return text.say(`forecast-${stance}`, { incoming, counter });
}

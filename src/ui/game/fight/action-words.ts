import { ICONS } from "../../../look/icons.ts";
import { COLOURS } from "../../../look/tokens.ts";
import { companionIn, entry, flameCostOf, type Forecast, type View } from "../../../sim/queries.ts";
import type { Build, Content, Skill } from "../../../sim/types/index.ts";
import { signed } from "../../../text/describe/phrasing.ts";
import type { Text } from "../../../text/text.ts";
import { elementSign, facts, type Sign } from "../bits.ts";
import { moveSign } from "../signs.ts";
import { meterOf } from "./meter-words.ts";

function skillSign({ tags, element, counter, hit }: Skill): Sign {
  if (element) return elementSign(element);
  let path: string = hit && !tags.includes("brace") ? ICONS.monster : ICONS.shield;
  if (tags.includes("heavy")) path = ICONS.heavy;
  if (hit?.all) path = ICONS.sweep;
  if (counter) path = ICONS.counter;
  if (tags.includes("supply")) path = ICONS.potion;
  return { path, tone: COLOURS.gold };
}

export function actionSign(content: Content, id: string): Sign {
  return moveSign(content, id) ?? skillSign(entry(content.skills, id));
}

/** What sets apart a skill that the hero earned: a Warden's move, a stolen one, or the form that a fork gave. */
export function originOf(
  { learnt, forks, stolen }: Build,
  id: string,
): "learnt" | "stolen" | "forked" | null {
  if (id === stolen) return "stolen";
  if (learnt.includes(id)) return "learnt";
  return Object.values(forks).includes(id) ? "forked" : null;
}

/** The statuses that it leaves behind: the skill's `own`, and the `others` that gear and boons add. */
export function statusesGiven(
  content: Content,
  id: string,
  { statuses, foes, wins }: Forecast,
): { own: string[]; others: string[] } {
  const left = [statuses, ...foes.filter((foe) => !foe.slain).map((foe) => foe.statuses)];
  const given = wins ? [] : [...new Set(left.flatMap(Object.keys))];
  const { operations = [] } = entry(content.skills, id);
  const own = given.filter((status) =>
    operations.some((operation) => operation.do === "status" && operation.status === status),
  );
  return { own, others: given.filter((status) => !own.includes(status)) };
}

function companionWords(text: Text, view: View, { companions }: Forecast): string[] {
  return companions.flatMap(({ kind, health, covers }) => {
    const companion = text.say(`companion-${kind}`);
    if (covers) return text.say("forecast-covers", { companion, health });
    const rises = health > 0 && companionIn(view, kind)?.health === 0;
    return rises ? text.say("forecast-rises", { companion, health }) : [];
  });
}

/** Only the Walker whose meter it is calls a shield a wall. */
function spentShield(text: Text, view: View, shield: number): string {
  return meterOf(view)?.shows === "shield"
    ? text.say("forecast-wall", { shield })
    : text.say("fight-shield", { shield: signed(text, -shield) });
}

/** What the action does at once. */
export function resultLine(text: Text, view: View, id: string, told: Forecast): string {
  const { content } = view;
  const { damage, foes, health, shield, wins } = told;
  const { cost, operations = [] } = entry(content.skills, id);
  // The card's corner gives the flame that is its price.
  const flame = told.flame + Math.min(view.state.flame, flameCostOf(view, id));
  const slain = foes.filter((foe) => foe.slain).length;

  return facts(
    damage > 0 &&
      text.say("forecast-damage", { damage, foes: foes.filter((foe) => foe.damage > 0).length }),
    wins ? text.say("forecast-wins") : slain > 0 && text.say("forecast-slain", { slain }),
    !wins && foes.some((foe) => foe.breaks && !foe.slain) && text.say("forecast-breaks"),
    !wins && foes.some((foe) => foe.falters && !foe.slain) && text.say("forecast-falters"),
    !wins && shield > 0 && text.say("fight-shield", { shield }),
    !wins && shield < 0 && spentShield(text, view, -shield),
    ...(wins ? [] : companionWords(text, view, told)),
    health !== 0
      ? text.say("forecast-health", { change: signed(text, health) })
      : operations.some((operation) => operation.do === "heal") && text.say("forecast-no-healing"),
    ...statusesGiven(content, id, told).own.map((status) => text.say(`status-${status}`)),
    told.cleanses &&
      operations.some((operation) => operation.do === "cleanse" && !operation.status) &&
      text.say("forecast-cleanse"),
    flame !== 0 && text.say("play-flame.change", { change: signed(text, flame) }),
    cost === 0 && told.energy > 0 && text.say("forecast-energy", { energy: told.energy }),
  );
}

function stanceWords(text: Text, told: Forecast): string {
  const { stance, widens, counters, incoming, again } = told;
  if (stance === "open") return text.say("forecast-open", { incoming });
  if (stance !== "riposte") return widens ? text.say("forecast-wider") : "";
  // The blows come after the next action, whose card says what a Perfect then returns.
  if (again) return text.say("stance-riposte");
  const total = counters.reduce((sum, counter) => sum + counter, 0);
  return text.say("forecast-riposte", { perfects: counters.length, total });
}

function blowsWords(text: Text, { changesBlows, announced, incoming }: Forecast): string {
  if (!changesBlows) return "";
  if (incoming === 0) return text.say("forecast-blows.none");
  return text.say("forecast-blows", { incoming, trend: Math.sign(incoming - announced) });
}

/** What it does to the blows that then come. */
export function blowsLine(text: Text, told: Forecast): string {
  if (told.wins) return "";
  if (told.again) return facts(text.say("forecast-again"), stanceWords(text, told));
  // Open is a rise in the blows, so the two are said in one breath.
  if (told.stance === "open" && told.incoming > told.announced)
    return text.say("forecast-open.rise", { incoming: told.incoming });
  const isSaid = told.stance === "open" && told.incoming === 0;
  return facts(stanceWords(text, told), !isSaid && blowsWords(text, told));
}

import { HERO } from "../../sim/queries.ts";
import type { GameEvent, State } from "../../sim/types/index.ts";
import { skillName, sourceName } from "../../text/describe/fight.ts";
import { foeName, moveName } from "../../text/describe/foes.ts";
import type { Text } from "../../text/text.ts";

/** A fight's event as a sentence, for the log and for screen readers. Empty where it needs no telling. */
export function eventLine(text: Text, state: State, event: GameEvent): string {
  const id = "who" in event ? event.who : HERO;
  const kind = state.fight?.foes[id - 1]?.kind ?? "";
  const who = { side: kind ? "foe" : "hero", name: kind ? foeName(text, state, kind) : "" };
  switch (event.type) {
    case "acted":
    case "stole":
      return text.say(`told-${event.type}`, { skill: skillName(text, event.skill) });
    case "joined":
    case "covering":
    case "covered":
    case "tended":
      return text.say(
        event.type === "covered" && event.down ? "told-covered.down" : `told-${event.type}`,
        {
          companion: text.say(`companion-${event.companion}`),
          amount: "amount" in event ? event.amount : 0,
        },
      );
    case "moved":
      return text.say("told-moved", { ...who, move: moveName(text, kind, event.move) });
    case "graded":
      return text.say("told-graded", {
        grade: text.say(`grade-${event.grade}`),
        blow: event.blow,
        of: event.of,
      });
    case "hurt": {
      const { amount, blocked } = event;
      return text.say("told-hurt", {
        ...who,
        amount,
        blocked,
        source: sourceName(text, event.source),
      });
    }
    case "healed":
    case "shielded":
    case "shieldSpent":
      return text.say(`told-${event.type}`, { ...who, amount: event.amount });
    case "afflicted":
    case "emptied":
      return text.say(`told-${event.type}`, {
        ...who,
        status: text.say(`status-${event.status}`),
        stacks: event.stacks,
      });
    case "phased":
      return text.say("told-phased", { ...who, phase: event.phase + 1 });
    case "faltered":
      return text.say("told-faltered", { ...who, move: moveName(text, kind, event.move) });
    case "finisher":
    case "actsAgain":
    case "postponed":
    case "broken":
    case "summoned":
    case "slain":
    case "won":
    case "fled":
    case "fell":
    case "revived":
      return text.say(`told-${event.type}`, who);
    default:
      return "";
  }
}

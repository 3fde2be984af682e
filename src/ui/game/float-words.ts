import { COLOURS } from "../../look/tokens.ts";
import { previewReward, entry, HERO, modeOf, type View } from "../../sim/queries.ts";
import type { GameEvent, Source, State } from "../../sim/types/index.ts";
import { skillName, sourceName } from "../../text/describe/fight.ts";
import { signed } from "../../text/describe/phrasing.ts";
import type { Text } from "../../text/text.ts";
import { elementSign, facts, type Sign, SIGNS } from "./bits.ts";
import { powerSign } from "./held-powers.ts";
import { statusSign } from "./notes.ts";
import { payLine } from "./road/stake-words.ts";

/** Something that rises from a fighter. */
export interface Float {
  readonly who: number;
  /** Floats of one topic may be shown as one. */
  readonly topic: string;
  /** Words, or a figure that others can be added to. */
  readonly says: string | number;
  readonly tone: string;
  readonly look: "figure" | "big" | "word" | "gift";
  readonly sign?: Sign;
}

/** Words across the sky. There is only ever one. */
export interface Banner {
  readonly words: string;
  readonly under?: string;
  readonly tone?: string;
  readonly look: "turn" | "grade" | "event";
}

/** A hit that takes this share of full health is shown large. */
const BIG_HIT = 0.3;
/** The triggers whose names rise as they fire. */
const NAMED: readonly Source["kind"][] = ["boon", "keepsake", "perk", "set"];

/** A foe's wound is a bare figure, and any other is a gain or a loss. */
export function wordsOf(text: Text, { who, topic, says }: Float): string {
  if (typeof says === "string") return says;
  if (topic === "hurt" && who !== HERO) return text.number(says);
  const change = signed(text, says);
  return topic === "xp" ? text.say("gift-xp", { change, count: says }) : change;
}

export function floatsOf(text: Text, { content, state }: View, event: GameEvent): Float[] {
  const who = "who" in event ? event.who : HERO;
  const plain = (says: Float["says"], tone: string, look: Float["look"]): Float => ({
    who,
    topic: typeof says === "string" ? says : event.type,
    says,
    tone,
    look,
  });
  const marked = (says: Float["says"], sign: Sign, look: Float["look"]): Float => ({
    ...plain(says, sign.tone, look),
    sign,
  });
  switch (event.type) {
    case "hurt": {
      const { amount, blocked, source } = event;
      const { maxHealth } = state.fight?.foes[who - 1] ?? state.hero;
      let tone: string = who === HERO ? COLOURS.rose : COLOURS.cream;
      if (source.kind === "status") tone = statusSign(content, source.id).tone;
      const isFinisher = source.kind === "finisher";
      const look = isFinisher || amount >= maxHealth * BIG_HIT ? "big" : "figure";
      const lost = plain(who === HERO ? -amount : amount, isFinisher ? COLOURS.gold : tone, look);
      return [
        ...(blocked ? [{ ...marked(-blocked, SIGNS.shield, "word"), topic: "blocked" }] : []),
        ...(amount ? [lost] : []),
      ];
    }
    case "healed":
      return [plain(event.amount, COLOURS.leaf, "figure")];
    case "shielded":
      return [marked(event.amount, SIGNS.shield, "figure")];
    case "graded":
      return event.grade === "perfect"
        ? [plain(text.say("float-unhurt"), COLOURS.gold, "word")]
        : [];
    case "afflicted":
      return [
        marked(text.say(`status-${event.status}`), statusSign(content, event.status), "word"),
      ];
    case "emptied":
      return [marked(-event.stacks, statusSign(content, event.status), "gift")];
    case "covered":
      return [marked(-event.amount, SIGNS.companion, "figure")];
    case "tended":
      return [marked(event.amount, SIGNS.companion, "word")];
    case "stole":
      return [marked(skillName(text, event.skill), SIGNS.stolen, "gift")];
    case "broken":
      return [plain(text.say("fight-broken"), COLOURS.gold, "figure")];
    case "faltered":
      return [plain(text.say("float-faltered"), COLOURS.gold, "gift")];
    case "postponed":
      return [plain(text.say("intent-postponed"), COLOURS.cream, "word")];
    case "fired": {
      const { source, element } = event;
      if (!NAMED.includes(source.kind)) return [];
      const sign = powerSign(content, source) ?? elementSign(element ?? undefined);
      return [marked(sourceName(text, source), sign, "word")];
    }
    case "flame":
      return modeOf(state).simplified ? [] : [marked(event.change, SIGNS.flame, "gift")];
    case "gained": {
      if (!modeOf(state).hasPurse) return [];
      const pay = [
        { ...marked(event.gold, SIGNS.gold, "gift"), topic: "gold" },
        { ...plain(event.xp, COLOURS.cream, "gift"), topic: "xp" },
        { ...marked(event.gems, SIGNS.gems, "gift"), topic: "gems" },
      ];
      return pay.filter(({ says }) => says !== 0);
    }
    default:
      return [];
  }
}

function victory(text: Text, state: State): Banner {
  const { flawless, sweep } = state.spoils;
  if (!sweep || !modeOf(state).hasPurse)
    return { words: text.say(flawless ? "float-flawless" : "float-won"), look: "event" };
  return {
    words: text.say("float-sweep"),
    under: facts(flawless && text.say("float-flawless"), text.say("float-sweep.pays")),
    tone: COLOURS.gold,
    look: "event",
  };
}

function golden(words: string, under = ""): Banner {
  return { words, under, tone: COLOURS.gold, look: "event" };
}

export function bannerOf(text: Text, view: View, event: GameEvent): Banner | null {
  const { content, state } = view;
  switch (event.type) {
    case "roundBegun":
      return event.round > 1 ? { words: text.say("float-turn"), look: "turn" } : null;
    case "fightBegun":
      return event.kind === "mimic"
        ? { words: text.say("float-mimic"), tone: COLOURS.rose, look: "event" }
        : null;
    case "phased":
      return {
        words: text.say("fight-phase", { phase: event.phase + 1 }),
        tone: COLOURS.rose,
        look: "event",
      };
    case "actsAgain":
      return { words: text.say("float-again"), tone: COLOURS.gold, look: "turn" };
    case "finisher":
      return golden(text.say("float-finisher"));
    case "won":
      return victory(text, state);
    case "bountyWon":
      return golden(
        text.say("float-bounty"),
        payLine(text, previewReward(view, entry(content.bounties, event.bounty).reward)),
      );
    case "levelled":
      return golden(text.say("float-level", { level: event.level }));
    case "perkEarned":
      return golden(text.say(`perk-${event.perk}`), text.say("float-perk"));
    case "forked":
      return golden(text.say(`skill-${event.into}`), text.say("float-forked"));
    default:
      return null;
  }
}

import { COLOURS, ELEMENT_COLOURS } from "../../look/tokens.ts";
import { entry, HERO, modeOf, type View } from "../../sim/queries.ts";
import type { GameEvent } from "../../sim/types/index.ts";
import { sourceName } from "../../text/describe/fight.ts";
import type { Text } from "../../text/text.ts";
import { elementSign, type Sign, signed, SIGNS } from "./bits.ts";
import { statusSign } from "./notes.ts";

/** Something that rises from a fighter. */
export interface Float {
  readonly who: number;
  readonly words: string;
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

export function floatsOf(text: Text, { content, state }: View, event: GameEvent): Float[] {
  const signFloat = (
    who: number,
    sign: Sign,
    words: string,
    look: Float["look"] = "figure",
  ): Float => ({ who, sign, words, tone: sign.tone, look });
  switch (event.type) {
    case "hurt": {
      const { who, amount, blocked, source } = event;
      const { maxHealth } = state.fight?.foes[who - 1] ?? state.hero;
      const plain = who === HERO ? COLOURS.rose : COLOURS.cream;
      const tone = source.kind === "status" ? statusSign(content, source.id).tone : plain;
      const look = amount >= maxHealth * BIG_HIT ? "big" : "figure";
      const lost: Float = { who, words: who === HERO ? signed(-amount) : `${amount}`, tone, look };
      return [
        ...(blocked ? [signFloat(who, SIGNS.shield, signed(-blocked), "word")] : []),
        ...(amount ? [lost] : []),
      ];
    }
    case "healed":
      return [{ who: event.who, words: signed(event.amount), tone: COLOURS.leaf, look: "figure" }];
    case "shielded":
      return [signFloat(event.who, SIGNS.shield, signed(event.amount))];
    case "afflicted":
      return [
        signFloat(
          event.who,
          statusSign(content, event.status),
          text.say(`status-${event.status}`),
          "word",
        ),
      ];
    case "broken":
      return [
        { who: event.who, words: text.say("fight-broken"), tone: COLOURS.gold, look: "figure" },
      ];
    case "postponed":
      return [
        { who: event.who, words: text.say("intent-postponed"), tone: COLOURS.cream, look: "word" },
      ];
    case "fired": {
      const { who, source, element } = event;
      const isPower = source.kind === "boon" || source.kind === "set";
      return isPower
        ? [signFloat(who, elementSign(element ?? undefined), sourceName(text, source), "word")]
        : [];
    }
    case "flame":
      return modeOf(state).simplified
        ? []
        : [signFloat(HERO, SIGNS.flame, signed(event.change), "gift")];
    case "gained":
      // What a fight pays is on the panel that follows it.
      if (!modeOf(state).hasPurse || state.fight) return [];
      return (["gold", "gems"] as const).flatMap((coin) =>
        event[coin] ? signFloat(HERO, SIGNS[coin], signed(event[coin]), "gift") : [],
      );
    default:
      return [];
  }
}

export function bannerOf(text: Text, { content, state }: View, event: GameEvent): Banner | null {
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
    case "won":
      return {
        words: text.say(state.spoils.flawless ? "float-flawless" : "float-won"),
        look: "event",
      };
    case "levelled":
      return {
        words: text.say("float-level", { level: event.level }),
        tone: COLOURS.gold,
        look: "event",
      };
    case "evolved": {
      const tone = ELEMENT_COLOURS[entry(content.boons, event.boon).element];
      return {
        words: text.say(`boon-${event.boon}`),
        under: text.say("float-evolved"),
        tone,
        look: "event",
      };
    }
    default:
      return null;
  }
}

import {
  companionIn,
  entry,
  intentOf,
  livingFoes,
  plunderOf,
  type View,
  wardenBoost,
} from "../../../sim/queries.ts";
import type { Meter } from "../../../sim/types/index.ts";
import { skillName } from "../../../text/describe/fight.ts";
import { series } from "../../../text/describe/phrasing.ts";
import type { Text } from "../../../text/text.ts";
import { facts } from "../bits.ts";

export function meterOf({ content, state }: View): Meter | undefined {
  return entry(content.walkers, state.hero.build.walker).meter;
}

/** The moves that could be stolen this round, other than the one in hand. */
export function plunderInSight(view: View): string[] {
  const { phase, hero } = view.state;
  const coming = phase.kind === "parry" ? phase.attack.blows : [];
  const skills = livingFoes(view).flatMap((foe) => {
    const intent = intentOf(view, foe);
    const isOpen = intent?.rhythm && !intent.rhythm.unparryable && !intent.postponed;
    const move = isOpen ? intent.id : coming.find((blow) => blow.foe === foe.id)?.move;
    return (move && plunderOf(view, foe, move)) || [];
  });
  return [...new Set(skills)].filter((skill) => skill !== hero.build.stolen);
}

/** What the meter reads, and what that means just now. */
export function meterWords(text: Text, view: View, meter: Meter): [reading: string, aside: string] {
  const { hero, flame, fight } = view.state;
  switch (meter.shows) {
    case "status": {
      const stacks = hero.statuses[meter.status] ?? 0;
      const status = text.say(`status-${meter.status}`);
      return [text.say("say-stacks", { status, stacks }), text.say("meter-status", { stacks })];
    }
    case "flame": {
      const boost = fight?.kind === "warden" ? 0 : wardenBoost(view, flame);
      const refill = text.say("meter-flame.refill", { energy: meter.refillsAt });
      return [
        text.say("meter-flame", { flame }),
        boost ? text.say("meter-flame.low", { boost }) : refill,
      ];
    }
    case "shield":
      return [text.say("meter-wall", { shield: hero.shield }), ""];
    case "companion": {
      const { health = 0, maxHealth = 0, covers } = companionIn(view, meter.companion) ?? {};
      const companion = text.say(`companion-${meter.companion}`);
      const doing = maxHealth > 0 && health === 0 ? "down" : covers ? "covers" : "bites";
      return [
        text.say("meter-companion", { companion, health, most: maxHealth }),
        text.say("meter-companion.doing", { doing }),
      ];
    }
    case "stolen": {
      const { stolen } = hero.build;
      const next = series(
        text,
        plunderInSight(view).map((skill) => skillName(text, skill)),
      );
      return [
        stolen
          ? text.say("meter-stolen", { skill: skillName(text, stolen) })
          : text.say("meter-stolen.none"),
        next && text.say(stolen ? "meter-stolen.swap" : "meter-stolen.next", { skills: next }),
      ];
    }
  }
}

/** The meter for a screen reader. Empty for a Walker that has none. */
export function meterLine(text: Text, view: View): string {
  const meter = meterOf(view);
  return meter ? facts(...meterWords(text, view, meter)) : "";
}

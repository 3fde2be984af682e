import { braceOf, entry, isMark, rhythmIn, withBonus } from "../../sim/queries.ts";
import type { Move, Rhythm, Skill, Source } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { about, force, inPoints, portion, staggerOf } from "./amounts.ts";
import { moveNamed, rhythmName } from "./foes.ts";
import { describeOperations, predicate } from "./operations.ts";
import { contentOf, type Known, ownerIn, type Voice, voiceOf } from "./phrasing.ts";
import { describeTrait } from "./traits.ts";

/** A stolen move keeps the name that its foe had for it. */
export function skillName(text: Text, id: string): string {
  return text.say(text.has(`skill-${id}`) ? `skill-${id}` : `move-${id}`);
}

export function sourceName(text: Text, { kind, id }: Source): string {
  if (kind === "skill") return skillName(text, id);
  return kind === "move" ? moveNamed(text, id) : text.say(`${kind}-${id}`);
}

function describeHit(voice: Voice, hit: NonNullable<Skill["hit"]>): string {
  const { per, rise = 0, times = 1 } = hit;
  const first = force(voice, hit.percent);
  if (!per) return voice.text.say(hit.all ? "say-hit.all" : "say-hit", { force: first, times });
  return voice.text.say("say-hits-per", {
    ...about(voice, per),
    force: first,
    rise: force(voice, rise),
  });
}

/** What a skill or supply does, and the stance that it sets. Its cost is left to the caller. */
export function describeSkill(text: Text, known: Known, id: string): string[] {
  const {
    hit,
    operations = [],
    blocks,
    counter,
    stance,
    tags,
  } = entry(contentOf(known).skills, id);
  const owner = ownerIn(known);
  const voice = voiceOf(text, owner);
  const { bearer } = voice;
  const raised = (stat: "shield" | "counter", percent: number): number =>
    bearer ? withBonus(bearer, bearer.state.hero, stat, percent) : percent;
  const times = hit?.times ?? 1;
  const standsFor = tags.find((tag) => (tag === "strike" || tag === "brace") && tag !== id);
  return [
    hit && describeHit(voice, hit),
    hit?.stagger &&
      text.say("say-stagger", {
        amount: staggerOf(voice, hit.stagger),
        times: hit.per ? 0 : times,
      }),
    blocks && text.say("say-blocks", { percent: raised("shield", blocks) }),
    describeOperations(text, operations, owner),
    counter && text.say("say-counter", { force: force(voice, raised("counter", counter)) }),
    stance !== "steady" && text.say(`stance-${stance}.rule`),
    standsFor && text.say("say-counts-as", { tag: standsFor }),
  ].filter((line): line is string => !!line);
}

/** A biome's rule, a rank's, a day's twist, a Warden's terms or an elite's mark. */
export function describeRule(text: Text, known: Known, id: string): string[] {
  const content = contentOf(known);
  const { hero = {}, foes = {} } = entry(content.rules, id);
  const view = "state" in known ? known : null;
  const marked = view?.foe ? view : "foe";
  return [
    ...describeTrait(text, hero, view ? { content, state: view.state } : "hero"),
    ...describeTrait(text, foes, isMark(content, id) ? marked : "foes"),
  ];
}

/** The name of the hero's way to brace, for advice to give, or "none". With no hero it is the usual one. */
export function braceName(text: Text, known: Known): string {
  const skill = "state" in known ? braceOf(known) : "brace";
  return skill ? text.say(`skill-${skill}`) : "none";
}

/** How to meet a beam, or a blow that no parry stops. `resolve` is in points, or a share in words. */
export function describeAnswers(
  text: Text,
  known: Known,
  rhythm: Rhythm,
  resolve: number | string,
): string[] {
  const brace = braceName(text, known);
  const damage =
    typeof resolve === "number" ? text.say("points-damage", { amount: resolve }) : resolve;
  const answers = rhythm.unparryable ? "say-resolve" : "say-resolve.parryable";
  return [
    rhythm.blows.some(({ style }) => style === "beam") && text.say("say-beam"),
    resolve
      ? text.say(answers, { brace, damage })
      : rhythm.unparryable && text.say("say-unparryable", { brace }),
  ].filter((line): line is string => !!line);
}

/** A move out of play. With no foe to work from, as in the bestiary, it is told in shares. */
export function describeMove(text: Text, known: Known, move: Move): string[] {
  const owner = "state" in known && known.foe ? known : "foe";
  if (move.intent !== "attack") {
    const warning = move.intent === "charge" ? text.say("say-charge") : "";
    return [warning, describeOperations(text, move.operations, owner)].filter(Boolean);
  }
  const voice = voiceOf(text, owner);
  const rhythm = rhythmIn(contentOf(known), move);
  const resolve =
    move.resolve && inPoints(voice, { of: "maxHealth", percent: move.resolve }, "damage");
  const afflicts = rhythm.unparryable ? "say-afflicts.unparryable" : "say-afflicts";
  return [
    text.say("say-attack", {
      rhythm: rhythmName(text, move),
      force: force(voice, move.percent),
      times: rhythm.blows.length,
    }),
    ...(move.afflicts?.length
      ? [text.say(afflicts, { operations: predicate(voice, move.afflicts) })]
      : []),
    ...describeAnswers(
      text,
      known,
      rhythm,
      typeof resolve === "object" ? portion(voice, resolve, "resolve") : (resolve ?? 0),
    ),
  ];
}

import { entry, type View } from "../../sim/queries.ts";
import type { Content, SkillTag, Trait } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { paragraph } from "./phrasing.ts";
import { describeTrait } from "./traits.ts";

/** A Walker's rule in a line, with whatever it changes in the hero's figures. */
export function describeWalker(text: Text, content: Content, id: string): string {
  const { stats } = entry(content.walkers, id).trait ?? {};
  return paragraph(text, [text.say(`walker-${id}.rule`), ...describeTrait(text, { stats })]);
}

const BASICS: readonly SkillTag[] = ["strike", "brace"];

/** Where a trait speaks of Strike or Brace, which of this Walker's own actions that means. */
export function explainBasics(text: Text, { content, state }: View, trait: Trait): string[] {
  const parts = [...(trait.triggers ?? []).flatMap((it) => it.if ?? []), ...(trait.rewrites ?? [])];
  const named = BASICS.filter((tag) => parts.some((part) => "tag" in part && part.tag === tag));
  const { basics } = entry(content.walkers, state.hero.build.walker);
  return named.flatMap((tag) =>
    basics
      .filter((id) => id !== tag && entry(content.skills, id).tags.includes(tag))
      .map((id) =>
        text.say("say-term", {
          term: text.say(`skill-${id}`),
          meaning: text.say("say-counts-as", { tag }),
        }),
      ),
  );
}

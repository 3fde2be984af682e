import { entry, healthChange, type OutcomePreview } from "../../sim/queries.ts";
import type { Content, Reward } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { describeGains, describeReward } from "./loot.ts";
import { contentOf, type Known, series } from "./phrasing.ts";

/** What a prize, a bounty or a Warden's terms add to a win, as short labels. */
export function describeStake(text: Text, { gains, drops, points }: OutcomePreview): string[] {
  const { health, ...rest } = gains;
  const labels = [
    ...(health > 0 ? [text.say("stake-heals", { health })] : []),
    ...describeGains(text, rest, drops),
    ...(points ? [text.say("stake-points", { points })] : []),
  ];
  return labels.length > 0 ? labels : [text.say("stake-nothing")];
}

/** What a bounty asks, such as "Win by round 2". */
export function describeBounty(text: Text, content: Content, id: string): string {
  const { count, atLeast, atMost = 0 } = entry(content.bounties, id);
  return text.say(`ask-${count}`, { limit: atLeast ?? atMost });
}

function toll(text: Text, known: Known, reward: Reward): string {
  const health = "state" in known && reward.health && healthChange(known, reward.health);
  const labels = health ? describeGains(text, { ...reward, health }) : describeReward(text, reward);
  return series(text, labels);
}

export function describeBend(text: Text, known: Known, id: string): string[] {
  const { sight, reach, staying, crossing } = entry(contentOf(known).bends, id);
  return [
    sight && text.say(sight === "flame" ? "say-sight.flame" : "say-sight", { rows: sight }),
    reach && text.say("say-reach", reach),
    staying && text.say("say-staying", { toll: toll(text, known, staying) }),
    crossing && text.say("say-crossing", { toll: toll(text, known, crossing) }),
  ].filter((line): line is string => !!line);
}

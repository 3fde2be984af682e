import { MOST_COUNTED } from "../fixed.ts";
import { clamp, scale } from "../numbers.ts";
import { fightOf } from "../turn.ts";
import type { Answer, Bout, Challenge, Fought, State } from "../types/index.ts";

/** How a duel went, or null while it goes on. */
export function boutOf(state: State): Bout | null {
  const { phase, hero, tally } = state;
  if (phase.kind !== "ended") return null;
  const { foes, round, perfects } = fightOf({ state });
  const won = phase.outcome === "won";
  const { health, maxHealth } = (!won && foes[0]) || hero;
  return {
    won,
    rounds: Math.min(round, MOST_COUNTED),
    // Only the untouched have 100, and only the fallen 0.
    left: health === maxHealth ? 100 : clamp(scale(health, 100, maxHealth), 1, 99),
    perfects: Math.min(perfects, MOST_COUNTED),
    assisted: tally.widened || tally.untimed,
  };
}

/** Above 0 if the first is better. Of two wins the quicker is, then the less hurt; of two losses, the nearer. */
export function compareBouts(a: Bout, b: Bout): number {
  if (a.won !== b.won) return a.won ? 1 : -1;
  return a.won ? b.rounds - a.rounds || a.left - b.left : b.left - a.left;
}

/** An exchange goes to whoever fells the Warden and matches its mark, and otherwise to its maker. */
function takesExchange({ toBeat }: Challenge, bout: Bout): boolean {
  return bout.won && (!toBeat || compareBouts(bout, toBeat) >= 0);
}

/** What a reply to this challenge says. Its sender is the one who received the challenge. */
export function answerTo(challenge: Challenge, { best, tries }: Fought): Answer {
  const { sender = 0, receiver = 0 } = challenge.answer?.rivalry ?? {};
  const took = takesExchange(challenge, best);
  const counted = (count: number): number => Math.min(count, MOST_COUNTED);
  return {
    to: challenge.manner.name,
    bout: best,
    tries: counted(tries),
    took,
    rivalry: {
      sender: counted(receiver + Number(took)),
      receiver: counted(sender + Number(!took)),
    },
  };
}

import type { DailyRun, Ending, Entrant, Mark } from "../../sim/types/index.ts";
import type { DailyPart } from "./daily-part.ts";

const EMOJI: Readonly<Record<Mark | Ending, string>> = {
  hale: "🟩",
  worn: "🟨",
  spent: "🟥",
  fell: "💀",
  outOfOil: "🕯️",
  won: "👑",
};

function emojiStrip({ rows, ending }: DailyRun): string {
  return [...rows.slice(0, -1).map(({ mark }) => EMOJI[mark]), EMOJI[ending]].join("");
}

export function nameOf(part: DailyPart, { own, name, number }: Entrant): string {
  return own ? part.say("daily-you") : name || part.say("daily-friend", { number });
}

export function endingOf(part: DailyPart, { ending, rows }: DailyRun): string {
  return part.say(`daily-ending-${ending}`, { row: rows.length });
}

export function assistsUsed(part: DailyPart, { widened, untimed }: DailyRun): string[] {
  return [
    ...(widened ? [part.say("daily-widened")] : []),
    ...(untimed ? [part.say("daily-untimed")] : []),
  ];
}

/** The lines that go before the link. With a rival, they are a reply. */
export function messageOf(part: DailyPart, own: Entrant, rival?: Entrant): string[] {
  const { run, score } = own;
  const kind = `${rival ? "reply-" : ""}${run.practice ? "practice" : "counted"}`;
  return [
    part.say("daily-message", { date: part.sayDate(run.date, { dateStyle: "medium" }) }),
    emojiStrip(run),
    part.say(`daily-message.${kind}`, { score: score.total, theirs: rival?.score.total ?? 0 }),
    ...assistsUsed(part, run),
  ];
}

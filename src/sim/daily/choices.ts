import { gradeFor, parryChoices } from "../fight/parry.ts";
import { choicesOf } from "../legal.ts";
import type { Digit } from "../links/digits.ts";
import type { View } from "../turn.ts";
import type { Command, Grade } from "../types/index.ts";

/** Every way to meet a blow, and whether it is with no timing. Only the grade affects what follows. */
const ANSWERS: readonly (readonly [Grade, boolean])[] = [
  ["perfect", false],
  ["parry", false],
  ["guard", false],
  ["miss", false],
  ["perfect", true],
  ["guard", true],
];

export function choiceCount(view: View): number {
  return view.state.phase.kind === "parry" ? ANSWERS.length : choicesOf(view).length;
}

function spelling(command: Command): string {
  return JSON.stringify(command, Object.keys(command).toSorted());
}

/** Which option was taken, out of how many. Null for a command that decides nothing, such as a change of assists. */
export function choiceOf(view: View, command: Command): Digit | null {
  if (command.type === "assist") return null;
  if (command.type === "parry") {
    const [given, { noTiming }] = [gradeFor(view, command), view.state.assists];
    return [
      ANSWERS.findIndex(([grade, untimed]) => grade === given && untimed === noTiming),
      ANSWERS.length,
    ];
  }
  const spelt = choicesOf(view).map(spelling);
  return [spelt.indexOf(spelling(command)), spelt.length];
}

/** The commands that make this choice, or null if none could have. */
export function commandsFor({ content, state }: View, taken: number): Command[] | null {
  if (state.phase.kind !== "parry") {
    const command = choicesOf({ content, state })[taken];
    return command ? [command] : null;
  }
  const [grade, noTiming = false] = ANSWERS[taken] ?? [];
  const assists = { ...state.assists, noTiming };
  const view = { content, state: { ...state, assists } };
  // Where every Parry is a Perfect, a restarted move is still met with a plain one.
  const restarted = { type: "parry", offset: 0, restarted: true } as const;
  const press = [...parryChoices(view), restarted].find((it) => gradeFor(view, it) === grade);
  if (!press) return null;
  return noTiming === state.assists.noTiming ? [press] : [{ type: "assist", assists }, press];
}

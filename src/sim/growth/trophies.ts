import { CARRIED_KEEPSAKES, SPARE_SKILLS } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import type { Handler, View } from "../turn.ts";
import type { Build, CommandOf, Content, Refusal, TrophyKind } from "../types/index.ts";
import { atEase, rebuild } from "./build.ts";
import { sparesInHand, spareSkills } from "./skills.ts";

// A beaten Warden's move or keepsake, and the choice of which of those won are in use.

type Trophy = CommandOf<"trophy">;

const KINDS: readonly TrophyKind[] = ["move", "keepsake"];

/** What this Warden has that the hero has not taken yet. */
export function trophiesOf({ content, state }: View, warden: string): Trophy[] {
  const { trophies } = content.foes[warden] ?? {};
  const { learnt, keepsakes } = state.hero.build;
  const won = { move: learnt, keepsake: keepsakes };
  const open = KINDS.filter((take) => trophies && !won[take].includes(trophies[take]));
  return open.map((take) => ({ type: "trophy", warden, take }));
}

export function withKeepsake(build: Build, id: string): Pick<Build, "keepsakes" | "carried"> {
  const carried = [...build.carried, id].slice(-CARRIED_KEEPSAKES);
  return { keepsakes: [...build.keepsakes, id], carried };
}

/** A new trophy goes straight into use. With no place free, it takes that of the oldest. */
export function withTrophy(content: Content, build: Build, { warden, take }: Trophy): Build {
  const id = entry(content.foes, warden).trophies?.[take];
  if (!id) return build;
  if (take === "move") {
    const spares = [...sparesInHand(content, build), id].slice(-SPARE_SKILLS);
    return { ...build, learnt: [...build.learnt, id], spares };
  }
  return { ...build, ...withKeepsake(build, id) };
}

export const trophy: Handler<Trophy> = {
  refuse(view, { warden, take }) {
    if (!atEase(view)) return "notNow";
    if (!view.state.hero.trophies.includes(warden)) return "noSuchThing";
    return trophiesOf(view, warden).some((it) => it.take === take) ? null : "noSuchThing";
  },
  apply(turn, command) {
    const { hero } = turn.state;
    const { learnt, spares, keepsakes, carried } = withTrophy(turn.content, hero.build, command);
    hero.trophies = hero.trophies.toSpliced(hero.trophies.indexOf(command.warden), 1);
    rebuild(turn, { learnt, spares, keepsakes, carried });
    turn.emit({ type: "trophyTaken", warden: command.warden, take: command.take });
  },
};

function refuseChoice(
  view: View,
  chosen: readonly string[],
  open: readonly string[],
  most: number,
): Refusal | null {
  if (!atEase(view) || !modeOf(view.state).growsHand) return "notNow";
  if (chosen.length > most) return "atMost";
  const isSound = new Set(chosen).size === chosen.length && chosen.every((id) => open.includes(id));
  return isSound ? null : "noSuchThing";
}

export const ready: Handler<CommandOf<"ready">> = {
  refuse: (view, { skills }) =>
    refuseChoice(view, skills, spareSkills(view.content, view.state.hero.build), SPARE_SKILLS),
  apply: (turn, { skills }) => rebuild(turn, { spares: [...skills] }),
};

export const carry: Handler<CommandOf<"carry">> = {
  refuse: (view, { keepsakes }) =>
    refuseChoice(view, keepsakes, view.state.hero.build.keepsakes, CARRIED_KEEPSAKES),
  apply: (turn, { keepsakes }) => rebuild(turn, { carried: [...keepsakes] }),
};

/** For each skill or keepsake that is not in use, the command that brings it in place of the oldest. */
export function swapChoices({ content, state }: View): (CommandOf<"ready"> | CommandOf<"carry">)[] {
  const { build } = state.hero;
  const swaps = (open: readonly string[], used: readonly string[], most: number): string[][] =>
    open.filter((id) => !used.includes(id)).map((id) => [...used, id].slice(-most));
  const hands = swaps(spareSkills(content, build), sparesInHand(content, build), SPARE_SKILLS);
  const loads = swaps(build.keepsakes, build.carried, CARRIED_KEEPSAKES);
  return [
    ...hands.map((skills) => ({ type: "ready", skills }) as const),
    ...loads.map((keepsakes) => ({ type: "carry", keepsakes }) as const),
  ];
}

import { readLinks } from "../links/read.ts";
import type { DailyRun, Entrant, KeptRun, Profile } from "../types/index.ts";
import { fragmentOf } from "./link.ts";
import { rowsPassed, scoreOf } from "./score.ts";

/** In UTF-16 units, as a text field's `maxlength` counts. */
export const LONGEST_NAME = 16;

function runIn(fragment: string | undefined): DailyRun | null {
  const links = readLinks(fragment ?? "");
  const link = typeof links === "string" ? undefined : links[0];
  return link?.kind === "daily" ? link.run : null;
}

/** Clocks can't be trusted, so what happened last is told by a number. */
function nextOrder(entries: readonly { readonly order: number }[]): number {
  return 1 + Math.max(0, ...entries.map(({ order }) => order));
}

function isOwn(profile: Profile, run: DailyRun, fragment: string): boolean {
  if (profile.keptRuns.some((kept) => kept.own && kept.fragment === fragment)) return true;
  const day = profile.days.find(({ date }) => date === run.date);
  // An older day has let its link go, and is known by its score.
  return day?.run
    ? day.run === fragment
    : !run.practice && day?.score === scoreOf(rowsPassed(run)).total;
}

/** Keeps a run whose link was opened, or one of the player's own, as the latest. */
export function withRunKept(profile: Profile, run: DailyRun, played = false): Profile {
  const fragment = fragmentOf(run);
  const order = nextOrder(profile.keptRuns);
  const others = profile.keptRuns.filter((kept) => kept.fragment !== fragment);
  const { first = order } = profile.keptRuns.find((kept) => kept.fragment === fragment) ?? {};
  const own = played || isOwn(profile, run, fragment);
  return { ...profile, keptRuns: [...others, { fragment, own, first, order }] };
}

/** One line of plain text: no controls, nothing that turns the text around it, and not too long. */
export function tidyName(typed: string): string {
  return typed
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .replaceAll(/\p{Bidi_Control}/gu, "")
    .trim()
    .slice(0, LONGEST_NAME)
    .replaceAll(/\p{Cs}/gu, "")
    .trim();
}

export function withFriendNamed(profile: Profile, fragment: string, typed: string): Profile {
  const named = { fragment, name: tidyName(typed), order: nextOrder(profile.friendNames) };
  const others = profile.friendNames.filter((it) => it.fragment !== fragment);
  return { ...profile, friendNames: [...others, named] };
}

/** The runs known for a day, with the one last opened or played at the end. */
export function entrantsOn(profile: Profile, date: string): Entrant[] {
  const counted = profile.days.find((day) => day.date === date)?.run;
  const kept: KeptRun[] = [
    ...(counted ? [{ fragment: counted, own: true, first: 0, order: 0 }] : []),
    ...profile.keptRuns.filter(({ fragment }) => fragment !== counted),
  ];
  const runs = kept
    .filter(({ fragment }) => fragment.includes(`-${date.replaceAll("-", "")}-`))
    .flatMap((entry) => {
      const run = runIn(entry.fragment);
      return run ? { ...entry, run, score: scoreOf(rowsPassed(run)) } : [];
    });
  return runs.map(({ fragment, own, first, run, score }) => {
    const better = runs.filter((it) => !it.run.practice && it.score.total > score.total);
    return {
      run,
      fragment,
      own,
      name: tidyName(profile.friendNames.find((it) => it.fragment === fragment)?.name ?? ""),
      number: 1 + runs.filter((it) => !it.own && it.first < first).length,
      score,
      place: run.practice ? null : better.length + 1,
    };
  });
}

/**
 * First attempts by score, and then practice, in the same order for everyone who has the same links.
 * Of the player's own practice, only the best is shown.
 */
export function tableOf(entrants: readonly Entrant[]): Entrant[] {
  const ranked = entrants.toSorted(
    (a, b) =>
      Number(a.run.practice) - Number(b.run.practice) ||
      b.score.total - a.score.total ||
      (a.fragment < b.fragment ? -1 : 1),
  );
  const isOwnPractice = ({ own, run }: Entrant): boolean => own && run.practice;
  return ranked.filter((it) => !isOwnPractice(it) || it === ranked.find(isOwnPractice));
}

/** The friend whom a result is compared with, and a reply goes to: the one last opened. */
export function rivalAmong(entrants: readonly Entrant[]): Entrant | undefined {
  return entrants.findLast(({ own }) => !own);
}

/** The player's run that counts, or failing that their latest. */
export function ownAmong(entrants: readonly Entrant[]): Entrant | undefined {
  const own = entrants.filter((it) => it.own);
  return own.find(({ run }) => !run.practice) ?? own.at(-1);
}

import { effect } from "@preact/signals-core";
import { listed } from "../text/describe/phrasing.ts";
import type { App } from "./app.ts";

async function announce({ text, notices }: App, earned: readonly string[]): Promise<void> {
  await text.need(["menus", "achievements"]);
  const names = listed(
    text,
    earned.map((id) => text.say(`achievement-${id}`)),
  );
  notices.toast({ text: "earned-achievements", values: { names, count: earned.length } });
}

/** Announces each new achievement. One that appears with no game in play was loaded or imported, so it gets no toast. */
export function announceAchievements(app: App): void {
  const { profile } = app.saves;
  const told = new Set(profile.peek().achievements);
  effect(() => {
    const earned = profile.value.achievements.filter((id) => !told.has(id));
    for (const id of earned) told.add(id);
    if (earned.length > 0 && app.game.peek()) void announce(app, earned);
  });
}

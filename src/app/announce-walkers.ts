import { effect } from "@preact/signals-core";
import { content } from "../content/index.ts";
import { openWalkers } from "../sim/pilgrimage/unlocks.ts";
import type { App } from "./app.ts";

async function announce({ text, notices }: App, walker: string): Promise<void> {
  await text.need(["nights", "walkers"]);
  notices.toast({ text: "walker-opened", values: { name: text.say(`walker-${walker}`) } });
}

/** Tells of a Walker that opens in play. A Pilgrimage's own result does that. */
export function announceWalkers(app: App): void {
  let known: readonly string[] | undefined;
  effect(() => {
    const open = openWalkers(content, app.saves.profile.value);
    const game = app.game.value;
    const opened = open.filter((walker) => known && !known.includes(walker));
    known = game && !game.mode.hasCrossroads ? open : undefined;
    if (known) for (const walker of opened) void announce(app, walker);
  });
}

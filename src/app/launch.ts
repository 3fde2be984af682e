import { effect } from "@preact/signals-core";
import { deepRendered } from "../ui/deep.ts";
import "../ui/parts/toast-rack.ts";
import { announceAchievements } from "./achievements.ts";
import type { App } from "./app.ts";
import { collectPrize } from "./demo/prize.ts";
import { startDevices } from "./devices.ts";
import { lull } from "./duel/lull.ts";
import { moveToRoot, PAGE } from "./page.ts";
import { suggestInstall } from "./suggest-install.ts";
import { until } from "./until.ts";

/** Starting the stage is long work, so the screen that an early press leads to is drawn before it. */
async function pressAnswered({ flow }: App): Promise<void> {
  // An empty sequence ends after those that were asked for before it.
  await flow.run([]);
  await deepRendered(document.body);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The duel's page shows a shape in the dark until the stage has drawn the real one. */
async function revealWarden(app: App): Promise<void> {
  await (await app.stage()).drawn();
  const shape = document.getElementById("looming");
  void shape?.animate({ opacity: 0 }, 300).finished.then(() => shape.remove());
}

/** Starts everything that the first screen can do without, most urgent first. */
export async function finishLaunch(app: App): Promise<void> {
  startDevices(app);
  announceAchievements(app);
  effect(() => {
    const inSlot = app.game.value?.mode.saved === "inSlot";
    if (inSlot || app.flow.top.value?.id === "title") moveToRoot();
  });
  await pressAnswered(app);
  await app.stage();
  await until(() => !app.layout.stageBlank.value && app.flow.top.value?.id !== "demo_countdown");
  if (PAGE === "duel") await revealWarden(app);
  await app.sound();
  if (PAGE === "duel") await lull(app);
  (await import("./updates.ts")).startUpdates(app);
  suggestInstall(app);
  await collectPrize(app);
  if (PAGE !== "game") return;
  await (await import("./news.ts")).announceNews(app);
  await app.saves.changeProfile((profile) => ({ ...profile, launches: profile.launches + 1 }));
}

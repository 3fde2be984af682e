import { computed, signal } from "@preact/signals-core";
import { type Stage, startStage } from "../stage/stage.ts";
import type { App } from "./app.ts";
import { PAGE } from "./page.ts";

export async function raiseStage(app: App): Promise<Stage> {
  const { clock, settings, layout, game, saves, content } = app;
  const host = document.getElementById("stage");
  if (!host) throw new Error("The page has no stage.");
  // Separate signals, so that `look` changes only with the build or the skin, and not with every save.
  const build = computed(() => saves.current.value?.build ?? null);
  const skin = computed(() => saves.profile.value.skin);
  const look = computed(() => ({ build: build.value, skin: skin.value }));
  // The duel's page hides the stage until its Warden is painted, and frames drawn meanwhile would only delay that.
  const looming = signal(PAGE === "duel");
  const covered = computed(
    () => looming.value || (app.flow.top.value?.id ?? "demo_countdown") === "demo_countdown",
  );
  const stage = await startStage({ host, covered, clock, settings, layout, game, look, content });
  if (looming.peek()) void stage.drawn().finally(() => (looming.value = false));
  return stage;
}

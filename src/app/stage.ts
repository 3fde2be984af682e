import { computed, signal } from "@preact/signals-core";
import { openRenderer } from "../stage/render/open-renderer.ts";
import { biomeArt } from "../stage/scenery/land.ts";
import { type Stage, startStage } from "../stage/stage.ts";
import type { App } from "./app.ts";
import { PAGE } from "./page.ts";
import { until } from "./until.ts";

export async function raiseStage(app: App): Promise<Stage> {
  const { clock, settings, layout, game, saves, content } = app;
  const host = document.getElementById("stage");
  if (!host) throw new Error("The page has no stage.");
  // Separate signals, so that `look` changes only with the build or the skin, and not with every save.
  const build = computed(() => saves.current.value?.build ?? null);
  const skin = computed(() => saves.profile.value.skin);
  const look = computed(() => ({ build: build.value, skin: skin.value }));
  // The duel's page hides the stage until its Warden is painted, and frames drawn meanwhile would only delay that.
  const opensWhole = PAGE === "duel";
  const looming = signal(opensWhole);
  const covered = computed(
    () => looming.value || (app.flow.top.value?.id ?? "demo_countdown") === "demo_countdown",
  );
  // The land of a game that has begun is fetched while the renderer opens.
  const biome = game.peek()?.shown.peek().leg.biome;
  const [, renderer] = await Promise.all([biome && biomeArt(biome), openRenderer()]);
  // Until the link has been read, the stage would take itself to be the title's, and paint that land.
  if (PAGE === "duel") await until(() => !!app.flow.top.value);
  const setup = { host, covered, opensWhole, clock, settings, layout, game, look, content };
  const stage = startStage(setup, renderer);
  if (opensWhole) void stage.drawn().finally(() => (looming.value = false));
  return stage;
}

import { signal } from "@preact/signals-core";
import type { App } from "./app/app.ts";
import { catchCrashes } from "./app/crashes.ts";
import { chosenLanguage } from "./app/language.ts";
import { finishLaunch } from "./app/launch.ts";
import { PAGE } from "./app/page.ts";
import { startSaving } from "./app/saving.ts";
import { followLanguage } from "./app/speak.ts";
import { Flow } from "./flow/flow.ts";
import config from "./flow/screens.json";
import type { FlowConfig } from "./flow/screens.ts";
import { Installer } from "./platform/install.ts";
import { Clock } from "./play/clock.ts";
import { Layout } from "./play/layout.ts";
import { Settings } from "./settings/settings.ts";
import { bundledWords } from "./text/bundled.ts";
import { Text } from "./text/text.ts";
import { loadScreen, RUN_WORDS } from "./ui/load-screen.ts";
import { Notices } from "./ui/notices.ts";
import { mountScreens } from "./ui/screen-stack.ts";
import { pressEnded } from "./ui/title/take-over.ts";

// The app's entry, which src/boot/boot.ts fetches. What the title can do without comes by `import()`.

function once<Made>(make: () => Promise<Made>): () => Promise<Made> {
  let made: Promise<Made> | undefined;
  return () => (made ??= make());
}

const debug = new URLSearchParams(location.search).get("debug");
const settings = new Settings();
const saving = startSaving(() => app);
const text = new Text(bundledWords, chosenLanguage(settings));
const installer = new Installer();
const notices = new Notices();
const menus = (): Promise<typeof import("./app/menus.ts")> => import("./app/menus.ts");
const links = (): Promise<typeof import("./app/links.ts")> => import("./app/links.ts");

const flow = new Flow(config as unknown as FlowConfig, {
  effects: {
    ...saving.effects,
    show_toast: ({ text: id = "" }) => notices.toast({ text: id }),
    quit_app: async () => (await menus()).quit(app),
    show_result: (): Promise<void> =>
      flow.show(flow.resultScreen(app.game.peek()?.state.peek().mode)),
    start_practice: async (_, foe) => (await menus()).practise(app, String(foe)),
    make_warden: async () => (await app.maker()).begin(),
    leave_maker: async () => (await app.maker()).leave(),
  },
  conditions: {
    ...saving.conditions,
    can_install: () => installer.route.value !== null,
    has_slot: () => app.game.value?.mode.saved === "inSlot",
    has_map: () => !!app.game.value?.mode.followsRoute && !app.game.value.watched,
    has_ways: () => !!app.game.value?.state.peek().chronicle,
    is_trial: () => !!app.game.value && app.game.value === app.trial.value,
    is_drill() {
      const game = app.game.value;
      return !!game?.mode.endsWith("monster", { content: game.content, state: game.state.peek() });
    },
  },
  prepare: (screen) =>
    loadScreen(screen, text, screen.id === "game" && app.game.peek()?.mode.simplified),
  report: (error) => reportError(error),
});

const app: App = {
  flow,
  text,
  settings,
  notices,
  saves: saving.saves,
  install: {
    route: installer.route,
    prompt: () => installer.prompt(),
  },
  layout: new Layout(),
  clock: new Clock(debug === "manual"),
  game: signal(null),
  trial: signal(null),
  readyOffline: signal(false),
  content: async () => (await import("./content/index.ts")).content,
  stage: once(async () => (await import("./app/stage.ts")).raiseStage(app)),
  gallery: async () => (await app.stage()).gallery,
  graphics: async () => (await app.stage()).graphics(),
  sound: once(async () => (await import("./app/sound.ts")).startSoundAndVibration(app)),
  ending: async (cast) => (await import("./app/ending.ts")).openEnding(app, cast),
  daily: once(async () => (await import("./app/daily/controller.ts")).openDailyController(app)),
  pilgrimage: once(async () => (await import("./app/pilgrimage.ts")).openPilgrimageController(app)),
  demo: once(async () => (await import("./app/demo/controller.ts")).openDemoController(app)),
  duel: once(async () => new (await import("./app/duel/controller.ts")).Duels(app)),
  maker: once(async () => {
    const [{ Maker }, duel] = await Promise.all([import("./app/maker.ts"), app.duel()]);
    return new Maker(app, duel);
  }),
  openLinks: async (pasted) => (await links()).openLinks(app, pasted),
};

async function start(): Promise<void> {
  catchCrashes(app);
  // Tests and tools drive the game whether or not it has been drawn.
  app.layout.stageBlank.value = debug === null;
  const opening = saving.open();
  const speaking = followLanguage(app);
  if (debug !== null) (await import("./app/debug.ts")).exposeDebug(app);
  // The stage takes longest to get ready, so these pages fetch it first, and it works while the rest arrives.
  if (PAGE === "demo" || PAGE === "duel") void app.stage();
  await Promise.all([opening, speaking]);
  if (PAGE === "game") void text.need(RUN_WORDS);
  await pressEnded();
  mountScreens(app);
  const isLinked = location.hash.length > 1;
  // The title is in the page already, and gives way to a link only once it has been taken over.
  const waitsForLink = isLinked && PAGE !== "game";
  const linked = waitsForLink && (await (await links()).takeAddress(app));
  if (linked) document.getElementById("countdown")?.remove();
  await flow.show(linked || flow.firstScreen(PAGE));
  const followAddress = async (): Promise<void> => (await links()).followAddress(app);
  addEventListener("hashchange", () => void followAddress());
  if (isLinked && !waitsForLink) void followAddress();
  // A new task, so that the screen is drawn before the rest of the launch runs.
  await new Promise((resolve) => setTimeout(resolve));
  await finishLaunch(app);
}

void start();

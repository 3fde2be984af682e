import { effect, signal } from "@preact/signals-core";
import type { App } from "./app/app.ts";
import { startSaving } from "./app/saving.ts";
import { Flow } from "./flow/flow.ts";
import book from "./flow/screens.json";
import type { ScreenBook } from "./flow/screens.ts";
import { Installer } from "./platform/install.ts";
import { Clock } from "./play/clock.ts";
import { Layout } from "./play/layout.ts";
import { Settings } from "./settings/settings.ts";
import type { Mode } from "./sim/types/index.ts";
import { bundledWords } from "./text/bundled.ts";
import { type Language, preferredLanguage, Text } from "./text/text.ts";
import { loadFonts } from "./ui/fonts.ts";
import { loadScreen } from "./ui/load-screen.ts";
import { Notices } from "./ui/notices.ts";
import { mountScreens } from "./ui/screen-stack.ts";

const debug = new URLSearchParams(location.search).get("debug");
const settings = new Settings();
const saving = startSaving(() => app);

function chosenLanguage(): Language {
  const { language } = settings.values.value;
  return language === "auto" ? preferredLanguage(navigator.languages) : language;
}

const text = new Text(bundledWords, chosenLanguage());
const inMode = (kind: Mode["kind"]): boolean => app.game.value?.state.peek().mode.kind === kind;
const installer = new Installer();
const notices = new Notices();
const flow = new Flow(book as unknown as ScreenBook, {
  effects: {
    ...saving.effects,
    show_toast: ({ text: id = "" }) => notices.toast({ text: id }),
    quit_app: () => window.close(),
  },
  conditions: {
    ...saving.conditions,
    can_install: () => installer.route.value !== null,
    in_journey: () => inMode("journey"),
    in_practice: () => inMode("practice"),
    in_demo: () => inMode("demo"),
    in_daily: () => inMode("daily"),
  },
  prepare: (screen) => loadScreen(screen, text),
  report: (error) => reportError(error),
});

const app: App = {
  flow,
  text,
  settings,
  notices,
  saves: saving.saves,
  layout: new Layout(),
  clock: new Clock(debug === "manual"),
  game: signal(null),
  readyOffline: signal(false),
  content: async () => (await import("./content/index.ts")).content,
  gallery: () => Promise.reject(new Error("The stage has not started.")),
};

async function start(): Promise<void> {
  effect(() => void text.speak(chosenLanguage()));
  if (debug !== null) (await import("./app/debug.ts")).exposeDebug(app);
  mountScreens(app);
  await saving.opened;
  await flow.show(flow.book.starting_screen);
  loadFonts();
  (await import("./app/devices.ts")).startDevices(app);
  (await import("./app/sound.ts")).startSoundAndVibration(app);
}

void start();

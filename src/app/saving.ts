import { Halt, type World } from "../flow/flow.ts";
import { SAVE_SLOTS } from "../save/format.ts";
import { readRaw } from "../save/raw-read.ts";
import type { SaveStore } from "../save/save-store.ts";
import { Summary, SUMMARY_KEYS } from "../save/summary.ts";
import type { Road } from "../sim/types/index.ts";
import type { Saves } from "../ui/saves.ts";
import type { App } from "./app.ts";
import type { Runs } from "./runs.ts";

/** Saving as the app's own parts see it. */
export interface AppSaves extends Saves {
  manager(): Promise<SaveStore>;
  runs(): Promise<Runs>;
}

export interface Saving {
  readonly saves: AppSaves;
  /** Reads the summary. Settles when storage has answered, or has had long enough to. */
  open(): Promise<void>;
  readonly effects: Pick<
    World["effects"],
    | "new_game"
    | "offer_walkers"
    | "new_game_as"
    | "play_pilgrimage"
    | "load_state"
    | "continue"
    | "take_over"
    | "play_mode"
    | "save_state"
    | "reset_world"
  >;
  readonly conditions: World["conditions"];
}

/** Milliseconds that the title waits for storage. What comes later is shown when it comes. */
const TITLE_WAIT = 1500;

/** All of saving that the title needs. The store needs the rules and content, so it loads on first use. */
export function startSaving(app: () => App): Saving {
  const summary = new Summary();
  let loading: Promise<Runs> | undefined;
  let loaded = false;
  const runs = (): Promise<Runs> =>
    (loading ??= import("./runs.ts").then(({ Runs }) => {
      loaded = true;
      return new Runs(app(), summary);
    }));
  const manager = async (): Promise<SaveStore> => (await runs()).store;

  async function readSummary(): Promise<void> {
    const records = await readRaw(SUMMARY_KEYS).catch(() => new Map());
    // Once the store has loaded, what it shows may be newer than these records.
    if (!loaded && !summary.showRaw(records)) void runs();
  }

  let opened: Promise<void> | undefined;
  const open = (): Promise<void> =>
    (opened ??= Promise.race([
      readSummary(),
      new Promise<void>((resolve) => setTimeout(resolve, TITLE_WAIT)),
    ]));
  const hasSave = (): boolean => summary.slots.value.size > 0;

  return {
    saves: {
      latest: summary.latest,
      current: summary.current,
      profile: summary.profile,
      unsaved: summary.unsaved,
      async changeProfile(change) {
        await (await manager()).changeProfile(change);
      },
      manager,
      runs,
    },
    open,
    effects: {
      new_game: async ({ walker }, slot) => (await runs()).newGame(slot, walker),
      offer_walkers: async ({ to = "" }, slot) => (await runs()).offerWalkers(slot, to),
      new_game_as: async (_, walker) => (await runs()).newGameAs(String(walker)),
      play_pilgrimage: async (_, road) => (await runs()).playPilgrimage(road as Road | undefined),
      load_state: async (_, slot) => (await runs()).loadGame(slot),
      continue: async () => (await runs()).continueCurrent(),
      take_over: async () => (await runs()).takeOver(),
      play_mode: async ({ mode = "", walker }, start) =>
        (await runs()).playMode(mode, walker, start instanceof Object ? start : undefined),
      async save_state() {
        if (!(await (await manager()).flushOrWarn())) throw new Halt();
      },
      reset_world: () => void (app().game.value = null),
    },
    conditions: {
      has_save: hasSave,
      can_continue: () => hasSave() || summary.underWay.value.size > 0,
      has_free_slot: () => summary.slots.value.size < SAVE_SLOTS.length,
    },
  };
}

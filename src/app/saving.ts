import { Halt, type World } from "../flow/flow.ts";
import { isSealed, type ProfileRecord, type RunRecord, SLOTS } from "../save/format.ts";
import { glance } from "../save/glance.ts";
import type { Saves } from "../ui/saves.ts";
import type { App } from "./app.ts";
import { cardOf, filled, latest, profile, showCards, unsaved } from "./saved.ts";

export interface Saving {
  readonly saves: Saves;
  /** Takes the first look at storage. Settles when it has answered, or has had long enough to. */
  open(): Promise<void>;
  readonly effects: Pick<
    World["effects"],
    "new_game" | "load_state" | "save_state" | "reset_world"
  >;
  readonly conditions: World["conditions"];
}

/** Milliseconds that the title waits for storage. What comes later is shown when it comes. */
const PATIENCE = 1500;

/** All of saving that the title needs. The rest loads on first use. */
export function startSaving(app: () => App): Saving {
  // Once a run has been opened, what the page holds may be newer than anything a glance finds.
  let played = false;
  const runs = (): Promise<typeof import("./runs.ts")> => ((played = true), import("./runs.ts"));
  let ledger: Promise<typeof import("./ledger.ts")> | undefined;

  const changeProfile: Saves["changeProfile"] = async (change) => {
    await (await (ledger ??= import("./ledger.ts"))).ledgerOf(app()).change(change);
  };

  /** Sealed records are shown as they are. Any other waits for the full reader. */
  async function look(): Promise<void> {
    const [kept, ...records] = await glance().catch(() => []);
    if (isSealed(kept) && !ledger && !played) profile.value = (kept as ProfileRecord).profile;
    // A change that changes nothing still has the ledger read, and if need be repair, the profile.
    else if (kept !== undefined) void changeProfile((same) => same);
    const slots = SLOTS.filter((slot) => records[slot - 1] !== undefined);
    const good = slots.filter((slot) => isSealed(records[slot - 1]));
    if (!played)
      showCards(
        good.map((slot) => cardOf(slot, records[slot - 1] as RunRecord)),
        slots,
      );
    if (played || good.length < slots.length)
      void import("./survey.ts").then((it) => it.lookCloser(app()));
  }

  let opened: Promise<void> | undefined;
  const open = (): Promise<void> =>
    (opened ??= Promise.race([
      look(),
      new Promise<void>((resolve) => setTimeout(resolve, PATIENCE)),
    ]));
  const hasSave = (): boolean => filled.value.length > 0;

  async function newGame(slot: unknown): Promise<void> {
    const knewOfSave = hasSave();
    await open();
    // It was asked for before the title could offer Continue, so the player chooses again.
    if (hasSave() && !knewOfSave) throw new Halt();
    await (await runs()).newGame(app(), slot);
  }

  // Another tab may have played meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !app().game.peek()) void look();
  });

  return {
    saves: {
      latest,
      profile,
      unsaved,
      changeProfile,
      shelf: async () => (await import("./shelf.ts")).shelfOf(app()),
    },
    open,
    effects: {
      new_game: (_, slot) => newGame(slot),
      load_state: async (_, slot) => (await runs()).loadGame(app(), slot),
      save_state: async () => (await (ledger ??= import("./ledger.ts"))).saveNow(app()),
      reset_world: () => void (app().game.value = null),
    },
    conditions: {
      has_save: hasSave,
      has_free_slot: () => filled.value.length < SLOTS.length,
    },
  };
}

import { signal } from "@preact/signals-core";
import type { World } from "../flow/flow.ts";
import { NEW_PROFILE } from "../sim/profile.ts";
import type { Saves } from "../ui/saves.ts";
import type { App } from "./app.ts";

export interface Saving {
  readonly saves: Saves;
  /** Settles when the title may be shown. */
  readonly opened: Promise<void>;
  readonly effects: Pick<
    World["effects"],
    "new_game" | "load_state" | "save_state" | "reset_world"
  >;
  readonly conditions: World["conditions"];
}

export function startSaving(app: () => App): Saving {
  const profile = signal(NEW_PROFILE);
  const begin = async (): Promise<void> => {
    const [{ seat }, { newJourney }] = await Promise.all([
      import("./table.ts"),
      import("../sim/begin.ts"),
    ]);
    const seed = new URLSearchParams(location.search).get("seed") ?? crypto.randomUUID();
    seat(app(), { state: newJourney(await app().content(), seed) });
  };
  return {
    saves: {
      latest: signal(null),
      profile,
      changeProfile: async (change) => void (profile.value = change(profile.value)),
    },
    opened: Promise.resolve(),
    effects: {
      new_game: begin,
      load_state: begin,
      save_state() {},
      reset_world: () => void (app().game.value = null),
    },
    conditions: { has_save: () => false, has_free_slot: () => true },
  };
}

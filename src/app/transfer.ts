import { content } from "../content/index.ts";
import { type Cause, MOST_BYTES } from "../save/code.ts";
import type { Place } from "../save/format.ts";
import { readUndo, storeImport, storeUndo } from "../save/importing.ts";
import { pack, planMoves, travelling, unpack } from "../save/parcel.ts";
import { Declined, type Offer, type Shelf } from "../ui/saves.ts";
import type { App } from "./app.ts";
import { ledgerOf } from "./ledger.ts";
import { vacate } from "./runs.ts";
import { cardOf, profile } from "./saved.ts";
import { sittingAt } from "./sittings.ts";
import { readPlaces, survey } from "./survey.ts";

async function decline(app: App, cause: Cause | "storage"): Promise<never> {
  await app.text.need(["shelf"]);
  throw new Declined(app.text.say(`declined-${cause}`));
}

/** Stores something in these places, then ends any play of what was there and shows what is there now. */
export async function rearrange(
  app: App,
  places: readonly Place[],
  store: () => Promise<void>,
): Promise<void> {
  const ledger = ledgerOf(app);
  await ledger.flush();
  // Progress that is only in memory has no earlier copy, so nothing may replace it.
  if (places.some((place) => sittingAt(place)?.hasUnwritten)) return decline(app, "storage");
  await store().catch(() => decline(app, "storage"));
  await vacate(app, places);
  await Promise.all([ledger.refresh(), survey()]);
}

/** Every run that can be opened, saved or not, with the profile and the settings. */
export async function exportCode(app: App): Promise<string> {
  await ledgerOf(app).refresh();
  const runs = [...(await readPlaces())].flatMap(([place, reading]) =>
    "state" in reading ? [[place, reading] as const] : [],
  );
  return pack({
    runs: new Map(runs),
    profile: profile.peek(),
    settings: travelling(app.settings.values.peek()),
  });
}

export async function examine(app: App, given: string | Blob): Promise<Offer> {
  if (given instanceof Blob && given.size > MOST_BYTES) return decline(app, "tooBig");
  const text = given instanceof Blob ? await given.text().catch(() => "") : given;
  const parcel = await unpack(content, text);
  if (typeof parcel === "string") return decline(app, parcel);
  const held = await readPlaces();
  if ([...held.values()].every(({ status }) => status === "unreadable"))
    return decline(app, "storage");
  const moves = planMoves(parcel.runs, held);
  return {
    profile: parcel.profile,
    journeys: moves.flatMap(({ run, to = 0, over }) =>
      to === "daily" ? [] : { card: cardOf(to, run), over: over ? cardOf(to, over) : null },
    ),
    async accept() {
      const settings = travelling(app.settings.values.peek());
      const places = moves.flatMap(({ to }) => to ?? []);
      await rearrange(app, places, () => storeImport(content, moves, parcel.profile, settings));
      app.settings.change(parcel.settings);
    },
  };
}

/** A refusal rejects with the message that the player would see. */
export async function importCode(app: App, text: string): Promise<void> {
  await (await examine(app, text)).accept();
}

export async function lastImport(app: App): ReturnType<Shelf["lastImport"]> {
  const last = await readUndo();
  return (
    last && {
      at: last.at,
      async undo() {
        await rearrange(
          app,
          last.runs.map(([place]) => place),
          () => storeUndo(content, last),
        );
        app.settings.change(last.settings);
      },
    }
  );
}

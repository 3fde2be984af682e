import { content } from "../content/index.ts";
import { copiesAt, recordOf, replaceRun } from "../save/copies.ts";
import { listAt, transact } from "../save/database.ts";
import { SLOTS } from "../save/format.ts";
import { planMoves } from "../save/parcel.ts";
import { readRun } from "../save/read-run.ts";
import type { EarlierCopy, Shelf } from "../ui/saves.ts";
import type { App } from "./app.ts";
import { ledgerOf } from "./ledger.ts";
import { cardOf } from "./saved.ts";
import { readPlaces, survey } from "./survey.ts";
import { examine, exportCode, lastImport, rearrange } from "./transfer.ts";

function put(app: App, slot: number, record: unknown): Promise<void> {
  return rearrange(app, [slot], () =>
    transact((store) => replaceRun(store, content, slot, record)),
  );
}

async function copies(app: App): Promise<EarlierCopy[]> {
  const held = await readPlaces();
  const lists = await transact(
    (store) => Promise.all(SLOTS.map((slot) => copiesAt(store, slot))),
    "readonly",
  ).catch(() => []);
  const found = SLOTS.flatMap((from, index) =>
    (lists[index] ?? []).flatMap((stored): EarlierCopy[] => {
      const run = readRun(content, from, stored);
      if (!("state" in run)) return [];
      // Unlike an import, a copy may replace its own slot's damaged save: that is what it is for.
      const broken = held.get(from)?.status === "damaged";
      const [move] = planMoves(
        new Map([[from, run]]),
        broken ? new Map([...held, [from, { status: "empty" }]]) : held,
      );
      const slot = Number(move?.to);
      if (!move?.to || JSON.stringify(move.over?.state) === JSON.stringify(run.state)) return [];
      const over = move.over ? cardOf(slot, move.over) : null;
      return [{ card: cardOf(slot, run), over, restore: () => put(app, slot, recordOf(run, "")) }];
    }),
  );
  return found.toSorted((a, b) => b.card.savedAt - a.card.savedAt);
}

async function originals(): Promise<string | null> {
  try {
    const aside = await transact((store) => listAt(store, "aside"), "readonly");
    return aside.length > 0 ? JSON.stringify(aside) : null;
  } catch {
    return null;
  }
}

export function shelfOf(app: App): Shelf {
  return {
    async slots() {
      await ledgerOf(app).flush();
      app.notices.dismiss("saving-refused");
      return (await survey()).map(({ slot, reading }) =>
        "state" in reading
          ? { slot, status: reading.status, card: cardOf(slot, reading) }
          : { slot, status: reading.status },
      );
    },
    remove: (slot) => put(app, slot, undefined),
    copies: () => copies(app),
    originals,
    exportCode: () => exportCode(app),
    examine: (given) => examine(app, given),
    lastImport: () => lastImport(app),
  };
}

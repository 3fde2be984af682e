// The sheets of the Walkers: who they are, what they wear, and what they do.

import { content } from "../../src/content/index.ts";
import { SKINS } from "../../src/look/skins.ts";
import type { Portrait } from "../../src/play/gallery.ts";
import type { Photographer } from "./photographer.ts";
import { type ContactSheet, PHONE, restage, strip } from "./sheet.ts";

const walkers = Object.keys(content.walkers);

/** A row of portraits for each list, at the height given with it. */
function portraits(rows: readonly (readonly [height: number, Portrait[]])[]): ContactSheet {
  return {
    size: [1980, rows.reduce((sum, [height]) => sum + height, 0)],
    columns: 1,
    async take(photographer) {
      await photographer.page.evaluate(async (given) => {
        const gallery = await wardenroad.app.gallery();
        const wall = document.body.appendChild(document.createElement("div"));
        wall.style.cssText = "position:fixed;inset:0;z-index:99;background:#f6ecd6;line-height:0";
        for (const [height, row] of given)
          for (const portrait of row) {
            const size = { width: innerWidth / row.length, height };
            const canvas = wall.appendChild(Object.assign(document.createElement("canvas"), size));
            await gallery.walker(canvas, portrait);
          }
      }, rows);
      await photographer.shoot(walkers.join(", "));
    },
  };
}

function inSet(walker: string, set: string): Portrait {
  const pieces = Object.entries(content.bases).filter(([, base]) => base.set === set);
  const gear = Object.fromEntries(pieces.map(([base, { slot }]) => [slot, { base }]));
  return { walker, build: { walker, gear } };
}

async function shootBasic(
  photographer: Photographer,
  walker: string,
  skill: string,
): Promise<void> {
  await photographer.stage({ walker, biome: "duskvale", foes: ["stump-troll"] });
  await restage(photographer, ({ hero }) => {
    // Whatever a basic action spends, there is some to spend.
    const { meter } = content.walkers[walker] ?? {};
    if (meter?.shows === "status") hero.statuses = { [meter.status]: 4 };
    if (meter?.shows === "shield") hero.shield = hero.maxHealth;
  });
  await photographer.page.evaluate(
    (id) => wardenroad.play({ type: "act", skill: id, target: 1 }),
    skill,
  );
  await strip(photographer, [380]);
}

export const WALKER_SHEETS: Readonly<Record<string, ContactSheet>> = {
  walkers: portraits([
    [400, walkers.map((walker) => ({ walker }))],
    [64, walkers.map((walker) => ({ walker, flat: true, ground: 1, tall: 1 }))],
  ]),
  "walker-gear": portraits([
    ...Object.keys(content.sets).map(
      (set) => [240, walkers.map((id) => inSet(id, set))] as [number, Portrait[]],
    ),
    ...SKINS.map(
      (skin) => [240, walkers.map((walker) => ({ walker, skin }))] as [number, Portrait[]],
    ),
  ]),
  "walker-play": {
    size: PHONE,
    columns: 9,
    async take(photographer) {
      for (const [walker, { basics }] of Object.entries(content.walkers)) {
        await photographer.stage({ walker, biome: "duskvale" });
        await photographer.shoot(walker);
        for (const skill of basics) await shootBasic(photographer, walker, skill);
      }
    },
  },
};

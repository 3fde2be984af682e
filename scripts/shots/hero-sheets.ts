import { numbering } from "../../src/content/duel/numbering.ts";
import { readyMade } from "../../src/content/duel/ready-made.ts";
import { content } from "../../src/content/index.ts";
import { namedDie } from "../../src/sim/dice.ts";
import { newDuel } from "../../src/sim/duel/begin.ts";
import { randomManner } from "../../src/sim/duel/draft.ts";
import { fairRhythm } from "../../src/sim/duel/rhythm.ts";
import { nth } from "../../src/sim/lookup.ts";
import type { Rhythm } from "../../src/sim/types/index.ts";
import { type Hero, HEROES } from "./heroes.ts";
import type { Photographer } from "./photographer.ts";
import { type ContactSheet, PHONE, playFirst, restage, stepToWindUp, strip } from "./sheet.ts";

/** Stands on the road before a hero who is a Warden. */
async function approach({ page }: Photographer, hero: Hero, rhythm?: Rhythm): Promise<void> {
  const manner = randomManner(namedDie(hero.land.biome), numbering, readyMade);
  const state = newDuel(content, {
    ...hero,
    manner: rhythm ? { ...manner, rhythms: [rhythm, rhythm, rhythm] } : manner,
    toBeat: null,
    answer: null,
  });
  await page.evaluate(async (given) => {
    await wardenroad.app.text.need(["wardens"]);
    await wardenroad.load(given);
  }, state);
}

async function meet(photographer: Photographer, hero: Hero, rhythm?: Rhythm): Promise<void> {
  await approach(photographer, hero, rhythm);
  await photographer.page.evaluate(() => wardenroad.dispatch({ type: "lane", lane: 1 }));
  await restage(photographer, () => {});
}

export const HERO_SHEETS: Readonly<Record<string, ContactSheet>> = {
  // Each hero stands after the real Wardens of its land.
  "heroes-as-wardens": {
    size: PHONE,
    columns: 8,
    async take(photographer) {
      for (const hero of HEROES) {
        for (const stretch of content.route.filter(({ biome }) => biome === hero.land.biome)) {
          await photographer.stage({ ...stretch, foes: [stretch.warden] });
          await photographer.shoot(stretch.warden);
        }
        await meet(photographer, hero);
        await photographer.shoot(`a ${hero.likeness.walker}`);
      }
    },
  },
  "hero-as-warden": {
    size: PHONE,
    columns: 8,
    async take(photographer) {
      const hero = nth(HEROES, 0);
      await approach(photographer, hero);
      await photographer.step(1500);
      await photographer.shoot("on the road");
      await playFirst(photographer, "lane");
      await strip(photographer, [700, 1100, 1300, 1500, 1700, 2000, 3200]);
      for (const style of ["plain", "held", "feint", "beam"] as const) {
        await meet(photographer, hero, fairRhythm([{ after: 0, style }]));
        await playFirst(photographer, "act");
        const lead = await stepToWindUp(photographer);
        await strip(photographer, [lead - 630, lead - 350, lead - 100, lead + 20]);
      }
      await meet(photographer, hero);
      await restage(photographer, ({ fight }) =>
        fight?.foes.forEach((foe) => Object.assign(foe, { phase: 1, health: 1 })),
      );
      await photographer.shoot("second phase");
      await playFirst(photographer, "act");
      await strip(photographer, [400, 700, 1000, 1300, 1600, 1900, 2400]);
    },
  },
};

// The sheets for what a journey brings later: beams, finishers, Wardens' moves, cascades and bends.

import { content } from "../../src/content/index.ts";
import { rhythmIn } from "../../src/sim/queries.ts";
import type { Encounter, Stakes, State } from "../../src/sim/types/index.ts";
import type { Photographer } from "./photographer.ts";
import { type ContactSheet, PHONE, playFirst, restage, stepToWindUp, strip } from "./sheet.ts";

const { route, foes, biomes, boons } = content;

function sheet(columns: number, take: ContactSheet["take"]): ContactSheet {
  return { size: PHONE, columns, take };
}

/** Gives the hero all the energy that a skill needs, and the foes health enough to stand it. */
function prepare({ fight }: State): void {
  if (!fight) return;
  fight.energy = 10;
  for (const foe of fight.foes) foe.health = foe.maxHealth = foe.poise = 99_999;
}

async function faceMove(photographer: Photographer, warden: string, move: string): Promise<void> {
  await photographer.stage({ ...route.find((it) => it.warden === warden), foes: [warden] });
  await restage(photographer, (state) => {
    prepare(state);
    for (const foe of state.fight?.foes ?? []) foe.move = move;
  });
  await playFirst(photographer, "act");
}

/** The first Warden's move that has three blows or more. */
function flurry(): [warden: string, move: string] {
  for (const { warden } of route)
    for (const [id, move] of Object.entries(foes[warden]?.moves ?? {}))
      if (move.intent === "attack" && rhythmIn(content, move).blows.length >= 3)
        return [warden, id];
  throw new Error("No Warden has a move of three blows.");
}

export const BUILD_SHEETS: Readonly<Record<string, ContactSheet>> = {
  beam: sheet(6, async (photographer) => {
    const { keyboard } = photographer.page;
    await faceMove(photographer, "lighthouse-keeper", "beam");
    const lead = await stepToWindUp(photographer);
    await strip(photographer, [lead - 400, lead]);
    await keyboard.down("Space");
    await strip(photographer, [250, 700]);
    await keyboard.up("Space");
    await strip(photographer, [60, 300]);
  }),
  finisher: sheet(6, async (photographer) => {
    await faceMove(photographer, ...flurry());
    while ((await photographer.page.evaluate(() => wardenroad.state().phase.kind)) === "parry") {
      await photographer.step(await stepToWindUp(photographer));
      await photographer.page.keyboard.press("Space");
    }
    await strip(photographer, [380, 560, 700, 830, 1000, 1300]);
  }),
  moves: sheet(10, async (photographer) => {
    for (const { warden } of route) {
      const skill = foes[warden]?.trophies?.move ?? "";
      await photographer.stage({ biome: "duskvale", foes: ["briar-wolf"] });
      await restage(photographer, (state) => {
        prepare(state);
        state.hero.build = { ...state.hero.build, learnt: [skill], spares: [skill] };
      });
      await photographer.page.evaluate(
        (id) => wardenroad.play({ type: "act", skill: id, target: 1 }),
        skill,
      );
      await strip(photographer, [520, 900]);
    }
  }),
  cascade: sheet(6, async (photographer) => {
    await photographer.stage({ biome: "duskvale", foes: ["briar-wolf", "stump-troll"] });
    await restage(photographer, (state) => {
      prepare(state);
      const kept = Object.keys(boons);
      state.hero.build = { ...state.hero.build, kept };
    });
    await playFirst(photographer, "act");
    await strip(photographer, [500, 800, 1100, 1400, 1700, 2000]);
  }),
  bends: sheet(8, async (photographer) => {
    for (const stretch of route.filter(({ biome, late }) => !late && biomes[biome]?.bend)) {
      const { bend = null, packs = [] } = biomes[stretch.biome] ?? {};
      await photographer.stage(stretch);
      await restage(photographer, (state) => {
        const pack = packs[0] ?? { foes: [] };
        const hunted = {
          kind: "monster",
          pack,
          stakes: { bounty: Object.keys(content.bounties)[0] },
        } as const;
        const row = [{ kind: "campfire" }, hunted, { kind: "coins", gold: 20 }] as const;
        Object.assign(state, {
          flame: 1,
          lane: 0,
          leg: { ...state.leg, bend },
          ahead: [row, row, row],
        });
      });
      await photographer.shoot(bend ?? "");
      if (bend !== "updraught") continue;
      await photographer.page.evaluate(() => wardenroad.play({ type: "lane", lane: 2 }));
      await strip(photographer, [300]);
    }
    const { warden = "", biome } = route[1] ?? {};
    const bar = (stakes?: Stakes): Encounter => ({
      kind: "warden",
      pack: { foes: [warden] },
      stakes,
    });
    const onTerms = bar({
      terms: Object.keys(content.terms)[0],
      prize: Object.keys(content.prizes)[0],
    });
    await photographer.stage({ biome });
    await restage(photographer, (state) =>
      Object.assign(state, { row: state.leg.rows, ahead: [[onTerms, bar(), onTerms]] }),
    );
    await photographer.shoot("terms");
  }),
};

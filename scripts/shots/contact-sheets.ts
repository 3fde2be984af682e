import { content } from "../../src/content/index.ts";
import type { Encounter } from "../../src/sim/types/index.ts";
import { BUILD_SHEETS } from "./build-sheets.ts";
import { shootEmblems } from "./emblem-sheet.ts";
import { HERO_SHEETS } from "./hero-sheets.ts";
import type { Scene, Size } from "./photographer.ts";
import {
  type ContactSheet,
  DESKTOP,
  PHONE,
  playFirst,
  restage,
  stepToWindUp,
  strip,
} from "./sheet.ts";
import { STORY_SHEETS } from "./story-sheets.ts";
import { WALKER_SHEETS } from "./walker-sheets.ts";

const { route, foes, biomes } = content;
const early = route.filter(({ late }) => !late);
const late = route.filter((stretch) => stretch.late);

function homeOf(foe: string): string {
  const lives = (id: string): boolean =>
    !!biomes[id]?.packs.some((pack) => pack.foes.includes(foe));
  return Object.keys(biomes).find(lives) ?? "greenway";
}

function places(
  size: Size,
  columns: number,
  stretches: typeof route,
  fight: boolean,
): ContactSheet {
  return {
    size,
    columns,
    async take(photographer) {
      for (const stretch of stretches) {
        const pack = biomes[stretch.biome]?.packs.at(-1)?.foes;
        await photographer.stage({ ...stretch, foes: fight ? pack : [] });
        if (!fight) await restage(photographer, (state) => (state.row = 4));
        await photographer.shoot(stretch.biome);
      }
    },
  };
}

/** Fights on a phone, each named after its first foe. */
function lineUp(columns: number, scenes: readonly Scene[]): ContactSheet {
  return {
    size: PHONE,
    columns,
    async take(photographer) {
      for (const scene of scenes) {
        await photographer.stage(scene);
        await photographer.shoot(scene.foes?.[0] ?? "");
      }
    },
  };
}

function action(take: ContactSheet["take"]): ContactSheet {
  return {
    size: PHONE,
    columns: 6,
    async take(photographer) {
      await photographer.stage({ biome: "duskvale", foes: ["briar-wolf"] });
      await take(photographer);
    },
  };
}

const WOLVES = { foes: ["briar-wolf", "briar-wolf"] };
const ROWS: readonly (readonly [Encounter, Encounter, Encounter])[] = [
  [{ kind: "campfire" }, { kind: "shrine" }, { kind: "trader" }],
  [{ kind: "trader" }, { kind: "chest", mimic: true }, { kind: "chest", mimic: false }],
  [
    { kind: "shrine" },
    { kind: "coins", gold: 20 },
    { kind: "elite", pack: WOLVES, mark: "thorned" },
  ],
];

export const CONTACT_SHEETS: Readonly<Record<string, ContactSheet>> = {
  title: {
    size: DESKTOP,
    columns: 1,
    take: (photographer) => photographer.shoot("title"),
  },
  roads: places(PHONE, 6, early, false),
  fights: places(PHONE, 6, early, true),
  "late-roads": places(PHONE, 4, late, false),
  "late-fights": places(PHONE, 4, late, true),
  "wide-roads": places(DESKTOP, 3, early, false),
  "wide-fights": places(DESKTOP, 3, early, true),
  foes: lineUp(
    10,
    Object.keys(foes)
      .filter((id) => foes[id]?.archetype !== "warden")
      .map((id) => ({ biome: homeOf(id), foes: [id] })),
  ),
  wardens: lineUp(
    7,
    route.map((stretch) => ({ ...stretch, foes: [stretch.warden] })),
  ),
  crowds: lineUp(
    6,
    Object.entries(biomes).map(([biome, { packs }]) => ({
      biome,
      foes: packs.toSorted((a, b) => b.foes.length - a.foes.length)[0]?.foes,
    })),
  ),
  sets: {
    size: PHONE,
    columns: 6,
    async take(photographer) {
      for (const fight of [[], ["briar-wolf"]]) {
        for (const set of Object.keys(content.sets)) {
          const gear = Object.keys(content.bases).filter((id) => content.bases[id]?.set === set);
          await photographer.stage({ biome: "duskvale", foes: fight, gear });
          await photographer.shoot(set);
        }
      }
    },
  },
  emblems: { size: [2000, 900], columns: 1, take: shootEmblems },
  stops: {
    size: PHONE,
    columns: 6,
    async take(photographer) {
      for (const row of ROWS) {
        await photographer.stage({});
        await restage(photographer, (state) => (state.ahead = [row, ...state.ahead.slice(1)]));
        await photographer.shoot(row.map(({ kind }) => kind).join(", "));
        await playFirst(photographer, "lane");
        await strip(photographer, [350, 1400]);
      }
      for (const stretch of route.slice(0, 3)) {
        const bar = { kind: "warden", pack: { foes: [stretch.warden] } } as const;
        await photographer.stage(stretch);
        await restage(photographer, (state) =>
          Object.assign(state, { row: state.leg.rows, ahead: [[bar, bar, bar]] }),
        );
        await photographer.shoot(stretch.warden);
      }
    },
  },
  strike: action(async (photographer) => {
    await playFirst(photographer, "act");
    await strip(photographer, [80, 180, 300, 360, 480, 640]);
  }),
  parry: action(async (photographer) => {
    await playFirst(photographer, "act");
    const lead = await stepToWindUp(photographer);
    await strip(photographer, [lead - 500, lead - 120, lead]);
    await photographer.page.keyboard.press("Space");
    await strip(photographer, [40, 160, 380]);
  }),
  death: action(async (photographer) => {
    await restage(photographer, ({ fight }) => fight?.foes.forEach((foe) => (foe.health = 1)));
    await playFirst(photographer, "act");
    await strip(photographer, [300, 400, 520, 640, 800, 1000]);
  }),
  ...BUILD_SHEETS,
  ...WALKER_SHEETS,
  ...HERO_SHEETS,
  ...STORY_SHEETS,
};

import { content } from "../../src/content/index.ts";
import type { Encounter, State } from "../../src/sim/types/index.ts";
import type { Scene, Size, Studio } from "./studio.ts";

export interface Sheet {
  readonly size: Size;
  readonly columns: number;
  take(studio: Studio): Promise<void>;
}

const PHONE: Size = [390, 844];
const DESKTOP: Size = [1440, 810];
const { route, foes, biomes } = content;
const early = route.filter(({ late }) => !late);
const late = route.filter((stretch) => stretch.late);

function homeOf(foe: string): string {
  const lives = (id: string): boolean =>
    !!biomes[id]?.packs.some((pack) => pack.foes.includes(foe));
  return Object.keys(biomes).find(lives) ?? "greenway";
}

function places(size: Size, columns: number, stretches: typeof route, fight: boolean): Sheet {
  return {
    size,
    columns,
    async take(studio) {
      for (const stretch of stretches) {
        const pack = biomes[stretch.biome]?.packs.at(-1)?.foes;
        await studio.stage({ ...stretch, foes: fight ? pack : [] });
        if (!fight) await restage(studio, (state) => (state.row = 4));
        await studio.shoot(stretch.biome);
      }
    },
  };
}

/** Fights on a phone, each named after its first foe. */
function lineUp(columns: number, scenes: readonly Scene[]): Sheet {
  return {
    size: PHONE,
    columns,
    async take(studio) {
      for (const scene of scenes) {
        await studio.stage(scene);
        await studio.shoot(scene.foes?.[0] ?? "");
      }
    },
  };
}

/** Frames at these times, in milliseconds from now. */
async function strip(studio: Studio, times: readonly number[]): Promise<void> {
  let now = 0;
  for (const time of times) {
    await studio.step(time - now);
    await studio.shoot(`${(now = time)} ms`);
  }
}

/** Changes the state that is on stage. */
async function restage(studio: Studio, change: (state: State) => void): Promise<void> {
  const state = await studio.page.evaluate(() => wardenroad.state());
  change(state);
  await studio.page.evaluate((given) => wardenroad.load(given), state);
  await studio.step(1500);
}

function playFirst({ page }: Studio, type: string): Promise<void> {
  return page.evaluate(async (wanted) => {
    const command = wardenroad.legal().find((each) => each.type === wanted);
    if (!command) throw new Error(`No "${wanted}" command is legal.`);
    await wardenroad.play(command);
  }, type);
}

function action(take: Sheet["take"]): Sheet {
  return {
    size: PHONE,
    columns: 6,
    async take(studio) {
      await studio.stage({ biome: "duskvale", foes: ["briar-wolf"] });
      await take(studio);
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

export const SHEETS: Readonly<Record<string, Sheet>> = {
  title: {
    size: DESKTOP,
    columns: 1,
    take: (studio) => studio.shoot("title"),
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
    async take(studio) {
      for (const fight of [[], ["briar-wolf"]]) {
        for (const set of Object.keys(content.sets)) {
          const gear = Object.keys(content.bases).filter((id) => content.bases[id]?.set === set);
          await studio.stage({ biome: "duskvale", foes: fight, gear });
          await studio.shoot(set);
        }
      }
    },
  },
  stops: {
    size: PHONE,
    columns: 6,
    async take(studio) {
      for (const row of ROWS) {
        await studio.stage({});
        await restage(studio, (state) => (state.ahead = [row, ...state.ahead.slice(1)]));
        await studio.shoot(row.map(({ kind }) => kind).join(", "));
        await playFirst(studio, "lane");
        await strip(studio, [350, 1400]);
      }
      for (const stretch of route.slice(0, 3)) {
        const bar = { kind: "warden", pack: { foes: [stretch.warden] } } as const;
        await studio.stage(stretch);
        await restage(studio, (state) =>
          Object.assign(state, { row: state.leg.rows, ahead: [[bar, bar, bar]] }),
        );
        await studio.shoot(stretch.warden);
      }
    },
  },
  strike: action(async (studio) => {
    await playFirst(studio, "act");
    await strip(studio, [80, 180, 300, 360, 480, 640]);
  }),
  parry: action(async (studio) => {
    await playFirst(studio, "act");
    const lead = await studio.page.evaluate(() => {
      for (let tries = 0; tries < 40 && wardenroad.impactAt() === null; tries++)
        wardenroad.step(150);
      return Math.round((wardenroad.impactAt() ?? 0) - performance.now());
    });
    await strip(studio, [lead - 500, lead - 120, lead]);
    await studio.page.keyboard.press("Space");
    await strip(studio, [40, 160, 380]);
  }),
  death: action(async (studio) => {
    await restage(studio, ({ fight }) => fight?.foes.forEach((foe) => (foe.health = 1)));
    await playFirst(studio, "act");
    await strip(studio, [300, 400, 520, 640, 800, 1000]);
  }),
};

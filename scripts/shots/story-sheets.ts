import { content } from "../../src/content/index.ts";
import type { Photographer, Size } from "./photographer.ts";
import { type ContactSheet, DESKTOP, PHONE, restage } from "./sheet.ts";

const { route, tales, story } = content;
const ALL_MET = Object.values(story.travellers).flatMap((met) => met.map((tale) => `told/${tale}`));

/** Steps on to a moment of the ending. Its last part goes in frames, so that those who walk are seen to. */
async function still(
  photographer: Photographer,
  milliseconds: number,
  label: string,
): Promise<void> {
  await photographer.step(milliseconds - 180);
  for (let frame = 0; frame < 2; frame++) await photographer.step(90);
  await photographer.shoot(label);
}

/** Two stills of each passage. */
async function passages(photographer: Photographer, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    await still(photographer, 2400, id);
    await still(photographer, 5500, id);
    await press(photographer, ".on");
  }
}

async function press({ page }: Photographer, control: string): Promise<void> {
  await page.locator(`ending-screen ${control}`).dispatchEvent("click");
}

/** The prelude and the choice, or else one ending's close. */
function ending(size: Size, columns: number, chosen?: string): ContactSheet {
  return {
    size,
    columns,
    async take(photographer) {
      const { page } = photographer;
      // With no timing, each passage waits to be turned.
      await page.evaluate(() => wardenroad.app.settings.change({ parryAssist: "untimed" }));
      await photographer.stage({ ...route.at(-1), foes: [story.lastWarden] });
      const flags = chosen ? ALL_MET : [];
      await restage(photographer, (state) =>
        Object.assign(state, { mode: { kind: "journey" }, phase: { kind: "ending" }, flags }),
      );
      await page.locator("ending-screen .caption").waitFor();
      await page.evaluate(async () => (await wardenroad.app.stage()).drawn());
      const { passages: close = story.prelude, credits } = story.endings[chosen ?? ""] ?? {};
      if (chosen) {
        await press(photographer, ".aside");
        await press(
          photographer,
          `[data-input=action${Object.keys(story.endings).indexOf(chosen) + 1}]`,
        );
      }
      await passages(
        photographer,
        close.map(({ id }) => id),
      );
      for (let passed = 0; credits && passed <= route.length; passed++) {
        if (passed % 5 === 0)
          await still(photographer, passed % route.length ? 1700 : 3900, "credits");
        await press(photographer, ".on");
      }
      await still(photographer, 2000, chosen ?? "choice");
    },
  };
}

const ENDINGS = Object.fromEntries(
  [undefined, ...Object.keys(story.endings)].flatMap((chosen) => [
    [chosen ?? "prelude", ending(PHONE, 8, chosen)],
    [`wide-${chosen ?? "prelude"}`, ending(DESKTOP, 4, chosen)],
  ]),
);

export const STORY_SHEETS: Readonly<Record<string, ContactSheet>> = {
  tales: {
    size: PHONE,
    columns: 10,
    async take(photographer) {
      const ids = Object.keys(tales);
      const share = Math.ceil(ids.length / Object.keys(content.biomes).length);
      for (const [index, tale] of ids.entries()) {
        if (index % share === 0) await photographer.stage(route[index / share] ?? {});
        await restage(photographer, (state) =>
          Object.assign(state, { row: 3, lane: index % 3, phase: { kind: "tale", tale } }),
        );
        await photographer.shoot(tale);
      }
    },
  },
  ...ENDINGS,
};

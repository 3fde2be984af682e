import { content } from "../../src/content/index.ts";
import { SKINS } from "../../src/look/skins.ts";
import { difference, frame, open, stage } from "./support/stage.ts";
import { expect, test } from "./support/test.ts";

const WALKERS = Object.keys(content.walkers);

test.use({ viewport: { width: 320, height: 568 } });

/** For each portrait, the pixels of a square canvas that its flat shape covers. */
function shadowsOf(page, portraits, side: number): Promise<number[][]> {
  return page.evaluate(
    async ([given, width]) => {
      const gallery = await window.wardenroad.app.gallery();
      const canvas = Object.assign(document.createElement("canvas"), { width, height: width });
      const shadows = [];
      for (const portrait of given) {
        await gallery.walker(canvas, { ...portrait, flat: true, ground: 1, tall: 1 });
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, width);
        shadows.push([...Array(width * width).keys()].filter((at) => data[at * 4 + 3] > 127));
      }
      return shadows;
    },
    [portraits, side],
  );
}

/** The share of all their pixels that only one of them covers. */
function unlikeness(one: number[], other: number[]): number {
  const either = new Set([...one, ...other]).size;
  return 1 - (one.length + other.length - either) / either;
}

function wearing(walker: string, ids: readonly string[]) {
  const gear = Object.fromEntries(ids.map((base) => [content.bases[base].slot, { base }]));
  return { walker, build: { walker, gear } };
}

/** The first item of each family, and of each kind of weapon. */
const SAMPLES = Object.keys(content.bases).filter((id, index, all) => {
  const sortOf = (base: string) => content.bases[base].kind ?? content.bases[base].family;
  return all.findIndex((other) => sortOf(other) === sortOf(id)) === index;
});

test("no two Walkers are alike as flat shapes of 64 pixels, even in the same gear", async ({
  page,
}) => {
  await open(page);
  const ironbound = Object.keys(content.bases).filter(
    (id) => content.bases[id].set === "ironbound",
  );
  for (const dress of [(walker) => ({ walker }), (walker) => wearing(walker, ironbound)]) {
    const shadows = await shadowsOf(page, WALKERS.map(dress), 64);
    for (const [index, one] of shadows.entries()) {
      expect(one.length, WALKERS[index]).toBeGreaterThan(400);
      for (const [before, other] of shadows.slice(0, index).entries())
        expect
          .soft(unlikeness(one, other), `${WALKERS[index]} and ${WALKERS[before]}`)
          .toBeGreaterThan(0.5);
    }
  }
});

test("each family of gear and kind of weapon gives each Walker another outline", async ({
  page,
}) => {
  await open(page);
  // A charm floats, and may be wholly in front of a wing or a bell.
  const worn = SAMPLES.filter((id) => content.bases[id].slot !== "charm");
  for (const walker of WALKERS) {
    const shadows = await shadowsOf(
      page,
      worn.map((id) => wearing(walker, [id])),
      96,
    );
    const outlines = shadows.map(
      (shadow, index) => `${content.bases[worn[index]].slot} ${shadow.join()}`,
    );
    const repeats = worn.filter((_, index) => outlines.indexOf(outlines[index]) < index);
    expect.soft(repeats, walker).toEqual([]);
  }
});

test("each Walker is painted in each skin", async ({ page }) => {
  await open(page);
  const counts = await page.evaluate(
    async ([walkers, skins]) => {
      const gallery = await window.wardenroad.app.gallery();
      const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
      const place = { biome: "greenway", late: false };
      const pictures = new Set();
      for (const walker of walkers)
        for (const skin of skins) {
          await gallery.walker(canvas, { walker, skin, place });
          pictures.add(canvas.toDataURL());
        }
      return pictures.size;
    },
    [WALKERS, [null, ...SKINS]],
  );
  expect(counts).toBe(WALKERS.length * (SKINS.length + 1));
});

test("a Walker's art is fetched only once it is shown, and then stands on the road", async ({
  page,
}) => {
  const fetched = new Set();
  page.on("request", (request) => {
    const walker = WALKERS.find((id) => request.url().includes(`/walker-${id}-`));
    if (walker) fetched.add(walker);
  });
  await open(page);
  await stage(page, {});
  const usual = await frame(page);
  expect([...fetched]).toEqual([]);

  await stage(page, { walker: "bell-bearer" });
  const own = await frame(page);
  expect([...fetched]).toEqual(["bell-bearer"]);
  expect(difference(usual, own)).toBeGreaterThan(0);
  expect(own.draws).toBeLessThanOrEqual(usual.draws + 1);
});

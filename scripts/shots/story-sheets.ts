import { content } from "../../src/content/index.ts";
import { type ContactSheet, PHONE, restage } from "./sheet.ts";

const { route, tales } = content;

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
};

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pack, portableSettings, unpack } from "../../../src/save/bundle.ts";
import { decode, MOST_BYTES } from "../../../src/save/code.ts";
import { encode } from "../../../src/save/encode.ts";
import { FORMAT, stamped } from "../../../src/save/format.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { content, runOf, spoiled, statesOf } from "./support.ts";

const state = statesOf("code", 30).at(-1);
const bundle = {
  runs: new Map([[2, runOf(state)]]),
  profile: { ...NEW_PROFILE, skins: ["beta"] },
  tallies: {},
  settings: portableSettings({ language: "fr" }),
};
const code = await pack(bundle);
const { contents } = await decode(code);
const wrap = (glue, width = 60) => code.match(new RegExp(`.{1,${width}}`, "g")).join(glue);

describe("a code", () => {
  test("gives back what was packed", async () => {
    expect(await unpack(content, code)).toEqual(bundle);
  });

  test("holds nothing that an app would take for markup or a link", () => {
    expect(code).toMatch(/^[A-Za-z\d-]+$/);
  });

  test.each(
    Object.entries({
      wrapped: wrap("\n"),
      "wrapped within its head": wrap("\r\n", 7),
      padded: `\n\n \t${code}   \n`,
      "in quotation marks": `“${code}”`,
      "in a code block": `\`\`\`text\n${code}\n\`\`\``,
      "quoted in a reply": `On Monday, Ana wrote:\n> > ${wrap("\n> > ")}\n\nSent from my phone`,
      "with invisible characters": wrap("\u200b\u00ad\u2060\ufeff\u200e\u00a0", 11),
      "with words touching it": `my Wardenroad save:${code}thanks`,
      "with its hyphens made dashes": code.replaceAll("-", "–"),
      "in full-width letters": code.replace(/./g, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
      ),
      "as a mail's source": wrap("=\r\n"),
      "as a mail's HTML": `<p>&gt; ${wrap("<br>&gt;&nbsp;")}</p>`,
      "saved as UTF-16": Buffer.from(`\ufeff${wrap("\r\n")}`, "utf16le").toString(),
      "after a cut copy of itself": `${code.slice(0, 200)}…\nSorry, here is all of it: ${code}`,
    }),
  )("is read %s", async (_, text) => {
    expect(await decode(text)).toEqual({ contents });
  });

  test.each(
    [
      ["blank", " \n"],
      ["foreign", "Come and play Wardenroad!"],
      ["foreign", JSON.stringify({ format: 1, hero: {} })],
      ["cut", code.slice(0, 15)],
      ["cut", code.slice(0, -40)],
      ["cut", code.slice(100)],
      ["cut", `${code.slice(0, -40)} ${"and many more words ".repeat(50)}`],
      ["cut", code.slice(0, 100) + code.slice(160)],
      ["altered", code.slice(0, 100) + (code[100] === "a" ? "b" : "a") + code.slice(101)],
      ["altered", `${code.slice(0, 100)}word${code.slice(100)}`],
      ["altered", code.toLowerCase()],
      ["tooBig", code + " ".repeat(MOST_BYTES)],
    ].map(([cause, text], index) => ({ cause, text, index })),
  )("is refused as $cause ($index)", async ({ cause, text }) => {
    expect(await unpack(content, text)).toBe(cause);
  });

  test("is refused for what it unpacks to", async () => {
    const causes = [
      await encode(contents, FORMAT + 1),
      await encode({ ...contents, runs: { 1: { format: FORMAT + 1 } } }),
      await encode(" ".repeat(MOST_BYTES)),
      await encode(null),
      await encode({
        profile: stamped({ profile: NEW_PROFILE, tallies: {} }),
        runs: { 1: "gone" },
      }),
    ].map((text) => unpack(content, text));
    expect(await Promise.all(causes)).toEqual(["tooNew", "tooNew", "tooBig", "foreign", "altered"]);
  });

  const item = { uid: 1, base: Object.keys(content.bases)[0], rarity: 0, level: 1, affixes: [] };
  test.each([
    ["badRecords", "profile", "garbage"],
    ["badRecords", "profile", undefined],
    ["badRecords", "profile.profile.achievements", undefined],
    ["badRecords", "profile.profile.statistics.kills", "many"],
    ["badRecords", "profile.tallies", 7],
    ["pastLimits", "profile.profile.seen", Array(30_000).fill("a")],
    ["pastLimits", "profile.profile.statistics.distance", 1e14],
    ["pastLimits", "runs.2.state.distance", 1e14],
    ["pastLimits", "runs.2.state.hero.bag", Array(2000).fill(item)],
  ])("is refused as %s for its %s", async (cause, path, to) => {
    expect(await unpack(content, await encode(spoiled(contents, path.split("."), to)))).toBe(cause);
  });

  test("that is damaged gives its own contents or a named refusal, thousands of times over", async () => {
    const edit = fc.tuple(
      fc.nat(code.length),
      fc.oneof(fc.nat(3), fc.nat(code.length)),
      fc.string({ unit: fc.constantFrom(..."aZ09 -\n<>&;é\u200b".split("")) }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
        const text = edits.reduce(
          (now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut),
          code,
        );
        const result = await decode(text);
        if (typeof result !== "string") expect(result).toEqual({ contents });
        else expect(["blank", "foreign", "cut", "altered", "tooNew"]).toContain(result);
      }),
      { seed: 7, numRuns: 2000 },
    );
  });

  test("leaves behind the settings that were tuned to one device", () => {
    for (const name of ["timingOffset", "learnsLag", "graphics"])
      expect(contents.settings).not.toHaveProperty(name);
  });
});

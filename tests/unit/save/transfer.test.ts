import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode, MOST_BYTES } from "../../../src/save/code.ts";
import { encode } from "../../../src/save/encode.ts";
import { FORMAT, sealed } from "../../../src/save/format.ts";
import { merge, unmerge } from "../../../src/save/merge.ts";
import { pack, planMoves, travelling, unpack } from "../../../src/save/parcel.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { content, statesOf } from "./support.ts";

const state = statesOf("code", 30).at(-1);
const run = (seed, savedAt = 1) => ({ status: "good", state: { ...state, seed }, savedAt });
const parcel = {
  runs: new Map([[2, run("code")]]),
  profile: { ...NEW_PROFILE, skins: ["beta"] },
  settings: travelling({ language: "fr" }),
};
const code = await pack(parcel);
const { contents } = await decode(code);
const wrap = (glue, width = 60) => code.match(new RegExp(`.{1,${width}}`, "g")).join(glue);

describe("a code", () => {
  test("gives back what was packed", async () => {
    expect(await unpack(content, code)).toEqual(parcel);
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
      await encode({ profile: sealed({ profile: NEW_PROFILE }), runs: { 1: "gone" } }),
    ].map((text) => unpack(content, text));
    expect(await Promise.all(causes)).toEqual(["tooNew", "tooNew", "tooBig", "foreign", "altered"]);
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
    expect(Object.keys(travelling({}))).not.toContain("timingOffset");
  });
});

describe("an arriving journey", () => {
  const EMPTY = { status: "empty" };
  const slotsFor = (arriving, ...held) =>
    planMoves(new Map(arriving), new Map(held.map((reading, index) => [index + 1, reading]))).map(
      ({ to }) => to,
    );

  test("takes the place of its own other copy", () => {
    expect(slotsFor([[1, run("a")]], EMPTY, EMPTY, run("a"))).toEqual([3]);
  });

  test("goes beside another journey while there is room", () => {
    expect(
      slotsFor(
        [
          [1, run("a", 2)],
          [2, run("b")],
        ],
        run("mine"),
        EMPTY,
        EMPTY,
      ),
    ).toEqual([3, 2]);
  });

  test("replaces the journey left longest, and never what can't be opened", () => {
    const arriving = [
      [1, run("a", 1)],
      [2, run("b", 3)],
      [3, run("c", 2)],
    ];
    expect(slotsFor(arriving, run("x", 9), { status: "tooNew" }, run("y", 8))).toEqual([
      3,
      1,
      undefined,
    ]);
  });
});

describe("profiles", () => {
  const profile = (kills, achievements, gems = 0) => ({
    ...NEW_PROFILE,
    statistics: { ...NEW_PROFILE.statistics, kills },
    achievements,
    unclaimed: { gems, supplies: {} },
  });

  test("merge to the best of both, and gain nothing from a second import", () => {
    const theirs = profile(9, ["b"], 5);
    const merged = merge(profile(4, ["a"]), theirs);
    expect(merged).toEqual(profile(9, ["a", "b"], 5));
    expect(merge(profile(9, ["a", "b"], 0), theirs)).toEqual(profile(9, ["a", "b"], 0));
  });

  test("don't pay again what the other device has paid", () => {
    expect(merge(profile(1, ["a"], 5), profile(2, ["a"], 0)).unclaimed.gems).toBe(0);
  });

  test("lose an undone import, and keep what was earned since", () => {
    const before = profile(4, ["a"], 3);
    const after = merge(before, profile(90, ["b"], 5));
    expect(unmerge(before, after, after)).toEqual(before);
    expect(unmerge(before, after, profile(92, ["a", "b", "c"], 0))).toEqual(
      profile(6, ["a", "c"], 0),
    );
  });
});

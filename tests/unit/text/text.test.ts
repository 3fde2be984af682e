import { expect, test } from "vitest";
import { completed } from "../../../scripts/build/words.ts";
import { preferredLanguage } from "../../../src/app/language.ts";
import { fluentPhrasebook } from "../../../src/text/fluent.ts";
import { Text } from "../../../src/text/text.ts";

function textWith(asked = []) {
  return new Text(async (language, area) => {
    asked.push(`${language}/${area}`);
    if (area === "lost") throw new Error("Offline.");
    return `${area} = ${area} in ${language}, { $count }`;
  }, "en");
}

test.each([
  [["fr-CA", "en"], "fr"],
  [["zxx", "fr"], "fr"],
  [["en-GB", "fr"], "en"],
  [["fry"], "en"],
  [["pt-BR", "en"], "pt-BR"],
  [["pt-PT"], "pt-BR"],
  [["zh-CN", "zh"], "zh-Hans"],
  [["es-419"], "es"],
  [["nl", "DE-at", "en"], "de"],
  [[], "en"],
])("a browser that speaks %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test("a language loads only once it is spoken, and writes its numbers its own way", async () => {
  const asked = [];
  const text = textWith(asked);
  await text.need(["road"]);
  expect(asked).toEqual(["en/road"]);
  await text.speak("fr");
  expect(text.say("road", { count: 1.5 })).toBe("road in fr, 1,5");
});

test("an area asked for during a change of language comes in the new one", async () => {
  const text = textWith();
  await Promise.all([text.need(["road"]), text.speak("fr"), text.need(["bag"])]);
  expect(["road", "bag"].map((id) => text.say(id, { count: 1 }))).toEqual([
    "road in fr, 1",
    "bag in fr, 1",
  ]);
});

test("an area that fails to load holds up no other", async () => {
  const text = textWith();
  await expect(text.need(["lost"])).rejects.toThrow("Offline.");
  await text.need(["road"]);
  expect(text.has("road")).toBe(true);
});

test("a message or attribute that a language lacks ships in English", () => {
  const english = "# A note.\nroad = Road\n  .far = Far\nbag = { $count } in the bag\n";
  const source = completed("road = Route\n", english);
  const find = fluentPhrasebook("fr", [source]);
  const said = ["road", "road.far", "bag"].map((id) => find(id)({ count: 2 }));
  expect(said).toEqual(["Route", "Far", "2 in the bag"]);
  expect(source).not.toContain("note");
});

test("a message can give a capital to the words that it is handed", () => {
  const find = fluentPhrasebook("de", ["rule = Jede Runde: { CAPITAL($does) }"]);
  expect(find("rule")({ does: "überspringe" })).toBe("Jede Runde: Überspringe");
});

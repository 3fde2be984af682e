import { expect, test } from "vitest";
import { faultsInWords } from "../../../scripts/i18n/faults.ts";
import { readProject } from "../../../scripts/i18n/project.ts";

const EN = "hello = Hello { $name }\n  .again = Again\ngrade-miss = Miss\nfoe-wolf = Wolf\n";
const FR = "hello = Salut { $name }\n  .again = Encore\ngrade-miss = Raté\nfoe-wolf = Loup\n";
const CODE = 'say("hello"); say(`grade-${grade}`); say(`foe-${id}`);';

function check({ en = EN, fr = FR, code = CODE, foe = ["wolf"], more = {} }) {
  return faultsInWords({ words: { en: { a: en, ...more }, fr: { a: fr } }, code, named: { foe } });
}

test("the game's words have no fault", () => {
  expect(faultsInWords(readProject())).toEqual([]);
});

test("a language may choose a variant by a value that another ignores", () => {
  const fr = FR.replace("Raté", "{ $gender ->\n [f] Ratée\n *[m] Raté\n }");
  expect(check({ fr })).toEqual([]);
});

test.each([
  ["fr: grade-miss is missing", { fr: FR.replace("grade-miss = Raté\n", "") }],
  ["fr: hello.again is missing", { fr: FR.replace("  .again = Encore\n", "") }],
  ["en: farewell is missing", { code: `${CODE} say("farewell");` }],
  ["en: foe-moth is missing", { foe: ["wolf", "moth"] }],
  ["en: spare is unused", { en: `${EN}spare = Spare\n` }],
  ["en: foe-wolf is unused", { foe: [] }],
  ["en: hello is defined twice", { more: { b: "hello = Hi { $name }" } }],
  ["fr: hello has the placeholders [nom], not [name]", { fr: FR.replace("$name", "$nom") }],
  ['fr: "broken = { $" can\'t be read', { fr: `${FR}broken = { $\n` }],
])("it finds that %s", (fault, planted) => {
  expect(check(planted)).toContain(fault);
});

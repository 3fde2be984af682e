import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { LANGUAGES } from "../../../src/settings/languages.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { intentOf, GEAR_SLOTS } from "../../../src/sim/queries.ts";
import { describeAnswers, describeRule, describeSkill } from "../../../src/text/describe/fight.ts";
import { describeOperations } from "../../../src/text/describe/operations.ts";
import { explainStatuses, explainStatusesOf } from "../../../src/text/describe/statuses.ts";
import { describeTrait } from "../../../src/text/describe/traits.ts";
import { describeWalker, explainBasics } from "../../../src/text/describe/walkers.ts";
import { entries, keys, values } from "./catalogue.ts";
import { everyDescription, inPlay, textIn } from "./descriptions.ts";

// That each piece of content has a name is for `npm run i18n:check` to hold. These hold the rest.

const [en, fr] = await Promise.all([textIn("en"), textIn("fr")]);

test.each(LANGUAGES)("every description is whole in %s", async (language) => {
  const text = await textIn(language);
  const described = [...everyDescription(text), ...everyDescription(text, inPlay)];
  expect(described.filter(([, lines]) => lines.length === 0)).toEqual([]);
  // A missing message shows as its id, and a missing placeholder in braces.
  const broken =
    /[{}]|\b(say|ask|rewrite|forecast|when|if|having|do|per|points|portion|gift|goal|stat|status|foe|skill|base|affix|rhythm)-\w|undefined|NaN|  | ,|^$/i;
  expect(described.flatMap(([, lines]) => lines).filter((line) => broken.test(line))).toEqual([]);
});

test.each(LANGUAGES)("arrivals and kinds are written in %s", async (language) => {
  const wanted = [
    ...content.route.flatMap(({ biome, late }) => [
      `biome-${biome}.arrival`,
      ...(late ? [`biome-${biome}.late`] : []),
    ]),
    ...values(content.foes).map((foe) => `archetype-${foe.archetype}`),
    ...keys(content.weaponSkills).map((kind) => `kind-${kind}`),
    ...keys(content.achievements).map((id) => `achievement-${id}`),
    ...GEAR_SLOTS.map((slot) => `slot-${slot}`),
  ];
  const text = await textIn(language);
  expect(wanted.filter((id) => !text.has(id))).toEqual([]);
});

test.each([en, fr])("a Warden's move keeps its name when it is learnt", (text) => {
  for (const [id, { trophies }] of entries(content.foes).filter(([, foe]) => foe.trophies))
    expect(text.say(`skill-${trophies.move}`)).toBe(text.say(`move-${id}-${trophies.move}`));
});

test.each([en, fr])("no two boons, skills, keepsakes or perks of a kind share a name", (text) => {
  for (const kind of ["boon", "skill", "keepsake", "perk"]) {
    const names = keys(content[`${kind}s`]).map((id) => text.say(`${kind}-${id}`));
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
  }
});

test("nothing of the hero's is told as a share of power in play", () => {
  const traits = [content.boons, content.keepsakes, content.perks, content.affixes].flatMap(values);
  const lines = [
    ...traits.flatMap((trait) => describeTrait(en, trait, inPlay)),
    ...keys(content.skills).flatMap((id) => describeSkill(en, inPlay, id)),
  ];
  expect(lines.filter((line) => /% power|% of your max/.test(line))).toEqual([]);
});

const power = (percent) => ({ percent, of: "power" });

test("a trait is told from its owner's side", () => {
  const nova = {
    on: "parry",
    if: [{ is: "grade", grade: "perfect" }],
    do: [{ do: "damage", to: "enemies", amount: power(60) }],
  };
  const trait = { stats: { defence: -5 }, triggers: [nova] };
  expect(describeTrait(en, trait)).toEqual([
    "−5% defence.",
    "On a Perfect, deal 60% power to all foes.",
  ]);
  expect(describeTrait(en, trait, "foe")[1]).toBe("On your Perfect, it deals 60% power to you.");
  expect(describeTrait(fr, trait, "foe")[1]).toBe(
    "Sur ton Parfait, l’ennemi t’inflige 60\u00a0% de sa puissance.",
  );
  const ruled = { ...content, rules: { harsh: { foes: trait } } };
  expect(describeRule(en, content, "mirewood").slice(1)).toEqual([
    expect.stringMatching(/^Poison on you grows \d+% a round\.$/),
    expect.stringMatching(/^Poison on foes grows \d+% a round\.$/),
  ]);
  expect(describeRule(en, ruled, "harsh")).toEqual([
    "Foes have −5% defence.",
    "On your Perfect, each foe deals 60% power to you.",
  ]);
});

test("verbs, targets and summons are not said twice", () => {
  const status = (id, to) => ({ do: "status", to, status: id, amount: 2 });
  const moth = { do: "summon", foe: "dusk-moth" };
  expect(describeOperations(en, [status("veil", "self"), status("rage", "self")], "hero")).toBe(
    "Gain Veil ×2 and Rage ×2.",
  );
  expect(
    describeOperations(
      en,
      [{ do: "damage", to: "enemies", amount: 9 }, status("chill", "enemies")],
      "hero",
    ),
  ).toBe("Deal 9 damage to all foes and apply Chill ×2 to each.");
  expect(describeOperations(en, [moth, moth], "foe")).toBe("Summons Dusk Moth ×2.");
});

test("French counts flames in the plural", () => {
  const steal = (amount) => describeOperations(fr, [{ do: "flame", amount }], "foe");
  expect([steal(-1), steal(-2)]).toEqual(["Te vole 1 flamme.", "Te vole 2 flammes."]);
});

test("a description follows the data", () => {
  const changed = {
    ...content,
    skills: { strike: { ...content.skills.strike, hit: { percent: 77, times: 3 } } },
  };
  expect(describeSkill(en, changed, "strike")).toEqual(["Hit 3 times for 77% power."]);
});

test("a status is explained for whoever will bear it", () => {
  const stun = [{ do: "status", to: "other", status: "stun", amount: 1 }];
  expect(explainStatuses(en, content, stun, "hero")[0]).toMatch(/^Stun: Its move must wait\./);
  expect(explainStatuses(en, content, stun, "foe")[0]).toMatch(/^Stun: You can’t use skills\./);
});

test("every intent's operations read whole once their amounts are worked out", () => {
  for (const [id, { moves }] of entries(content.foes)) {
    const state = newPractice(content, { seed: "words", foes: [id], leg: 5 });
    for (const move of keys(moves)) {
      const { operations } = intentOf({ content, state }, { ...state.fight.foes[0], move });
      for (const text of [en, fr])
        expect(describeOperations(text, operations, "foe")).not.toMatch(/[{}]|×0/);
    }
  }
});

test("advice on a threat names Brace only to a hero who may use it", () => {
  const barring = keys(content.boons).filter((id) =>
    content.boons[id].rewrites?.some(({ rule, tag }) => rule === "barred" && tag === "brace"),
  );
  const advice = (boons) => {
    const { hero } = inPlay.state;
    const state = { ...inPlay.state, hero: { ...hero, build: { ...hero.build, boons } } };
    const threat = { unparryable: true, blows: [] };
    return [0, 9].flatMap((resolve) => describeAnswers(en, { content, state }, threat, resolve));
  };
  expect(advice([])).toEqual([expect.stringMatching(/^Brace/), expect.stringMatching(/^Brace/)]);
  expect(barring).not.toEqual([]);
  for (const boon of barring) expect(advice([boon]).join()).toMatch(/^Break(?!.*Brace)/);
});

test("an offer that keeps a status from fading doesn't say that it fades", () => {
  const offered = content.keepsakes["black-rose"];
  expect(explainStatusesOf(en, inPlay, { triggers: offered.triggers }).join()).toMatch(/Halves/);
  expect(explainStatusesOf(en, inPlay, offered).join()).toMatch(/^Bleed(?!.*Halves)/);
});

test("a status that a foe gives is explained as the hero's", () => {
  const { passive } = content.foes["bell-mourner"];
  expect(explainStatusesOf(en, inPlay, passive, "foe")[0]).toMatch(/^Doom.*you have Doom/);
});

test("a Walker's line gives its price, and a boon says which action is its Strike", () => {
  expect(describeWalker(en, content, "duellist")).toMatch(/\+1 skill cost\.$/);
  const { hero } = inPlay.state;
  const as = (walker) => {
    const state = { ...inPlay.state, hero: { ...hero, build: { ...hero.build, walker } } };
    return explainBasics(en, { content, state }, content.boons["heavy-hand"]);
  };
  expect([as("wayfarer"), as("duellist")]).toEqual([[], ["Thrust: Counts as a Strike."]]);
});

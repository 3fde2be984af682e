import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import {
  apply,
  bonus,
  damage,
  heal,
  hit,
  lasts,
  maxHealth,
  multiply,
  on,
  once,
  power,
  shield,
  trait,
  using,
} from "../../../src/content/shorthand.ts";
import { intentOf } from "../../../src/sim/queries.ts";
import { describeBoon, describeRise, splitAtRises } from "../../../src/text/describe/boons.ts";
import { describeMove } from "../../../src/text/describe/fight.ts";
import { describeStatus } from "../../../src/text/describe/statuses.ts";
import { describeTrait } from "../../../src/text/describe/traits.ts";
import { foe } from "../support/plain-content.ts";
import { Scenario } from "../support/scenario.ts";
import { entries, keys } from "./catalogue.ts";
import { inPlay, ranksOf, textIn } from "./descriptions.ts";

const [en, fr] = await Promise.all([textIn("en"), textIn("fr")]);

/** A hurt hero with bonuses, who does one thing on its first Strike, against a foe that only waits. */
function heroWho(operation) {
  const doing = trait(once("fight", on("act", using("strike"), operation)));
  const hero = { ...doing, stats: { damage: 37, healing: -30, shield: 45 } };
  const idler = foe({ wait: { intent: "buff", operations: [] } }, { health: 5000 });
  const game = new Scenario({
    rules: { none: { hero } },
    foes: { idler },
    statuses: content.statuses,
  });
  game.face("idler").given({ hero: { health: 20 } });
  const [line] = describeTrait(en, doing, { content: game.content, state: game.state });
  return { game, told: Number(line.match(/\d+/g).at(-1)) };
}

test.each([
  ["damage", damage(power(83)), "hurt"],
  ["a hit", hit(83), "hurt"],
  ["healing", heal(maxHealth(5)), "healed"],
  ["a shield", shield(maxHealth(13)), "shielded"],
])("%s comes to the points that were told", (_, operation, type) => {
  const { game, told } = heroWho(operation);
  expect(game.act("strike").events.findLast((event) => event.type === type).amount).toBe(told);
});

test("a foe's blow is told as its intent shows it, after the hero's defence", () => {
  const game = new Scenario({ rules: { none: { hero: { stats: { defence: 60, frailty: 20 } } } } });
  const view = { content: game.face("dummy").content, state: game.state, foe: game.foe() };
  const { move, damage: shown } = intentOf(view, view.foe);
  expect(describeMove(en, view, move)[0]).toContain(` ${shown} damage.`);
});

test("a status deals in all what was told", () => {
  const { game, told } = heroWho(apply("poison", power(90)));
  const events = [game.act("strike").events];
  while (game.foe().statuses.poison) events.push(game.act("brace").events);
  const ticks = events.flat().filter((event) => event.source?.kind === "status" && event.amount);
  expect(ticks.length).toBeGreaterThan(1);
  expect(ticks.reduce((total, { amount }) => total + amount, 0)).toBe(told);
});

test("a status that is kept from fading is told by the round, even in a price", () => {
  const burning = trait(lasts("burn"), on("kill", apply("burn", 6, "self")));
  const view = { ...inPlay, content: { ...content, boons: { it: { ...burning, wild: true } } } };
  expect(describeBoon(en, view, "it", 1)).toEqual({
    gift: ["Burn never fades, on foes or on you."],
    price: ["On a kill, gain Burn ×6 (6 damage a round)."],
  });
});

test("a status that is borne says what its stacks do", () => {
  expect(describeStatus(en, inPlay, "burn", "foe", 7)[0]).toBe(
    "At round’s end, it takes 7 damage.",
  );
});

test("a multiplier reads apart from a bonus", () => {
  const both = trait(multiply(70), bonus(70));
  expect(describeTrait(en, both)).toEqual(["Multiply damage ×1.7.", "Hit for +70% damage."]);
  expect(describeTrait(fr, both)[0]).toBe("Multiplie tes dégâts ×1,7.");
});

test("every wild boon has a gift and a price", () => {
  const wild = entries(content.boons).filter(([, boon]) => boon.wild);
  const lacking = wild.filter(([id]) =>
    Object.values(describeBoon(en, content, id, 1)).some((lines) => lines.length === 0),
  );
  expect(lacking.map(([id]) => id)).toEqual([]);
});

test.each([en, fr])("every rank of a boon reads differently from the last", (text) => {
  for (const id of keys(content.boons)) {
    for (const rank of ranksOf(id).slice(1)) {
      const [before, after] = [rank - 1, rank].map((it) => describeBoon(text, content, id, it));
      expect(after.gift, id).not.toEqual(before.gift);
      expect(after.price, id).toEqual(before.price);
      expect(describeRise(text, inPlay, id, rank), id).not.toEqual([]);
    }
  }
});

test("a rise shows only the lines that change, with both figures", () => {
  const it = trait(on("kill", damage(1000)), on("break", damage(2, "self")));
  const rankScale = { plain: [100, 150, 200] };
  const tunables = { ...content.tunables, boons: { ...content.tunables.boons, rankScale } };
  expect(describeRise(en, { ...content, tunables, boons: { it } }, "it", 2)).toEqual([
    "On a kill, deal 1,000 → 1,500 damage.",
  ]);
});

test.each([
  ["Deal ", "1,000 → ", "1,500", " damage."],
  ["Inflige ", "1\u202f000 → ", "1\u202f500", " dégâts."],
  ["ダメージ", "+10→", "+15", "%。"],
])("a rise is found whole after %j, to be lit", (...pieces) => {
  expect(splitAtRises(pieces.join(""))).toEqual(pieces);
});

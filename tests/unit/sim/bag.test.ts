import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { decode } from "../../../src/save/code.ts";
import { readRun } from "../../../src/save/read-run.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { inGems } from "../../../src/sim/growth/items.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import {
  BAG,
  choicesOf,
  compare,
  gainsOf,
  heroStatsOf,
  itemStats,
  legal,
  levelCap,
  ownedItems,
  raised,
  refusalOf,
  roomPlan,
  salePrice,
  saleTotal,
  skillsOfBase,
  spareSkills,
  tempered,
  upgradePrice,
  warePrice,
  widening,
} from "../../../src/sim/queries.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { step } from "../../../src/sim/step.ts";
import { merged } from "../support/plain-content.ts";
import { item, Scenario } from "../support/scenario.ts";
import { dropIn } from "../support/wander.ts";

const uids = (items) => items.map(({ uid }) => uid);

/** The game's own content, with a hero whose worn sword is better than any in the bag. */
function carrying(bag, hero = {}) {
  const run = new Scenario();
  Object.assign(run, { content, state: newJourney(content, "bag") });
  const weapon = item(0, "road-sword", { rarity: 5, level: 20 });
  return run.given({
    nextUid: 100,
    hero: { bag, bagSlots: bag.length, build: { gear: { weapon } }, ...hero },
  });
}
const sword = (uid, more) => item(uid, "road-sword", more);
const EPIC = sword(10, { rarity: 3 });
const SET_PIECE = item(11, "ember-brand");
const UPGRADE = item(12, "wool-hood");
const atReward = (run) => run.given({ phase: { kind: "reward", from: "chest" } });

describe("a full bag", () => {
  test("sells its least valuable plain item, and says which", () => {
    const bag = [EPIC, SET_PIECE, UPGRADE, sword(13, { level: 3 }), sword(14, { level: 2 })];
    const run = atReward(carrying(bag, { bagSlots: 4 })).do("leave");
    expect(run.told("sold")).toEqual([
      { type: "sold", items: [bag[4]], gold: 3, toMakeRoom: true },
    ]);
    expect([uids(run.hero.bag), run.phase]).toEqual([[10, 11, 12, 13], "road"]);
  });

  test("from a format 1 save keeps the Mythic that had no room", async () => {
    const code = readFileSync(
      new URL("../save/fixtures/0.1.0/full-bag.txt", import.meta.url),
      "utf8",
    );
    const { status, run: saved } = readRun(content, 1, (await decode(code)).contents.runs[1]);
    const run = Object.assign(new Scenario(), { content, state: saved.state }).do("leave");
    expect([status, run.hero.bag.length, run.hero.bag.at(-1).rarity]).toEqual(["good", 40, 5]);
    expect(run.told("sold")[0].items.map(({ rarity }) => rarity)).toEqual([0, 0]);
  });

  test("with nothing plain left holds the hero until the player has chosen", () => {
    const run = atReward(carrying([EPIC, SET_PIECE, UPGRADE], { bagSlots: 2 })).do("leave");
    expect([run.phase, run.refusal({ type: "leave" })]).toEqual(["fullBag", "bagFull"]);
    expect(choicesOf(run)[0]).toEqual({ type: "sell", uids: [11], confirmed: true });
    run.do("sell", { uids: [10], confirmed: true }).do("leave");
    expect([uids(run.hero.bag), run.phase]).toEqual([[11, 12], "road"]);
  });

  test("makes room from a stop that shows no finds, and keeps what is owed", () => {
    const owed = [{ kind: "boon", from: "level" }];
    const run = carrying([EPIC, SET_PIECE], { bagSlots: 1 }).given({ owed }).meet("campfire");
    expect(run.do("rest").phase).toBe("fullBag");
    expect(run.do("sell", { uids: [11], confirmed: true }).do("leave").phase).toBe("boon");
  });
});

describe("at a trader's", () => {
  const shopping = (bag, hero) => carrying(bag, hero).meet("trader");

  test("a sale is undone for the same gold, until the hero leaves", () => {
    const run = shopping([EPIC, sword(13)]);
    const before = run.hero;
    run.do("sell", { uids: [10, 13], confirmed: true });
    expect(run.do("buyBack", { uid: 10 }).do("buyBack", { uid: 13 }).hero).toEqual(before);
    run
      .do("sell", { uids: [13] })
      .do("leave")
      .meet("trader");
    expect(run.refusal({ type: "buyBack", uid: 13 })).toBe("noSuchThing");
  });

  test("selling and buying back adds nothing to the gold on record", () => {
    const run = shopping([sword(13)]);
    let profile = NEW_PROFILE;
    for (const type of ["sell", "buyBack", "sell", "buyBack", "sell", "leave"]) {
      const [before, command] = [run.state, { type, uid: 13, uids: [13] }];
      const { state, events } = run.do(type, command);
      profile = recordStep(content, profile, { before, command, events, state });
    }
    expect([profile.statistics.gold, run.hero.gold]).toEqual([5, 5]);
  });

  test("the last widening costs only for the slots that it adds, and no satchel is cut short", () => {
    const run = shopping([], { gems: 99, bagSlots: 198 });
    run.given({ phase: { wares: [{ kind: "relic", id: "satchel", gems: 16 }] } });
    expect(run.refusal({ type: "buy", ware: 0, pay: "gems" })).toBe("atMost");
    expect(run.do("widenBag").hero).toMatchObject({ gems: 93, bagSlots: 200 });
  });

  test("the Potion Bundle is cheaper than its potions on every leg", () => {
    const pricier = { ...content, relics: { bundle: content.relics["potion-bundle"] } };
    for (let tier = 1; tier <= 60; tier++) {
      const run = Object.assign(carrying([]), { content: pricier }).given({ leg: { tier } });
      const { wares } = run.meet("trader").state.phase;
      const [potion, bundle] = ["potion", "bundle"].map((id) => wares.find((it) => it.id === id));
      expect(bundle.gems, `leg ${tier}`).toBeLessThan(inGems(2 * potion.gold));
    }
  });
});

test("raising any item at any level adds something, or is refused", () => {
  const run = carrying([]).given({ leg: { tier: 12 } });
  for (const base of Object.keys(content.bases)) {
    for (let level = 1; level <= levelCap(run); level++) {
      const low = item(1, base, { level, rarity: level % 6 });
      const statsAt = (at) => itemStats(content, { ...low, level: at });
      const reached = raised(run, low)?.level ?? levelCap(run) + 1;
      expect(statsAt(reached - 1)).toEqual(statsAt(level));
      if (reached <= levelCap(run)) expect(statsAt(reached)).not.toEqual(statsAt(level));
    }
  }
  const capped = carrying([item(13, "milk-tooth")]).meet("campfire");
  expect(capped.refusal({ type: "temper", uid: 13 })).toBe("atMost");
});

/** Random play, rich in finds and traders, with a bag so small that it is always overflowing. */
function* crowdedPlay(seed) {
  const { fights, road } = content.tunables;
  const rules = merged(content, {
    tunables: {
      fights: { monster: { ...fights.monster, drops: [{ atLeast: 1 }, {}] } },
      road: { middleOdds: { ...road.middleOdds, chest: 60, trader: 60, campfire: 20 } },
    },
  });
  const die = namedDie(`crowded/${seed}`);
  let state = dropIn(rules, `${seed}`, 1 + die(12));
  const bagSlots = pick(die, [3, 6, 20, BAG.most - 3]);
  state = merged(state, {
    assists: { autoEquip: seed % 2 === 0 },
    hero: { bagSlots, bag: state.hero.bag.slice(0, bagSlots), gems: 400, gold: 9000 },
  });
  for (let taken = 0; taken < 250; taken++) {
    const view = { content: rules, state };
    const listed = pick(die, die(4) === 0 ? legal(rules, state) : choicesOf(view));
    // A screen that forgot to ask would send it like this.
    const { confirmed: _, ...unasked } = listed;
    const command = refusalOf(view, unasked) === "unconfirmed" ? listed : unasked;
    const result = step(rules, state, command);
    yield { view, before: state, command, ...result };
    state = result.state;
  }
}

const steps = Array.from({ length: 24 }, (_, seed) => [...crowdedPlay(seed)]).flat();
const stepsOf = (type) => {
  const found = steps.filter(({ command }) => command.type === type);
  expect(found.length, type).toBeGreaterThan(10);
  return found;
};

describe("in random play", () => {
  test("nothing Epic or better, no upgrade and no set piece goes without a question", () => {
    const seen = { asked: 0, soldForRoom: 0, held: 0 };
    for (const { view, before, command, events, state } of steps) {
      const kept = uids(ownedItems(state));
      const found = events.flatMap((event) => (event.type === "dropped" ? event.item : []));
      const agreed = command.confirmed ? (command.uids ?? [command.spare]) : [];
      for (const lost of [...ownedItems(before), ...found].filter((it) => !kept.includes(it.uid))) {
        if (agreed.includes(lost.uid)) seen.asked++;
        else {
          expect(lost.rarity).toBeLessThan(3);
          expect(content.bases[lost.base].set).toBeUndefined();
          // A better find, worn in the same step, may have ended its being an upgrade.
          const gains = [view, { content, state }].map((at) => compare(at, lost).gain);
          expect(Math.min(...gains)).toBeLessThanOrEqual(0);
        }
      }
      seen.soldForRoom += events.filter((event) => event.toMakeRoom).length;
      if (state.phase.kind === "fullBag") seen.held++;
      if (state.phase.kind === "road")
        expect(state.hero.bag.length).toBeLessThanOrEqual(state.hero.bagSlots);
    }
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(20);
  });

  test("taking the first legal command always gets out of a full bag", () => {
    for (const { view, state: held } of steps.filter((it) => it.state.phase.kind === "fullBag")) {
      let state = held;
      for (let left = roomPlan({ ...view, state }).short + 1; left > 0; left--)
        state = step(view.content, state, legal(view.content, state)[0]).state;
      expect(state.phase.kind).not.toBe("fullBag");
    }
  });

  test("walking on sells what was announced, for the gold announced", () => {
    for (const { view, before, events, state } of stepsOf("leave")) {
      const { sold } = roomPlan(view);
      expect(events.flatMap((event) => (event.type === "sold" ? event.items : []))).toEqual(sold);
      if (!state.fight) expect(state.hero.gold - before.hero.gold).toBe(saleTotal(view, sold));
    }
  });

  test("every price shown is the price paid", () => {
    const prices = {
      sell: (view, { uids: [uid] }) => ["gold", -salePrice(view, owned(view, uid))],
      buy: ({ state }, { ware, pay }) => [pay, warePrice(state.phase.wares[ware], pay)],
      buyBack: (view, { uid }) => [
        "gold",
        salePrice(view, view.state.phase.sales.find((sale) => sale.item.uid === uid).item),
      ],
      upgrade: (view, { uid }) => ["gold", upgradePrice(view, owned(view, uid))],
      widenBag: (view) => ["gems", widening(view).gems],
    };
    const owned = ({ state }, uid) => ownedItems(state).find((it) => it.uid === uid);
    for (const [type, priceOf] of Object.entries(prices)) {
      for (const { view, before, command, state } of stepsOf(type)) {
        const [coin, price] = priceOf(view, command);
        expect(state.hero[coin] + price, type).toBe(before.hero[coin]);
      }
    }
  });

  test("every ware gives all that it says", () => {
    for (const played of stepsOf("buy")) {
      const ware = played.before.phase.wares[played.command.ware];
      if (ware.kind === "item") expect(ownedItems(played.state)).toContain(ware.item);
      else if (ware.kind === "boon")
        expect(played.events).toContainEqual(
          expect.objectContaining({ type: "boonTaken", boon: ware.id }),
        );
      else {
        const { drops = [], ...rest } =
          ware.kind === "relic" ? content.relics[ware.id].reward : { supplies: { [ware.id]: 1 } };
        expect(gainsOf(played)).toMatchObject(rest);
        expect(played.events.filter(({ type }) => type === "dropped")).toHaveLength(drops.length);
      }
    }
    for (const { view, before, state } of stepsOf("widenBag"))
      expect(state.hero.bagSlots - before.hero.bagSlots).toBe(widening(view).slots);
  });

  test("an item changes the stats and gives the skills that its card says", () => {
    for (const { view, before, command, state } of stepsOf("equip")) {
      const worn = before.hero.bag.find(({ uid }) => uid === command.uid);
      const [was, now] = [before, state].map(({ hero }) => heroStatsOf(content, hero.build));
      const { change } = compare(view, worn);
      for (const stat of Object.keys({ ...was.stats, ...now.stats }))
        expect(now.stats[stat] ?? 0).toBe((was.stats[stat] ?? 0) + (change[stat] ?? 0));
      // A skill of its own joins the spares, from which the hand is chosen.
      const { build } = state.hero;
      const taught = skillsOfBase(content, content.bases[worn.base], build);
      expect([...now.skills, ...spareSkills(content, build)]).toEqual(
        expect.arrayContaining(taught),
      );
    }
  });

  test("Temper and Upgrade give the item that they show", () => {
    for (const { view, before, command, state } of [...stepsOf("temper"), ...stepsOf("upgrade")]) {
      const [was, now] = [before, state].map((at) =>
        ownedItems(at).find(({ uid }) => uid === command.uid),
      );
      expect(now).toEqual((command.type === "temper" ? tempered : raised)(view, was));
      expect(itemStats(content, now)).not.toEqual(itemStats(content, was));
    }
  });
});

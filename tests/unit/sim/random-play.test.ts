import fc from "fast-check";
import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { sum } from "../../../src/sim/numbers.ts";
import { GOLD_PER_GEM, legal, salePrice, ownedItems } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { dropIn, flawsIn, frozen, nthWalker, wander } from "../support/wander.ts";

/** Checks each step of many short journeys, begun all along the road by each Walker in turn. */
function forRandomPlay(numRuns, commands, check) {
  const starts = fc.record({ seed: fc.nat(), leg: fc.integer({ min: 1, max: 45 }) });
  let run = 0;
  const holds = ({ seed, leg }) => {
    const start = dropIn(content, `${seed}`, leg, nthWalker(content, run++));
    for (const taken of wander(content, start, commands)) check(taken);
  };
  fc.assert(fc.property(starts, holds), { seed: 1, numRuns, endOnFailure: true });
}

test("a state is whole numbers in plain JSON, and no step changes the one it was given", () => {
  forRandomPlay(12, 100, ({ state, events }) => {
    expect(flawsIn({ state: frozen(state), events })).toEqual([]);
    const { health, maxHealth, gold, gems, shield } = state.hero;
    expect(Math.min(health, maxHealth - health, gold, gems, shield)).toBeGreaterThanOrEqual(0);
    expect(health === 0).toBe(state.phase.kind === "fallen");
  });
});

test("a reloaded state takes each command exactly as the live one does, watched or not", () => {
  forRandomPlay(8, 100, ({ before, command, state, events }) => {
    const reloaded = step(content, JSON.parse(JSON.stringify(before)), command, (_, seen) =>
      frozen(seen.fight?.log),
    );
    expect(JSON.stringify(reloaded)).toBe(JSON.stringify({ state, events }));
  });
});

test("something is always legal, all of it is accepted, and the rest is refused", () => {
  const everSeen = new Map();
  forRandomPlay(6, 80, ({ state }) => {
    const allowed = new Map(
      legal(content, frozen(state)).map((command) => [JSON.stringify(command), command]),
    );
    expect(allowed.size).toBeGreaterThan(0);
    for (const command of allowed.values()) everSeen.set(command.type, command);
    const misjudged = [...allowed.values(), ...everSeen.values()].filter((command) => {
      // Any sound choice of spares or keepsakes is taken, and `legal` lists only single swaps.
      if (["ready", "carry"].includes(command.type) && !allowed.has(JSON.stringify(command)))
        return false;
      // A parry takes any offset, and `legal` lists only one for each grade.
      if (
        command.type === "parry" &&
        state.phase.kind === "parry" &&
        !allowed.has(JSON.stringify(command))
      )
        return false;
      return "state" in step(content, state, command) !== allowed.has(JSON.stringify(command));
    });
    expect(misjudged).toEqual([]);
  });
});

test("trading and upgrading never make gold or gems from nothing", () => {
  const worth = (state) => {
    const items = ownedItems(state);
    const goods = sum(items.map((item) => salePrice({ content, state }, item)));
    return state.hero.gold + state.hero.gems * GOLD_PER_GEM + goods;
  };
  const trader = { kind: "trader" };
  const holds = (seed, leg, picks) => {
    let state = dropIn(content, `${seed}`, leg);
    state = {
      ...state,
      leg: { ...state.leg, bend: null },
      phase: { kind: "road" },
      ahead: [[trader, trader, trader]],
    };
    state = step(content, state, { type: "lane", lane: 1 }).state;
    for (const pick of picks) {
      const deals = legal(content, state).filter(({ type }) =>
        ["buy", "buyBack", "sell", "upgrade", "widenBag"].includes(type),
      );
      // A relic's set piece is a gamble that gems pay for, and may now and then be worth more.
      const sure = deals.filter(({ ware }) => state.phase.wares[ware]?.kind !== "relic");
      if (sure.length === 0) return;
      const after = step(content, state, sure[pick % sure.length]).state;
      expect(worth(after)).toBeLessThanOrEqual(worth(state));
      expect(after.hero.gems).toBeLessThanOrEqual(state.hero.gems);
      state = after;
    }
  };
  const picks = fc.array(fc.nat(), { minLength: 25, maxLength: 25 });
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 200 }), picks, holds), {
    seed: 1,
    numRuns: 20,
  });
});

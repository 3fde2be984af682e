import fc from "fast-check";
import { expect, test } from "vitest";
import { unpack } from "../../../src/save/bundle.ts";
import { mergeProfiles } from "../../../src/save/profile-schema.ts";
import { NEW_PROFILE, wearing } from "../../../src/sim/profile.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { newTab } from "./browser.ts";
import { content, wander } from "./support.ts";

// Three devices play, export, import and undo at random, through the real store. Beside each runs
// a model, which holds the set of deeds that the device should know of.

const RUNS = Number(process.env.SAVE_RUNS ?? 2000) / 80;
const { gems: GEMS_A_DAY } = content.daily.streakReward;
const SKINS = ["beta", "glitch", "wireframe"];

const device = fc.nat(2);
const action = fc.oneof(
  fc.record({ type: fc.constant("fight"), device, seed: fc.nat(5) }),
  fc.record({
    type: fc.constant("day"),
    device,
    day: fc.integer({ min: 1, max: 6 }),
    score: fc.nat(3),
  }),
  fc.record({ type: fc.constantFrom("earn", "wear"), device, skin: fc.constantFrom(...SKINS) }),
  { weight: 3, arbitrary: fc.record({ type: fc.constantFrom("claim", "export", "undo"), device }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant("import"), device, code: fc.nat(8) }) },
);
const actions = fc.array(action, { minLength: 20, maxLength: 40, size: "max" });

/** Stretches of real play, each with the kills that it comes to. */
const FIGHTS = Array.from({ length: 6 }, (_, seed) => {
  const played = [...wander(`devices-${seed}`, 30 + 15 * seed)];
  const change = (profile) => played.reduce((so, it) => recordStep(content, so, it), profile);
  return { change, statistics: change(NEW_PROFILE).statistics };
});

async function newDevice() {
  const tab = newTab();
  await tab.begin("own");
  // Any step records a first level and leg, which a claim must not be the first to do.
  await tab.dispatch({ type: "assist", assists: tab.state.assists });
  tab.quit();
  return tab;
}

/** All that a device does by itself. */
async function perform(tab, { type, seed, day, score, skin }) {
  const { store } = tab;
  if (type === "fight") await store.changeProfile(FIGHTS[seed].change);
  if (type === "day") await tab.finishDay(`2027-01-0${day}`, score);
  if (type === "earn") await store.changeProfile((it) => ({ ...it, skins: [...it.skins, skin] }));
  if (type === "wear") await store.changeProfile((it) => wearing(it, skin));
  if (type === "claim") await tab.open(1).then(() => tab.quit());
}

function worthOf({ achievements, days }) {
  return achievements.reduce(
    (gems, id) => gems + content.achievements[id].gems,
    GEMS_A_DAY * days.length,
  );
}

function amountOf(reward) {
  const [, source, id] = reward.split("/");
  return source === "day" ? GEMS_A_DAY : content.achievements[id].gems;
}

function gemsPaid({ rewards }) {
  return Object.keys(rewards).filter((id) => id.startsWith("gems/") && rewards[id] === 0);
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("three devices that play, export, import and undo at random lose and double nothing", async () => {
  const seen = { undos: 0, merges: 0, payments: 0 };
  await fc.assert(
    fc.asyncProperty(actions, async (script) => {
      const tabs = await Promise.all([0, 1, 2].map(newDevice));
      // `fights` are those that it knows of. `history` is all that it has done and not undone.
      const models = tabs.map(() => ({ fights: new Set(), history: [], undo: null }));
      const codes = [];
      const exportFrom = async (n) => ({
        text: await tabs[n].store.exportCode(),
        fights: new Set(models[n].fights),
      });
      const gemsOf = async (tab) => (await tab.browser.stateAt(1)).hero.gems;
      const importRecords = (tab, text) => tab.import(text, { runs: [] });

      for (const it of script) {
        const [tab, model] = [tabs[it.device], models[it.device]];
        if (it.type === "export") codes.push(await exportFrom(it.device));
        else if (it.type === "import") {
          const code = codes[it.code] ?? (await exportFrom(it.code % 3));
          const entry = { type: "import", text: code.text };
          if (!(await importRecords(tab, code.text)).records) continue;
          seen.merges++;
          model.undo = { fights: new Set(model.fights), entry };
          model.history.push(entry);
          for (const fight of code.fights) model.fights.add(fight);
          const once = await tab.browser.get("profile");
          expect((await importRecords(tab, code.text)).records).toBeNull();
          expect(await tab.browser.get("profile")).toEqual(once);
        } else if (it.type === "undo") {
          if (!model.undo) continue;
          seen.undos++;
          await tab.undo();
          const { fights, entry } = model.undo;
          const history = model.history.filter((past) => past !== entry);
          history.push({ type: "claim" });
          Object.assign(model, { fights, history, undo: null });
          await perform(tab, { type: "claim" });
          // The twin has the device's id, since codes from elsewhere may hold its earlier tallies.
          const twin = await newDevice();
          const { device: id } = await tab.browser.get("profile");
          await twin.browser.put("profile", { ...(await twin.browser.get("profile")), device: id });
          for (const past of history)
            await (past.text ? importRecords(twin, past.text) : perform(twin, past));
          // Potions that wait for room in the pouch are not told apart.
          const comparable = async (one) => ({
            ...one.profile,
            rewards: gemsPaid(one.profile).toSorted(),
            waiting: one.unclaimed,
            hero: (await one.browser.stateAt(1)).hero,
          });
          expect(await comparable(tab)).toEqual(await comparable(twin));
        } else {
          const [gems, waiting] = [await gemsOf(tab), tab.unclaimed.gems];
          const paid = gemsPaid(tab.profile);
          await perform(tab, it);
          model.history.push(it);
          if (it.type === "fight") for (const known of [model, model.undo]) known?.fights.add(it);
          if (it.type === "claim") {
            seen.payments += Number(waiting > 0);
            const newlyPaid = gemsPaid(tab.profile).filter((id) => !paid.includes(id));
            expect(await gemsOf(tab)).toBe(gems + sum(newlyPaid.map(amountOf)));
            expect(await gemsOf(tab)).toBeGreaterThanOrEqual(gems + waiting);
          }
        }

        const { profile } = tab;
        const known = [...model.fights].map(({ seed }) => FIGHTS[seed].statistics);
        expect(profile.statistics).toMatchObject({
          kills: sum(known.map(({ kills }) => kills)),
          distance: sum(known.map(({ distance }) => distance)),
          hardestHit: Math.max(0, ...known.map(({ hardestHit }) => hardestHit)),
        });
        expect(sum(Object.values(profile.bestiary).map(({ kills }) => kills))).toBe(
          profile.statistics.kills,
        );
        expect(tab.unclaimed.gems + sum(gemsPaid(profile).map(amountOf))).toBe(worthOf(profile));
        expect(await gemsOf(tab)).toBeLessThanOrEqual(worthOf(profile) - tab.unclaimed.gems);
        expect([null, ...profile.skins]).toContain(profile.skin);
        expect(tab.faults).toEqual([]);
      }

      const [a, b, c] = await Promise.all(
        tabs.map(async (tab) => unpack(content, await tab.store.exportCode())),
      );
      const all = mergeProfiles(mergeProfiles(a, b), c);
      for (const order of [
        [a, c, b],
        [b, a, c],
        [b, c, a],
        [c, a, b],
        [c, b, a],
        [all, a, all],
      ])
        expect(order.reduce(mergeProfiles)).toEqual(all);
    }),
    { seed: 16, numRuns: RUNS },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(RUNS / 4);
}, 600_000);

test("one journey carried among three devices at random ends with every reward, once", async () => {
  const move = fc.tuple(
    device,
    fc.constantFrom("day", "walk", "import", "import", "undo"),
    fc.nat(5),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(move, { minLength: 10, maxLength: 25, size: "max" }),
      async (moves) => {
        const tabs = [await newDevice(), newTab(), newTab()];
        const send = async (from, to) => to.import(await from.store.exportCode());
        for (const tab of tabs.slice(1)) await send(tabs[0], tab);
        const days = new Set();
        const imported = new Set();
        for (const [n, type, figure] of moves) {
          const tab = tabs[n];
          if (type === "import") {
            const { suggested } = await send(tabs[figure % 3], tab);
            if (suggested.records || suggested.runs.length > 0) imported.add(tab);
          } else if (type === "undo") {
            if (imported.delete(tab)) await tab.undo();
          } else {
            if (type === "day") await tab.finishDay(`2027-01-0${1 + figure}`);
            if (type === "day") days.add(figure);
            await tab.open(1);
            const { tally } = tab.state;
            await tab.save({ ...tab.state, tally: { ...tally, rows: tally.rows + figure } });
          }
        }
        for (const tab of tabs) {
          for (const other of tabs) await send(other, tab);
          await tab.open(1);
          expect([tab.state.hero.gems, tab.unclaimed.gems]).toEqual([days.size * GEMS_A_DAY, 0]);
        }
      },
    ),
    { seed: 16, numRuns: RUNS },
  );
}, 600_000);

import "fake-indexeddb/auto";
import { signal } from "@preact/signals-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { copiesAt, keepCopy, recordOf } from "../../../src/save/copies.ts";
import { fetchStored, transact } from "../../../src/save/database.ts";
import { FORMAT, sealed } from "../../../src/save/format.ts";
import { Ledger } from "../../../src/save/ledger.ts";
import { claimOf, withoutClaimed } from "../../../src/save/rewards.ts";
import { Sitting } from "../../../src/save/sitting.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { step } from "../../../src/sim/step.ts";
import { content, spoiled, statesOf } from "./support.ts";

const states = statesOf("sit", 8);
const fresh = newJourney(content, "sit");
const counted = (profile) => ({ ...profile, launches: profile.launches + 1 });
const owing = (gems) => (profile) => ({
  ...profile,
  unclaimed: { gems: profile.unclaimed.gems + gems, supplies: {} },
});
const put = (key, value) => transact((store) => store.put(value, key));
const storedState = async (slot = 1) => (await fetchStored(slot)).state;
const storedProfile = async () => (await fetchStored("profile")).profile;

let rewardsLock;

/** A tab, with a game that takes whatever rewards it is offered. */
function tab(slot = 1) {
  const profile = signal(NEW_PROFILE);
  const watcher = { found: vi.fn(), fault: vi.fn() };
  const ledger = new Ledger(profile, watcher);
  const sitting = new Sitting(content, ledger, slot);
  const it = {
    ledger,
    sitting,
    profile,
    watcher,
    state: fresh,
    keep: (state, change = counted) => sitting.keep({ state: (it.state = state) }, change),
  };
  sitting.player = {
    reserve: async () => (rewardsLock ??= it) === it,
    release: () => (rewardsLock = undefined),
    offer(unclaimed) {
      const claim = claimOf({ content, state: it.state }, unclaimed);
      if (claim)
        void it.keep(step(content, it.state, claim).state, (now) => withoutClaimed(now, claim));
    },
    placed: vi.fn(),
    saved: vi.fn(),
    ousted: vi.fn(),
    fault: vi.fn(),
  };
  return it;
}

function fillStorage(keys) {
  const { put: real } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (keys.includes(key)) throw new DOMException("Full.", "QuotaExceededError");
    return real.call(this, value, key);
  });
}

beforeEach(async () => {
  rewardsLock = undefined;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  await transact((store) => store.clear());
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("steps made together share one strict transaction", async () => {
  const begun = vi.spyOn(IDBDatabase.prototype, "transaction");
  const { keep } = tab();
  await Promise.all(states.map((state) => keep(state)));
  expect(begun.mock.calls).toEqual([["saves", "readwrite", { durability: "strict" }]]);
  expect(await storedState()).toEqual(states.at(-1));
  expect((await storedProfile()).launches).toBe(states.length);
});

test("a journey is never written without its profile, and both follow once there is room", async () => {
  const { keep, ledger, profile } = tab();
  await keep(states[0]);
  const full = fillStorage(["profile"]);
  expect(await keep(states[1])).toBe(false);
  expect([await storedState(), ledger.failing.value, profile.value.launches]).toEqual([
    states[0],
    true,
    2,
  ]);
  full.mockRestore();
  expect(await ledger.flush()).toBe(true);
  expect([await storedState(), (await storedProfile()).launches]).toEqual([states[1], 2]);
});

test("a write that was made but reported as failed is not counted twice", async () => {
  const { keep } = tab();
  const { addEventListener: real } = IDBTransaction.prototype;
  // The first transaction's "complete" goes to the listener that waits for an abort.
  const seen = [];
  vi.spyOn(IDBTransaction.prototype, "addEventListener").mockImplementation(
    function (type, listener) {
      seen.push(this);
      real.call(
        this,
        (this === seen[0] && { complete: "never", abort: "complete" }[type]) || type,
        listener,
      );
    },
  );
  const begun = vi.spyOn(IDBDatabase.prototype, "transaction");
  expect(await keep(states[0])).toBe(true);
  expect(begun).toHaveBeenCalledTimes(2);
  expect((await storedProfile()).launches).toBe(1);
});

test("storage that hangs is given up on, and tried again", async () => {
  const { keep, ledger } = tab();
  const hang = vi.spyOn(IDBObjectStore.prototype, "get").mockReturnValueOnce(new Promise(() => {}));
  const written = keep(states[0]);
  await vi.waitFor(() => expect(hang).toHaveBeenCalled());
  await vi.advanceTimersByTimeAsync(5000);
  expect(await written).toBe(false);
  expect(await ledger.flush()).toBe(true);
  expect(await storedState()).toEqual(states[0]);
});

test("a stale tab writes nothing, even before the new one has made a step", async () => {
  const [stale, newer] = [tab(), tab()];
  await stale.keep(states[0]);
  await newer.sitting.open();
  await stale.keep(states[1]);
  expect(stale.sitting.player.ousted).toHaveBeenCalled();
  expect([await storedState(), (await storedProfile()).launches]).toEqual([states[0], 1]);
});

test("a new journey moves to a free slot, and waits if there is none", async () => {
  await put(1, "damaged");
  await put(2, { format: FORMAT + 1 });
  await tab().keep(states[0]);
  expect(await tab().keep(states[1])).toBe(false);
  expect(await Promise.all([1, 2].map(fetchStored))).toEqual(["damaged", { format: FORMAT + 1 }]);
  expect(await storedState(3)).toEqual(states[0]);
});

test("a save that the browser has cleared is written again, with the whole profile", async () => {
  const { keep } = tab();
  await keep(states[0]);
  await transact((store) => store.clear());
  await keep(states[1]);
  expect([await storedState(), (await storedProfile()).launches]).toEqual([states[1], 2]);
});

test("a state or a profile spoiled by a bug never replaces a good one", async () => {
  const { keep, sitting, ledger, watcher } = tab();
  void keep(states[0]);
  await keep(spoiled(states[1], ["hero", "gold"], NaN));
  expect(await ledger.flush()).toBe(false);
  await ledger.change((profile) => ({ ...profile, launches: NaN }));
  expect([await storedState(), (await storedProfile()).launches]).toEqual([states[0], 1]);
  expect(sitting.player.fault).toHaveBeenCalledOnce();
  expect(watcher.fault).toHaveBeenCalled();
});

test("two tabs' changes to the profile both count, and one reward is paid once", async () => {
  const tabs = [tab(1), tab(2)];
  await tabs[0].ledger.change(owing(10));
  await Promise.all(tabs.map(({ keep }) => keep(fresh)));
  expect([(await storedState(1)).hero.gems, (await storedState(2)).hero.gems]).toEqual([10, 0]);
  expect(await storedProfile()).toMatchObject({ launches: 2, unclaimed: { gems: 0 } });
});

test("a reward is paid once across a failed write", async () => {
  const it = tab();
  await it.ledger.change(owing(10));
  const full = fillStorage([1]);
  await it.keep(fresh, owing(3));
  await it.ledger.flush();
  full.mockRestore();
  await it.ledger.flush();
  expect([(await storedState()).hero.gems, (await storedProfile()).unclaimed.gems]).toEqual([
    13, 0,
  ]);
});

test("supplies that there is no room for stay unclaimed", () => {
  const [[id, { most }]] = Object.entries(content.supplies);
  const held = fresh.hero.supplies[id] ?? 0;
  const profile = { ...NEW_PROFILE, unclaimed: { gems: 0, supplies: { [id]: most + 2 } } };
  const claim = claimOf({ content, state: fresh }, profile.unclaimed);
  expect(withoutClaimed(profile, claim).unclaimed.supplies).toEqual({ [id]: held + 2 });
});

test("a repair sets the original aside", async () => {
  const original = spoiled(recordOf({ state: states[0] }, "old"), ["state", "hero", "gems"], NaN);
  await put(1, original);
  expect((await tab().sitting.open()).status).toBe("repaired");
  expect([await fetchStored("aside"), await storedState()]).toEqual([[original], states[0]]);
});

test("a profile past repair comes back from its copy, and a later version's is left alone", async () => {
  await put("profile", sealed({ profile: { ...NEW_PROFILE, launches: 5 }, receipts: {} }));
  const { ledger, watcher, keep } = tab();
  await ledger.refresh();
  await put("profile", "garbage");
  await ledger.refresh();
  expect([(await storedProfile()).launches, await fetchStored("aside")]).toEqual([5, ["garbage"]]);
  await put("profile", { format: FORMAT + 1 });
  await keep(states[0]);
  expect([await fetchStored("profile"), await storedState()]).toEqual([
    { format: FORMAT + 1 },
    states[0],
  ]);
  expect(watcher.found.mock.calls).toEqual([["repaired"], ["tooNew"]]);
});

test("a new leg leaves a copy of the last", async () => {
  const { keep } = tab();
  await keep(states[0]);
  await keep(states[1]);
  await keep(spoiled(states[2], ["leg", "attempt"], 2));
  expect((await fetchStored("copies-1")).map(({ state }) => state)).toEqual([states[1]]);
});

test("a journey's copies never push out the last copy of the one before it", async () => {
  const copies = await transact(async (store) => {
    for (const state of [{ ...fresh, seed: "deleted" }, ...states])
      await keepCopy(store, 1, { state });
    return copiesAt(store, 1);
  });
  expect(copies.map(({ state }) => state.seed)).toEqual([...Array(5).fill("sit"), "deleted"]);
});

test("a reward whose write failed is not taken by another tab's journey before the retry", async () => {
  const [one, other] = [tab(1), tab(2)];
  await one.keep(fresh);
  await other.keep(fresh);
  await one.ledger.change(owing(5));
  const full = fillStorage([1]);
  expect(await one.keep(fresh)).toBe(false);
  expect(await other.keep(fresh)).toBe(true);
  full.mockRestore();
  await one.ledger.flush();
  expect([(await storedState(1)).hero.gems, (await storedState(2)).hero.gems]).toEqual([5, 0]);
  expect((await storedProfile()).unclaimed.gems).toBe(0);
  expect(rewardsLock).toBeUndefined();
});

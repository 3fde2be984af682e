import { describe, expect, test, vi } from "vitest";
import { FORMAT, recordOf, stamped } from "../../../src/save/format.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { unclaimedOf, withReward } from "../../../src/sim/rewards.ts";
import { Browser, newTab } from "./browser.ts";
import { content, runOf, spoiled, statesOf } from "./support.ts";

const states = statesOf("steps", 8);
const owing =
  (gems, source = "test") =>
  (profile) =>
    withReward(profile, source, { gems, supplies: {} });
const always = () => true;
const never = () => false;

async function playing(browser = new Browser(), seed = "steps") {
  const tab = browser.open();
  await tab.begin(seed);
  return { tab, browser };
}

describe("writing", () => {
  test("steps made together share one strict transaction", async () => {
    const { tab, browser } = await playing();
    const begun = vi.spyOn(IDBDatabase.prototype, "transaction");
    await Promise.all(states.map((state) => tab.save(state)));
    expect(begun.mock.calls).toEqual([["saves", "readwrite", { durability: "strict" }]]);
    expect(await browser.stateAt(1)).toEqual(states.at(-1));
    expect((await browser.profile()).launches).toBe(states.length);
  });

  test("a journey is never written without its profile, and both follow once there is room", async () => {
    const { tab, browser } = await playing();
    await tab.save(states[0]);
    tab.refuses = (key) => key === "profile";
    expect(await tab.save(states[1])).toBe(false);
    expect([await browser.stateAt(1), tab.profile.launches]).toEqual([states[0], 2]);
    tab.refuses = never;
    await vi.advanceTimersByTimeAsync(3000);
    await vi.waitFor(() => expect(tab.notices).toEqual(["failing", "again"]));
    expect([await browser.stateAt(1), (await browser.profile()).launches]).toEqual([states[1], 2]);
  });

  test("a write that was made but reported as failed is not counted twice", async () => {
    const { tab, browser } = await playing();
    const { addEventListener: real } = IDBTransaction.prototype;
    // The first transaction's "complete" goes to the listener that waits for an abort.
    const seen = [];
    vi.spyOn(IDBTransaction.prototype, "addEventListener").mockImplementation(
      function (type, listener) {
        seen.push(this);
        const swapped = this === seen[0] && { complete: "never", abort: "complete" }[type];
        real.call(this, swapped || type, listener);
      },
    );
    const begun = vi.spyOn(IDBDatabase.prototype, "transaction");
    expect(await tab.save(states[0])).toBe(true);
    expect(begun).toHaveBeenCalledTimes(2);
    expect((await browser.profile()).launches).toBe(1);
  });

  test("storage that hangs is given up on, and tried again", async () => {
    const { tab, browser } = await playing();
    const hang = vi
      .spyOn(IDBObjectStore.prototype, "get")
      .mockReturnValueOnce(new Promise(() => {}));
    const written = tab.save(states[0]);
    await vi.waitFor(() => expect(hang).toHaveBeenCalled());
    await vi.advanceTimersByTimeAsync(5000);
    expect(await written).toBe(false);
    expect(await tab.store.flush()).toBe(true);
    expect(await browser.stateAt(1)).toEqual(states[0]);
  });

  test("a save that the browser has cleared is written again, with the whole profile", async () => {
    const { tab, browser } = await playing();
    await tab.save(states[0]);
    await browser.clear();
    await tab.store.refresh();
    await tab.save(states[1]);
    expect([await browser.stateAt(1), (await browser.profile()).launches]).toEqual([states[1], 2]);
  });

  test("a state or a profile spoiled by a bug never replaces a good one", async () => {
    const { tab, browser } = await playing();
    void tab.save(states[0]);
    await tab.save(spoiled(states[1], ["hero", "gold"], NaN));
    expect(await tab.store.flush()).toBe(false);
    expect(tab.faults.map(String)).toEqual([
      expect.stringContaining("a state that can't be saved"),
    ]);
    await tab.store.changeProfile((profile) => ({ ...profile, launches: NaN }));
    expect(String(tab.faults.at(-1))).toContain("a profile that can't be saved");
    expect([await browser.stateAt(1), (await browser.profile()).launches]).toEqual([states[0], 1]);
  });

  test("a journey that storage refuses stays in memory, and nothing may replace it", async () => {
    const { tab, browser } = await playing();
    tab.refuses = (key) => key === "profile";
    await tab.save(states[0]);
    tab.quit();
    expect(await tab.store.remove(1)).toBe("storage");
    await tab.open(1);
    expect(tab.state).toEqual(states[0]);
    tab.refuses = never;
    await tab.store.flush();
    expect(await browser.stateAt(1)).toEqual(states[0]);
  });

  test("a journey can be opened and played on while storage is full", async () => {
    const { tab, browser } = await playing();
    tab.quit();
    tab.refuses = always;
    await tab.open(1);
    await tab.save(states[0]);
    tab.refuses = never;
    await tab.store.flush();
    expect(await browser.stateAt(1)).toEqual(states[0]);
  });
});

describe("a new journey", () => {
  test("moves to a free slot, past what can't be opened", async () => {
    const browser = new Browser();
    await browser.put(1, "damaged");
    await browser.put(2, { format: FORMAT + 1 });
    await playing(browser, "third");
    expect(await Promise.all([1, 2].map(browser.get))).toEqual(["damaged", { format: FORMAT + 1 }]);
    expect((await browser.stateAt(3)).seed).toBe("third");
  });

  test("begun in two windows with one slot free is refused in the second, with no word of storage", async () => {
    const { tab, browser } = await playing();
    await tab.begin("two");
    const windows = [browser.open(), browser.open()];
    expect(await Promise.all(windows.map((it, n) => it.begin(`new-${n}`)))).toEqual([true, false]);
    expect([(await browser.stateAt(3)).seed, windows[1].notices]).toEqual(["new-0", []]);
  });

  test("whose slot was filled while storage failed is kept as a branch", async () => {
    const { tab, browser } = await playing();
    await tab.begin("two");
    const late = browser.open();
    late.refuses = always;
    await late.begin("steps");
    await late.save(states[0]);
    await tab.begin("three");
    late.refuses = never;
    await late.store.flush();
    expect([late.session.stopped.value, late.notices]).toEqual(["noSlot", ["failing", "branched"]]);
    expect(await late.branches()).toHaveLength(1);
  });
});

describe("two tabs", () => {
  test("one plays, and the other may take over", async () => {
    const { tab, browser } = await playing();
    const other = browser.open();
    expect(await other.open(1)).toBe(false);
    await tab.save(states[0]);
    await other.open(1, { steal: true });
    expect([tab.session.stopped.value, other.state]).toEqual(["otherTab", states[0]]);
  });

  test("a stale one writes nothing, even before the new one has made a step", async () => {
    const { tab, browser } = await playing();
    await tab.save(states[0]);
    tab.frozen = true;
    await browser.open().open(1, { steal: true });
    await tab.save(states[1]);
    expect([tab.session.stopped.value, await tab.branches()]).toEqual(["otherTab", []]);
    expect([await browser.stateAt(1), (await browser.profile()).launches]).toEqual([states[0], 1]);
  });

  test.each([false, true])(
    "steps that failed before a takeover are kept as a branch, and both are told (frozen: %s)",
    async (frozen) => {
      const { tab, browser } = await playing();
      tab.refuses = always;
      await tab.save(states[3]);
      tab.frozen = frozen;
      const other = browser.open();
      await other.open(1, { steal: true });
      await other.save(states[0]);
      tab.refuses = never;
      await tab.store.flush();
      await other.informed;
      expect([tab.notices, other.notices]).toEqual([["failing", "branched"], ["branched"]]);
      expect([await browser.stateAt(1), other.profile.launches]).toEqual([states[0], 2]);
      await (await other.branches())[0].restore();
      expect(await browser.stateAt(1)).toEqual(states[3]);
    },
  );

  test.each([false, true])(
    "a journey deleted in one stays deleted (frozen: %s)",
    async (frozen) => {
      const { tab, browser } = await playing();
      tab.frozen = frozen;
      await browser.open().store.remove(1);
      if (frozen) await tab.save(states[0]);
      expect([tab.session.stopped.value, await browser.get(1)]).toEqual(["otherTab", undefined]);
    },
  );

  test("each shows what the other has done", async () => {
    const browser = new Browser();
    const watching = browser.open();
    const { tab } = await playing(browser);
    await tab.save(states[5]);
    await watching.informed;
    const { latest, slots } = watching.store.summary;
    expect([latest.value.distance, watching.profile.launches]).toEqual([states[5].distance, 1]);
    await tab.store.remove(1);
    await watching.informed;
    expect([latest.value, slots.value.size]).toEqual([null, 0]);
  });
});

describe("a reward", () => {
  const gemsIn = (browser) =>
    Promise.all([1, 2].map(async (slot) => (await browser.stateAt(slot)).hero.gems));

  test("is paid once, though two tabs want it at the same moment", async () => {
    const { tab, browser } = await playing();
    const { tab: other } = await playing(browser);
    await tab.store.changeProfile(owing(10));
    await other.informed;
    await Promise.all([tab.payRewards(), other.payRewards()]);
    await other.payRewards();
    expect([await gemsIn(browser), unclaimedOf(await browser.profile()).gems]).toEqual([
      [10, 0],
      0,
    ]);
  });

  test("is not paid by a tab that slept through its payment", async () => {
    const { tab, browser } = await playing();
    const { tab: other } = await playing(browser);
    await other.store.changeProfile(owing(10));
    other.frozen = true;
    await tab.informed;
    await tab.payRewards();
    await other.payRewards();
    expect(await gemsIn(browser)).toEqual([10, 0]);
  });

  test("is paid once across a failed write", async () => {
    const { tab, browser } = await playing();
    await tab.store.changeProfile(owing(10));
    tab.refuses = always;
    await tab.save(tab.state, owing(3, "step"));
    await tab.payRewards();
    await tab.payRewards();
    expect(tab.state.hero.gems).toBe(13);
    tab.refuses = never;
    await tab.store.flush();
    expect([(await browser.stateAt(1)).hero.gems, tab.unclaimed.gems]).toEqual([13, 0]);
  });

  test("whose write failed is not taken by another tab's journey before the retry", async () => {
    const { tab, browser } = await playing();
    const { tab: other } = await playing(browser);
    await tab.store.changeProfile(owing(5));
    tab.refuses = always;
    await tab.payRewards();
    await other.informed;
    await other.payRewards();
    tab.refuses = never;
    await tab.store.flush();
    expect([await gemsIn(browser), browser.locks.has("rewards")]).toEqual([[5, 0], false]);
  });

  test("of supplies that there is no room for goes on waiting", async () => {
    const { tab } = await playing();
    const [[id, { most }]] = Object.entries(content.supplies);
    const held = tab.state.hero.supplies[id] ?? 0;
    await tab.store.changeProfile((it) =>
      withReward(it, "test", { gems: 0, supplies: { [id]: most + 2 } }),
    );
    await tab.payRewards();
    expect([tab.state.hero.supplies[id], tab.unclaimed.supplies]).toEqual([
      most,
      { [id]: held + 2 },
    ]);
  });
});

describe("damage", () => {
  test("a repair sets the original aside", async () => {
    const tab = newTab();
    const original = spoiled(recordOf(runOf(states[0])), ["state", "hero", "gems"], NaN);
    await tab.browser.put(1, original);
    expect((await tab.store.sessions.open(1)).status).toBe("repaired");
    expect([await tab.browser.get("aside"), await tab.browser.stateAt(1)]).toEqual([
      [original],
      states[0],
    ]);
  });

  test("a profile past repair comes back from its copy, and a later version's is left alone", async () => {
    const browser = new Browser();
    await browser.put(
      "profile",
      stamped({ profile: { ...NEW_PROFILE, launches: 5 }, tallies: {} }),
    );
    const { tab } = await playing(browser);
    await browser.put("profile", "garbage");
    await tab.store.refresh();
    expect([(await browser.profile()).launches, await browser.get("aside")]).toEqual([
      5,
      ["garbage"],
    ]);
    await browser.put("profile", { format: FORMAT + 1 });
    await tab.save(states[0]);
    expect([await browser.get("profile"), await browser.stateAt(1)]).toEqual([
      { format: FORMAT + 1 },
      states[0],
    ]);
    expect(tab.notices).toEqual(["profile-repaired", "profile-tooNew"]);
  });
});

describe("automatic copies", () => {
  test("a new leg or a fall leaves one", async () => {
    const { tab, browser } = await playing();
    await tab.save(states[1]);
    await tab.save(spoiled(states[2], ["leg", "attempt"], 2));
    expect((await browser.get("copies-1")).map(({ state }) => state)).toEqual([states[1]]);
  });

  test("of one journey never push out the last of the one before it", async () => {
    const { tab, browser } = await playing(new Browser(), "deleted");
    await tab.store.remove(1);
    await tab.begin("steps");
    for (const state of states) {
      await tab.save(state);
      await tab.open(1);
    }
    const seeds = (await browser.get("copies-1")).map(({ state }) => state.seed);
    expect(seeds).toEqual([...Array(5).fill("steps"), "deleted"]);
  });
});

test("Continue opens the journey last played, though the clock was once a year ahead", async () => {
  const now = Date.now();
  vi.setSystemTime(now + 365 * 86_400_000);
  const { tab, browser } = await playing();
  vi.setSystemTime(now);
  await tab.begin("later");
  const { store } = browser.open();
  await store.refresh();
  expect(store.summary.latest.value).toMatchObject({ place: 2, savedAt: now });
});

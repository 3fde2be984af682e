import { describe, expect, test, vi } from "vitest";
import { unpack } from "../../../src/save/bundle.ts";
import { FORMAT, recordOf } from "../../../src/save/format.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { wearing } from "../../../src/sim/profile.ts";
import { newTab } from "./browser.ts";
import { content, wander } from "./support.ts";

const DAY = content.daily.streakReward.gems;
const arrivals = ({ runs }) => runs.map(({ arrival, card }) => [arrival, card.place]);

async function withJourney(seed, steps) {
  const tab = newTab();
  await tab.begin(seed);
  await tab.play(steps);
  return tab;
}

describe("records", () => {
  test("a reward is paid once, however often its code is imported", async () => {
    const [from, to] = [newTab(), await withJourney("mine", 0)];
    await from.finishDay("2027-01-01");
    const code = await from.store.exportCode();
    for (let again = 0; again < 3; again++) {
      await to.import(code);
      await to.open(1);
      expect(to.state.hero.gems).toBe(DAY);
    }
  });

  test("rewards banked on different days add up, and one day pays once", async () => {
    const [a, b] = [newTab(), newTab()];
    for (const date of ["2027-01-01", "2027-01-02", "2027-01-05"]) await a.finishDay(date, 100);
    for (const date of ["2027-01-03", "2027-01-04", "2027-01-05"]) await b.finishDay(date, 200);
    await a.import(await b.store.exportCode());
    expect([a.unclaimed.gems, a.profile.days.at(-1).score]).toEqual([5 * DAY, 200]);
  });

  test("foes slain on two devices add up, back and forth", async () => {
    const [a, b] = [await withJourney("a", 80), await withJourney("b", 80)];
    const kills = [a, b].map(({ profile }) => profile.statistics.kills);
    expect(Math.min(...kills)).toBeGreaterThan(0);
    for (const [to, from] of [
      [a, b],
      [b, a],
      [a, b],
    ]) {
      await to.import(await from.store.exportCode());
      expect(to.profile.statistics.kills).toBe(kills[0] + kills[1]);
    }
  });
});

describe("a reward paid to one copy of a journey", () => {
  /** One journey on two devices, each of which has paid it a different day's reward. */
  async function diverged() {
    const [behind, further] = [await withJourney("trip", 0), newTab()];
    await further.import(await behind.store.exportCode());
    await further.open(1);
    for (const [n, tab] of [behind, further].entries()) {
      await tab.finishDay(`2027-01-0${n + 1}`);
      await tab.payRewards();
    }
    await further.save({ ...further.state, tally: { ...further.state.tally, rows: 1 } });
    return { behind, further };
  }
  const gemsOf = async (tab) => (await tab.browser.stateAt(1)).hero.gems + tab.unclaimed.gems;

  test("reaches whichever copy is kept, once, in either direction", async () => {
    const { behind, further } = await diverged();
    const codes = await Promise.all([further, behind].map(({ store }) => store.exportCode()));
    for (let again = 0; again < 2; again++) {
      for (const [n, tab] of [behind, further].entries()) {
        await tab.import(codes[n]);
        expect(await gemsOf(tab)).toBe(2 * DAY);
      }
    }
    expect(arrivals(await behind.import(await further.store.exportCode()))).toEqual([["same", 1]]);
    for (const tab of [behind, further]) {
      await tab.undo();
      expect(await gemsOf(tab)).toBe(DAY);
    }
  });

  test("reaches an earlier copy that is restored", async () => {
    const tab = await withJourney("trip", 0);
    await tab.open(1);
    await tab.finishDay("2027-01-01");
    await tab.payRewards();
    await tab.play(1);
    await (await tab.store.copies())[0].restore();
    expect([(await tab.browser.stateAt(1)).row, await gemsOf(tab)]).toEqual([0, DAY]);
  });
});

describe("undo", () => {
  test("after play leaves the records, gems and skin of a twin that never imported", async () => {
    const veteran = await withJourney("veteran", 300);
    await veteran.finishDay("2027-01-01");
    await veteran.store.changeProfile((it) => ({ ...it, skins: ["glitch"], skin: "glitch" }));
    const [player, twin] = [await withJourney("mine", 0), await withJourney("mine", 0)];
    await player.import(await veteran.store.exportCode());
    const played = [...wander("undo", 150, twin.state)];
    const steps = played.slice(
      0,
      1 + played.findLastIndex(({ state }) => state.phase.kind === "road"),
    );
    for (const tab of [player, twin]) {
      await tab.open(1);
      await tab.store.changeProfile((it) => wearing(wearing(it, null), "glitch"));
      await Promise.all(steps.map(({ command }) => tab.dispatch(command)));
      await tab.payRewards();
    }
    expect(twin.profile.achievements.length).toBeGreaterThan(0);
    expect(player.profile.skin).toBe("glitch");
    await player.undo();
    await player.open(1);
    expect(player.profile).toEqual(twin.profile);
    expect(player.state.hero.gems).toBe(twin.state.hero.gems);
    expect(await player.browser.get(2)).toBeUndefined();
  });

  test("takes back a reward that was paid, and one that was spent is never paid again", async () => {
    const from = newTab();
    await from.finishDay("2027-01-01");
    const code = await from.store.exportCode();
    const tab = await withJourney("mine", 0);
    const { hero } = tab.state;
    const importAndOpen = () => tab.import(code).then(() => tab.open(1));
    await importAndOpen();
    await tab.undo();
    expect((await tab.browser.stateAt(1)).hero).toEqual(hero);

    await importAndOpen();
    await tab.save({ ...tab.state, hero: { ...tab.state.hero, gems: 0 } });
    await tab.undo();
    await importAndOpen();
    expect(tab.state.hero.gems).toBe(0);
  });

  test("gives back the player's own reward that went to an imported journey", async () => {
    const tab = newTab();
    await tab.finishDay("2027-01-01");
    await tab.import(await (await withJourney("theirs", 0)).store.exportCode());
    await tab.open(1);
    expect(tab.unclaimed.gems).toBe(0);
    await tab.undo();
    await (await tab.branches())[0].restore();
    await tab.open(1);
    expect(tab.state.hero.gems).toBe(DAY);
  });

  test("after one code imported twice is as before the first", async () => {
    const code = await (await withJourney("theirs", 60)).store.exportCode();
    const tab = await withJourney("mine", 20);
    const before = tab.profile;
    await tab.import(code, { runs: [] });
    await tab.import(code);
    await tab.import(code);
    await tab.undo();
    expect([tab.profile, await tab.browser.get(2)]).toEqual([before, undefined]);
    expect(await tab.store.lastImport()).toBeNull();
  });

  test("leaves alone a journey begun since in the import's slot", async () => {
    const tab = newTab();
    await tab.import(await (await withJourney("theirs", 5)).store.exportCode());
    await tab.store.remove(1);
    await tab.begin("mine");
    await tab.undo();
    expect((await tab.browser.stateAt(1)).seed).toBe("mine");
  });
});

describe("a journey in a code", () => {
  test("that is behind is named and left; if taken, the further one stays until deleted", async () => {
    const tab = await withJourney("trip", 5);
    const [old, code] = [tab.state, await tab.store.exportCode()];
    await tab.play(40);
    const further = tab.state;
    expect(arrivals(await tab.import(code))).toEqual([["behind", 1]]);
    expect(await tab.browser.stateAt(1)).toEqual(further);

    await tab.import(code, { runs: [1] });
    expect(await tab.browser.stateAt(1)).toMatchObject({ row: old.row, tally: old.tally });
    for (let visit = 0; visit < 8; visit++) {
      await tab.open(1);
      await tab.play(1, "otherwise");
    }
    const [branch, ...others] = await tab.branches();
    expect([branch.card.distance, others]).toEqual([further.distance, []]);
    // Deleting one is how a player makes room, so it must work when there is none.
    tab.refuses = () => true;
    await branch.remove();
    expect(await tab.branches()).toEqual([]);
  });

  test("that is further on takes its own slot, and Undo brings back the earlier", async () => {
    const away = await withJourney("trip", 5);
    const home = await withJourney("other", 0);
    await home.import(await away.store.exportCode());
    const earlier = away.state;
    await away.play(20);
    expect(arrivals(await home.import(await away.store.exportCode()))).toEqual([["further", 2]]);
    expect(await home.browser.stateAt(2)).toEqual(away.state);
    await home.undo();
    expect([await home.browser.stateAt(2), await home.branches()]).toEqual([earlier, []]);
  });

  test("replaces another only if chosen, then the one left longest, and never what can't be opened", async () => {
    const [from, to] = [newTab(), newTab()];
    for (const seed of ["a", "b", "c"]) await from.begin(seed);
    await to.browser.put(2, { format: FORMAT + 1 });
    for (const seed of ["x", "y"]) await to.begin(seed);
    await to.open(1);
    const preview = await to.import(await from.store.exportCode());
    expect(arrivals(preview)).toEqual([
      ["other", 3],
      ["other", 1],
      ["noRoom", 1],
    ]);
    expect(preview.suggested.runs).toEqual([]);
    await preview.accept({ ...preview.suggested, runs: [3] });
    expect([(await to.browser.stateAt(1)).seed, (await to.browser.stateAt(3)).seed]).toEqual([
      "x",
      "c",
    ]);
    expect(await to.branches()).toHaveLength(1);
  });

  test("is not imported over what another window has saved since the preview", async () => {
    const tab = newTab();
    const preview = await tab.store.previewImport(
      await (await withJourney("a", 0)).store.exportCode(),
    );
    await tab.browser.open().begin("meanwhile");
    expect(await preview.accept(preview.suggested)).toBe("changed");
    expect((await tab.browser.stateAt(1)).seed).toBe("meanwhile");
  });

  test("keeps the time that it was last played, imported or restored", async () => {
    const played = Date.now();
    const code = await (await withJourney("old", 3)).store.exportCode();
    vi.setSystemTime(played + 60_000);
    const tab = await withJourney("recent", 3);
    vi.setSystemTime(played + 120_000);
    const shown = () => [
      tab.store.summary.latest.value.place,
      tab.store.places.value[1].card.savedAt,
    ];
    await tab.import(code);
    expect(shown()).toEqual([1, played]);
    await tab.store.remove(2);
    await (await tab.store.copies())[0].restore();
    expect(shown()).toEqual([1, played]);
  });
});

test.each(["2027-01-01", "2027-01-02"])(
  "a Daily Road under way stays through an import of %s's, and its undo",
  async (date) => {
    const [here, there] = [newTab(), newTab()];
    await here.open("daily", { state: newDaily(content, "2027-01-01") });
    await here.play(3);
    vi.setSystemTime(Date.now() + 60_000);
    await there.open("daily", { state: newDaily(content, date) });
    await there.play(20);
    expect(arrivals(await here.import(await there.store.exportCode()))).toEqual([
      ["other", "daily"],
    ]);
    await here.undo();
    expect(await here.browser.stateAt("daily")).toEqual(here.state);
  },
);

test("an imported Daily Road that the player has taken up stays through Undo", async () => {
  const [here, there] = [newTab(), newTab()];
  await there.open("daily", { state: newDaily(content, "2027-01-01") });
  await here.import(await there.store.exportCode());
  await here.open("daily");
  await here.play(3);
  await here.undo();
  expect(await here.browser.stateAt("daily")).toEqual(here.state);
});

test("settings changed on this device stay, the rest arrive, and Undo takes only those away", async () => {
  const [from, to] = [newTab(), newTab()];
  from.browser.settings.change({
    parryAssist: "wide",
    textSize: 115,
    language: "fr",
    music: 5,
    timingOffset: 50,
  });
  const { settings } = to.browser;
  const { keys } = settings.values.value;
  settings.change({ keys: { ...keys, map: "KeyY" }, parryAssist: "untimed", textSize: 130 });
  const before = settings.values.value;
  expect(before.keys).not.toEqual(keys);
  expect((await to.import(await from.store.exportCode())).settings).toEqual(["music", "language"]);
  expect(settings.values.value).toEqual({ ...before, language: "fr", music: 5 });
  settings.change({ music: 20 });
  await to.undo();
  expect(settings.values.value).toEqual({ ...before, music: 20 });
});

test("an export holds what another window has played, and what storage has refused", async () => {
  const playing = await withJourney("trip", 3);
  const exporting = playing.browser.open();
  const exported = async (tab) =>
    (await unpack(content, await tab.store.exportCode())).runs.get(1).state;
  await exported(exporting);
  await playing.play(3);
  expect(await exported(exporting)).toEqual(playing.state);
  playing.refuses = () => true;
  await playing.play(20);
  await exporting.open(1, { steal: true });
  expect(await exported(playing)).toEqual(playing.state);
});

test("a code replaces a journey that this version saved before its numbers were retuned", async () => {
  const [here, there] = [newTab(), await withJourney("retuned", 5)];
  const run = await there.browser.get(1);
  run.state.hero.maxHealth *= 2;
  await here.browser.put(1, recordOf(run));
  await there.play(40, "further");
  await here.import(await there.store.exportCode(), { runs: [1] });
  expect(await here.browser.stateAt(1)).toEqual(there.state);
});

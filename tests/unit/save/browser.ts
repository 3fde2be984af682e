import "fake-indexeddb/auto";
import { signal } from "@preact/signals-core";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import { Database } from "../../../src/save/database.ts";
import { openDatabase } from "../../../src/save/raw-read.ts";
import { SaveStore } from "../../../src/save/save-store.ts";
import { Summary } from "../../../src/save/summary.ts";
import { validSettings } from "../../../src/settings/schema.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { recordDay } from "../../../src/sim/daily/streak.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { unclaimedOf } from "../../../src/sim/rewards.ts";
import { step } from "../../../src/sim/step.ts";
import { content, wander } from "./support.ts";

// Stand-ins for a browser and its tabs, around the real save store.

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"],
  });
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (this.transaction.db.tab?.refuses(key))
      throw new DOMException("Full.", "QuotaExceededError");
    return put.call(this, value, key);
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** One device's storage, locks and settings. */
export class Browser {
  factory = new IDBFactory();
  locks = new Map();
  tabs = [];
  #database = new Database(() => openDatabase(this.factory));
  #values = signal(validSettings({}));
  settings = {
    values: this.#values,
    change: (changes) =>
      (this.#values.value = validSettings({ ...this.#values.value, ...changes })),
  };

  get = (key) => this.#database.read((store) => store.get(key));
  put = (key, value) => this.#database.write((store) => store.put(value, key));
  clear = () => this.#database.write((store) => store.clear());
  stateAt = async (place) => (await this.get(place))?.state;
  profile = async () => (await this.get("profile")).profile;

  open() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }
}

export function newTab() {
  return new Browser().open();
}

/** A tab with as much of a game as saving needs. */
class Tab {
  /** Whether storage is full for a write to this key. */
  refuses = (_key) => false;
  /** A frozen tab hears nothing from the others. */
  frozen = false;
  notices = [];
  faults = [];
  /** Settles once it has read all that other tabs have told it of. */
  informed = Promise.resolve();
  session;
  state;

  constructor(browser) {
    this.browser = browser;
    const { factory, locks, settings, tabs } = browser;
    this.store = new SaveStore(
      {
        content,
        settings,
        openDatabase: () => {
          const opening = openDatabase(factory);
          opening.addEventListener("success", () => (opening.result.tab = this));
          return opening;
        },
        locks: {
          hold: async (name, steal, lost) => {
            const holder = locks.get(name);
            if (holder && (holder.tab === this || !steal)) return holder.tab === this;
            locks.set(name, { tab: this, lost });
            if (!holder?.tab.frozen) holder?.lost();
            return true;
          },
          release: (name) => locks.get(name)?.tab === this && locks.delete(name),
        },
        broadcast: (message) => {
          for (const tab of tabs.filter((it) => it !== this && !it.frozen))
            tab.informed = tab.store.receive(message);
        },
        notify: (notice) => this.notices.push(notice),
        fault: (error) => this.faults.push(error),
      },
      new Summary(),
    );
  }

  get profile() {
    return this.store.summary.profile.value;
  }

  get unclaimed() {
    return unclaimedOf(this.profile);
  }

  quit() {
    if (this.session) this.store.sessions.close(this.session);
    this.session = undefined;
  }

  /** False if no slot is free. */
  async begin(seed) {
    this.quit();
    this.state = newJourney(content, seed);
    this.session = await this.store.sessions.begin(this.state);
    await this.payRewards();
    return !!this.session;
  }

  /** Resumes the run in a place, or begins the one given there. False if another tab has it. */
  async open(place, { steal = false, state = null } = {}) {
    this.quit();
    const { sessions } = this.store;
    this.session = (await sessions.open(place, steal)).session;
    if (!this.session) return false;
    this.state = state ?? this.session.run.state;
    await sessions.start(this.session, { state: this.state }, state ? "new" : "resumed");
    await this.payRewards();
    return true;
  }

  /** Saves any state as the next step. */
  save(state, change = (profile) => ({ ...profile, launches: profile.launches + 1 })) {
    this.state = state;
    return this.store.sessions.saveStep(this.session, { state }, { type: "leave" }, change);
  }

  dispatch(command) {
    const played = { before: this.state, ...step(content, this.state, command) };
    this.state = played.state;
    return this.store.sessions.saveStep(this.session, { state: this.state }, command, (profile) =>
      recordStep(content, profile, played),
    );
  }

  /** Takes so many seeded steps, written together, and then any reward that is due. */
  async play(steps, seed = "play") {
    for (const { command } of Array.from(wander(seed, steps, this.state)))
      void this.dispatch(command);
    await this.store.flush();
    await this.payRewards();
  }

  payRewards() {
    return this.store.sessions.payRewards({
      state: () => (this.session && !this.session.stopped.value ? this.state : null),
      dispatch: (claim) => void this.dispatch(claim),
    });
  }

  finishDay(date, score = 100) {
    return this.store.changeProfile((profile) =>
      recordDay(content, profile, { date, score, won: true, run: "r" }),
    );
  }

  /** Takes what the preview suggests, with any changes given, and gives the preview. */
  async import(code, changes = {}) {
    this.quit();
    const preview = await this.store.previewImport(code);
    const refusal = preview.accept
      ? await preview.accept({ ...preview.suggested, ...changes })
      : preview;
    if (refusal) throw new Error(refusal);
    return preview;
  }

  async undo() {
    this.quit();
    const refusal = await (await this.store.lastImport()).undo();
    if (refusal) throw new Error(refusal);
  }

  async branches() {
    return (await this.store.copies()).filter((copy) => copy.remove);
  }
}

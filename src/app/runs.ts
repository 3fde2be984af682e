import { effect } from "@preact/signals-core";
import { content } from "../content/index.ts";
import { Halt } from "../flow/flow.ts";
import { holdLock, releaseLock, tryLock } from "../platform/tab-lock.ts";
import type { Taken } from "../play/game.ts";
import { randomId } from "../save/database.ts";
import { type Place, type Run, SLOTS } from "../save/format.ts";
import { claimOf, withoutClaimed } from "../save/rewards.ts";
import { Sitting } from "../save/sitting.ts";
import { newJourney } from "../sim/begin.ts";
import { recordStep } from "../sim/records.ts";
import type { Profile, State } from "../sim/types/index.ts";
import type { App } from "./app.ts";
import { ledgerOf } from "./ledger.ts";
import { safeguard } from "./safeguard.ts";
import { cardOf, filled, latest } from "./saved.ts";
import { sittingAt, sittings } from "./sittings.ts";
import { startGame } from "./start-game.ts";
import { readPlace, survey } from "./survey.ts";
import { toast } from "./toast.ts";

/** What a mode keeps beside the rules' state, and what its steps earn the profile. Each must be pure. */
interface Follower<Extra> {
  follow(extra: Extra, taken: Taken): Extra;
  reward(profile: Profile, taken: Taken, extra: Extra): Profile;
}

export interface DailyKeeping<Extra> extends Follower<Extra> {
  /** Given what is stored once this tab has the lock, it returns that run or a fresh one. */
  open(stored: Run | null): { readonly state: State; readonly extra: Extra };
}

/** Takes the run that another tab has. It is what `other_tab` offers. */
let takeOver: (() => Promise<void>) | undefined;
let seated: Sitting | undefined;

/** A sitting keeps its lock for as long as it is in play or has steps to write. */
function closeIfDone(sitting: Sitting): void {
  if (!sitting.ousted && (sitting === seated || sitting.hasUnwritten)) return;
  if (sittings.delete(sitting) && !sittingAt(sitting.place)) releaseLock(String(sitting.place));
}

async function oust(app: App, sitting: Sitting): Promise<void> {
  sitting.ousted = true;
  closeIfDone(sitting);
  if (sitting !== seated) return;
  const { place } = sitting;
  if (place !== "daily") takeOver = () => resume(app, place, true);
  await app.flow.show("other_tab");
  if (sitting === seated) app.game.value = null;
}

function lock(app: App, place: Place, steal: boolean): Promise<boolean> {
  return holdLock(String(place), steal, () => {
    const sitting = sittingAt(place);
    if (sitting) void oust(app, sitting);
  });
}

function markFilled({ place }: Sitting): void {
  filled.value = [...new Set([...filled.peek(), Number(place)])];
}

/** A new journey takes its slot's lock only now: until it was written, another tab might have filled the slot. */
async function settleIn(app: App, sitting: Sitting): Promise<void> {
  const { place } = sitting;
  markFilled(sitting);
  await lock(app, place, true);
  if (!sittingAt(place)) releaseLock(String(place));
}

/** Seats a run, and saves its steps through the sitting until another game takes the table. */
function play<Extra>(
  app: App,
  sitting: Sitting,
  run: { state: State; extra?: Extra },
  follower?: Follower<Extra>,
): void {
  let extra = run.extra as Extra;
  const keep = async (taken: Taken): Promise<void> => {
    const now = (extra = follower?.follow(extra, taken) ?? extra);
    await sitting.keep({ state: taken.state, extra: now }, (profile) => {
      const recorded = recordStep(content, withoutClaimed(profile, taken.command), taken);
      return follower?.reward(recorded, taken, now) ?? recorded;
    });
  };
  // The opening state is kept before any step that seating makes. Its write also pays waiting rewards.
  void sitting.keep({ state: run.state, extra });
  const game = startGame(app, { state: run.state, keep });
  sittings.add((seated = sitting));
  sitting.player = {
    reserve: () => tryLock("rewards"),
    release: () => releaseLock("rewards"),
    offer(unclaimed) {
      const claim = claimOf({ content, state: game.state.peek() }, unclaimed);
      if (!claim || app.game.peek() !== game) return;
      const idle = !game.busy.peek();
      void game.dispatch(claim);
      if (idle) game.skip();
    },
    placed: () => void settleIn(app, sitting),
    saved() {
      closeIfDone(sitting);
      if (app.game.peek() === game) safeguard(app, game.state.peek());
    },
    ousted: () => void oust(app, sitting),
    fault: (error) => reportError(error),
  };
  effect(function follow(this: { dispose(): void }) {
    const state = game.state.value;
    const { place } = sitting;
    if (place !== "daily" && !sitting.ousted)
      latest.value = cardOf(place, { state, savedAt: Date.now() });
    if (app.game.value === game) return;
    if (seated === sitting) seated = undefined;
    void ledgerOf(app)
      .flush()
      .then(() => closeIfDone(sitting));
    this.dispose();
  });
}

/** Shows a screen in place of the game, and ends the chain that asked for the game. */
async function turnTo(app: App, screen: string): Promise<never> {
  await app.flow.show(screen);
  throw new Halt();
}

/** This tab's sitting at a place, opened under its lock if there is none yet. */
async function sitAt(app: App, place: Place, steal: boolean): Promise<Sitting> {
  const open = sittingAt(place);
  if (open && open === seated) app.game.value = null;
  await ledgerOf(app).flush();
  if (open && sittings.has(open) && open.hasUnwritten) return open;
  if (open) closeIfDone(open);
  if (!(await lock(app, place, steal))) return turnTo(app, "other_tab");
  const sitting = new Sitting(content, ledgerOf(app), place);
  const { status } = await sitting.open();
  if (status === "repaired") void toast(app, { text: "saving-repaired", stays: true });
  if (sitting.run || (place === "daily" && status !== "tooNew")) return sitting;
  releaseLock(String(place));
  if (place !== "daily") return turnTo(app, "slots");
  await toast(app, { text: "saving-daily-tooNew", stays: true });
  throw new Halt();
}

async function resume(app: App, slot: number, steal: boolean): Promise<void> {
  takeOver = () => resume(app, slot, true);
  const sitting = await sitAt(app, slot, steal);
  if (sitting.run) play(app, sitting, sitting.run);
  await ledgerOf(app).flush();
}

/** Begins a journey in the slot given, or else in a free one. With none free, it shows the slots. */
export async function newGame(app: App, wanted: unknown): Promise<void> {
  const free = SLOTS.filter((slot) => !filled.peek().includes(slot));
  const slot = free.find((it) => it === wanted) ?? free[0];
  if (!slot) return turnTo(app, "slots");
  const seed = new URLSearchParams(location.search).get("seed") ?? randomId();
  const sitting = new Sitting(content, ledgerOf(app), slot);
  play(app, sitting, { state: newJourney(content, seed) });
  await ledgerOf(app).flush();
  markFilled(sitting);
}

/** Opens the slot given, or else the latest journey. On `other_tab` it takes over what the other tab has. */
export async function loadGame(app: App, wanted: unknown): Promise<void> {
  if (takeOver && app.flow.top.peek()?.id === "other_tab") return takeOver();
  if (typeof wanted !== "number") await survey();
  const slot = SLOTS.find((it) => it === wanted) ?? latest.peek()?.slot;
  return slot ? resume(app, slot, false) : turnTo(app, "slots");
}

export async function readDaily(app: App): Promise<Run | null> {
  await ledgerOf(app).flush();
  const reading = await readPlace("daily");
  return "state" in reading ? reading : null;
}

/** Seats the Daily Road's run, under the same lock and staleness rules as a journey. */
export async function seatDaily<Extra>(
  app: App,
  keeping: DailyKeeping<Extra>,
  steal = false,
): Promise<void> {
  takeOver = () => seatDaily(app, keeping, true);
  const sitting = await sitAt(app, "daily", steal);
  play(app, sitting, keeping.open(sitting.run ?? null), keeping);
  await ledgerOf(app).flush();
}

/** Ends play at these places, here and in any other tab, since they now hold something else. */
export async function vacate(app: App, places: readonly Place[]): Promise<void> {
  for (const place of places) {
    const sitting = sittingAt(place);
    if (sitting && sitting === seated) {
      await app.flow.show(app.flow.book.starting_screen);
      app.game.value = null;
    }
    if (sitting) await oust(app, sitting);
    await lock(app, place, true);
    releaseLock(String(place));
  }
}

import { effect } from "@preact/signals-core";
import { content } from "../content/index.ts";
import { Halt } from "../flow/flow.ts";
import type { Game, TakenStep } from "../play/game.ts";
import { type Place, type SavedRun, SAVE_SLOTS } from "../save/format.ts";
import { allPlaces, hasEnded, isSlot } from "../save/places.ts";
import type { ProfileChange } from "../save/profile-schema.ts";
import type { SaveStore } from "../save/save-store.ts";
import "../look/emblems/all.ts";
import type { SaveSession, StopCause } from "../save/session.ts";
import type { Summary } from "../save/summary.ts";
import { newJourney, newRun, type Start } from "../sim/begin.ts";
import { MODES } from "../sim/modes/table.ts";
import { newPilgrimage } from "../sim/pilgrimage/begin.ts";
import { withRunEnded, withSettingOut } from "../sim/pilgrimage/history.ts";
import { openWalkers, roadFor } from "../sim/pilgrimage/unlocks.ts";
import { recordStep } from "../sim/records.ts";
import { flagsOf, recalled, storySoFar } from "../sim/story/memory.ts";
import type { ModeKind, Profile, Road, State } from "../sim/types/index.ts";
import { announceWalkers } from "./announce-walkers.ts";
import "../ui/game/road-parts.ts";
import type { App } from "./app.ts";
import { hostGuests } from "./duel/guests.ts";
import { openStore } from "./open-store.ts";
import { isWorthProtecting, protectStorage } from "./protect-storage.ts";
import { newSeed } from "./seed.ts";
import { startGame } from "./start-game.ts";
import { toast } from "./toast.ts";

/** The state that play begins at. */
export interface Opening<Extra> {
  /** Whether it carries on the saved run. If not, it takes that run's place. */
  readonly resumes: boolean;
  readonly state: State;
  readonly extra: Extra;
  /** A change to the profile, written in the same transaction as `state`. */
  readonly change?: ProfileChange;
}

/** For a mode that keeps something beside the rules' state, and earns the profile more than records. */
interface Extras<Extra> {
  /** Updates `extra` after a step. */
  follow?(extra: Extra, taken: TakenStep): Extra;
  /** Adds what the step earned to the profile. It may be run more than once, so it must be pure. */
  reward?(profile: Profile, taken: TakenStep, extra: Extra): Profile;
}

export interface ApartMode<Extra> extends Extras<Extra> {
  /** Chooses the state to begin at, given the saved run. Called once this tab has the lock. */
  open(saved: SavedRun | null): Opening<Extra>;
}

/** Starts games from the save store, and saves their steps to it. */
export class Runs {
  readonly store: SaveStore;
  readonly #app: App;
  #playing: SaveSession | undefined;
  /** Opens again the run that was last asked for. To `steal` is to take it from a tab that won't let go. */
  #reopen: ((steal: boolean) => Promise<void>) | undefined;
  /** The slot, if any, for which the player is choosing a Walker. */
  #slotOffered: unknown;
  #storageProtected = false;

  constructor(app: App, summary: Summary) {
    this.#app = app;
    this.store = openStore(app, summary);
    announceWalkers(app);
  }

  get #profile(): Profile {
    return this.store.summary.profile.peek();
  }

  /** Begins a journey in the slot given, or else in a free one. With none free, it shows the slots. */
  async newGame(slot: unknown, walker?: string): Promise<void> {
    const state = newJourney(content, newSeed(), walker, flagsOf(content, this.#profile));
    const session = await this.store.sessions.begin(state, Number(slot));
    if (!session) {
      await this.#explainNoSlot();
      throw new Halt();
    }
    this.#reopen = (steal) => this.#resume(Number(session.place), steal);
    await this.#play(session, state, undefined, {});
  }

  /** If more than one Walker is open, shows the screen that offers them in place of beginning a journey. */
  async offerWalkers(slot: unknown, screen: string): Promise<void> {
    this.#slotOffered = slot;
    if (openWalkers(content, this.store.summary.profile.peek()).length > 1)
      await this.#halt(screen);
  }

  newGameAs(walker: string): Promise<void> {
    return this.newGame(this.#slotOffered, walker);
  }

  /** Opens the journey in the slot given, or else the one last played. */
  async loadGame(slot: unknown): Promise<void> {
    await this.store.refresh();
    const place = SAVE_SLOTS.find((it) => it === slot) ?? this.store.summary.latest.peek()?.place;
    return place ? this.#resume(Number(place), false) : this.#halt("slots");
  }

  /** Opens the run that was last played, of whatever mode. */
  async continueCurrent(): Promise<void> {
    await this.store.refresh();
    const { place, mode } = this.store.summary.current.peek() ?? {};
    if (place === undefined) return this.#halt("slots");
    if (isSlot(place)) return this.#resume(place, false);
    if (!mode?.date) return this.playMode(place);
    // A day's road keeps its attempt beside its state, which only its controller can carry on.
    const daily = await this.#app.daily();
    daily.openDate(mode.date);
    if (!(await daily.play())) throw new Halt();
  }

  /** Takes over the run that the `other_tab` screen says is open elsewhere. */
  takeOver(): Promise<void> {
    return this.#reopen?.(true) ?? this.#halt("slots");
  }

  /** Gives a function that opens the run in play again, once another game has taken its place. */
  reopener(): (() => Promise<void>) | undefined {
    const reopen = this.#playing && this.#reopen;
    return reopen && (() => reopen(false));
  }

  /**
   * Resumes a mode's run if one is under way, and otherwise begins one. Given a `start`, it always
   * begins one, and a run under way is kept as a branch.
   */
  playMode(mode: string, walker?: string, start?: Partial<Start>): Promise<void> {
    const kind = allPlaces().find((place) => place === mode);
    if (!kind || isSlot(kind)) throw new Error(`"${mode}" is no mode that is saved apart.`);
    if (MODES[kind].hasCrossroads) return this.playPilgrimage();
    return this.#resumeOrBegin(kind, !!start, () => ({
      state: newRun(content, { mode: { kind }, seed: newSeed(), walker, ...start }),
    }));
  }

  /** Begins a Pilgrimage on this road, and keeps one under way as a branch. With no road, it resumes that one. */
  playPilgrimage(road?: Road): Promise<void> {
    return this.#resumeOrBegin("pilgrimage", !!road, () => {
      const profile = this.#profile;
      const chosen = road ?? roadFor(content, profile, content.firstWalker, 1, newSeed());
      return {
        state: newPilgrimage(content, chosen, storySoFar(content, profile)),
        change: (before) => withSettingOut(content, before),
      };
    });
  }

  #resumeOrBegin(
    kind: ModeKind,
    afresh: boolean,
    begin: () => Pick<Opening<undefined>, "state" | "change">,
  ): Promise<void> {
    let mustBegin = afresh;
    return this.playApart(kind, {
      open(saved) {
        const resumes = !mustBegin && !!saved && !hasEnded(saved);
        // Taking over from another tab later carries on this run.
        mustBegin = false;
        return { resumes, extra: undefined, ...(resumes ? { state: saved.state } : begin()) };
      },
    });
  }

  /** Plays a mode that is saved apart, under the same locks as a journey. */
  async playApart<Extra>(kind: ModeKind, mode: ApartMode<Extra>, steal = false): Promise<void> {
    this.#reopen = (forced) => this.playApart(kind, mode, forced);
    const session = await this.#open(kind, steal);
    const { resumes, state, extra, change } = mode.open(session.run ?? null);
    void this.store.sessions.start(session, { state, extra }, resumes ? "resumed" : "new", change);
    await this.#play(session, state, extra, mode);
  }

  async read(place: Place): Promise<SavedRun | null> {
    await this.store.refresh();
    return (await this.store.slots.read(place)).run ?? null;
  }

  async #resume(slot: number, steal: boolean): Promise<void> {
    this.#reopen = (forced) => this.#resume(slot, forced);
    const session = await this.#open(slot, steal);
    if (!session.run) {
      this.store.sessions.close(session);
      return this.#halt("slots");
    }
    const { state } = session.run;
    void this.store.sessions.start(session, { state }, "resumed");
    await this.#play(session, state, undefined, {});
  }

  async #open(place: Place, steal: boolean): Promise<SaveSession> {
    const app = this.#app;
    if (this.#playing?.place === place) app.game.value = null;
    const { session, status } = await this.store.sessions.open(place, steal);
    if (!session) return this.#halt("other_tab");
    if (status === "repaired") void toast(app, { text: "saving-repaired", stays: true });
    if (isSlot(place)) return session;
    if (status === "damaged") void toast(app, { text: "saving-run-damaged", stays: true });
    if (status !== "tooNew") return session;
    this.store.sessions.close(session);
    await toast(app, { text: "saving-run-tooNew", stays: true });
    throw new Halt();
  }

  /** Starts the game, and settles once its first state and any waiting rewards are saved. */
  async #play<Extra>(
    session: SaveSession,
    state: State,
    first: Extra,
    extras: Extras<Extra>,
  ): Promise<void> {
    const app = this.#app;
    const { sessions } = this.store;
    let latest = first;
    const save = async (taken: TakenStep): Promise<void> => {
      const extra = (latest = extras.follow?.(latest, taken) ?? latest);
      const now = Date.now();
      const change: ProfileChange = (profile) => {
        const recorded = withRunEnded(content, recordStep(content, profile, taken), taken, now);
        return extras.reward?.(recorded, taken, extra) ?? recorded;
      };
      const run = { state: taken.state, extra };
      const saved = await sessions.saveStep(session, run, taken.command, change);
      await this.#afterSave(session, game, saved);
    };
    const game = startGame(app, {
      content,
      state: recalled({ content, state }, this.#profile),
      save,
    });
    this.#playing = session;
    const unfollow = session.stopped.subscribe((cause) => cause && void this.#leave(game, cause));
    const close = (): void => {
      unfollow();
      if (this.#playing === session) this.#playing = undefined;
      sessions.close(session);
    };
    effect(function untilReplaced(this: { dispose(): void }) {
      if (app.game.value === game) return;
      this.dispose();
      close();
    });
    await this.#afterSave(session, game, await this.store.flush());
    if (session.stopped.peek()) throw new Halt();
  }

  async #afterSave(session: SaveSession, game: Game, saved: boolean): Promise<void> {
    const inPlay = (): boolean => this.#app.game.peek() === game && !session.stopped.peek();
    if (saved && inPlay() && !this.#storageProtected && isWorthProtecting(game.state.peek())) {
      this.#storageProtected = true;
      protectStorage(this.#app);
    }
    if (inPlay()) await hostGuests(this.#app, game);
    await this.store.sessions.payRewards({
      state: () => (inPlay() ? game.state.peek() : null),
      dispatch(claim) {
        const idle = !game.busy.peek();
        void game.dispatch(claim);
        if (idle) game.skip();
      },
    });
  }

  /** Ends a game that can no longer be saved where it was. */
  async #leave(game: Game, cause: StopCause): Promise<void> {
    const app = this.#app;
    void this.store.refresh();
    await app.flow.show(cause === "otherTab" ? "other_tab" : app.flow.config.starting_screen);
    if (app.game.peek() === game) app.game.value = null;
    if (cause === "noSlot") await this.#explainNoSlot();
  }

  async #explainNoSlot(): Promise<void> {
    await toast(this.#app, { text: "saving-no-slot" });
    await this.#app.flow.show("slots");
  }

  /** Shows a screen in place of the game, and ends the sequence that asked for the game. */
  async #halt(screen: string): Promise<never> {
    await this.#app.flow.show(screen);
    throw new Halt();
  }
}

import type { Cue } from "../play/cue.ts";
import type { Game } from "../play/game.ts";
import { inArena } from "../play/layout.ts";
import type { State } from "../sim/types/index.ts";
import { CLOSING, Curtain } from "./curtain.ts";
import { Flashes } from "./effects/flashes.ts";
import { FightView } from "./fight/fight-view.ts";
import { easeFrame, type Frame } from "./frame.ts";
import { scatter } from "./noise.ts";
import { Road } from "./road/road.ts";
import type { Moment, Scene } from "./scene.ts";
import { Arena, type Troupe } from "./scenery/arena.ts";
import { type Land, TITLE_PLACE } from "./scenery/land.ts";
import { Lands } from "./scenery/lands.ts";
import { Vista } from "./scenery/vista.ts";
import type { StageSetup } from "./setup.ts";
import { Sheet } from "./sheet.ts";

/** What ought to be on stage. */
interface Bill {
  readonly game: Game | null;
  readonly arena: boolean;
  readonly place: ReturnType<Lands["ask"]>;
  /** The next leg's land, once it is near enough to be worth painting. */
  readonly next: ReturnType<Lands["ask"]> | null;
}

/** Chooses the scene from the game as shown, and changes it behind a curtain. */
export class Theatre {
  readonly view = new Sheet();
  readonly #setup: StageSetup;
  readonly #redraw: () => void;
  readonly #lands: Lands;
  readonly #flashes: Flashes;
  readonly #fight: FightView;
  readonly #curtain = new Curtain();
  #bill: Bill;
  #playing: { scene: Scene; game: Game | null; arena: boolean; land: Land } | null = null;
  #stopListening: (() => void) | undefined;
  #frame: Frame | null = null;
  /** When the curtain must start to close, so as to be shut just as a fight begins. */
  #closesAt = Infinity;
  #cut = false;
  #landsInUse = 0;

  /** `redraw` asks for a frame when art arrives. */
  constructor(setup: StageSetup, redraw: () => void) {
    this.#setup = setup;
    this.#redraw = redraw;
    this.#lands = new Lands(redraw);
    this.#flashes = new Flashes(setup.settings);
    this.#fight = new FightView({ ...setup, flashes: this.#flashes });
    this.#bill = this.#billFor(null);
  }

  /** Null until there is something to draw. */
  get scene(): Scene | null {
    return this.#playing?.scene ?? null;
  }

  /** Call it whenever the game, or what it shows, has changed. */
  follow(game: Game | null, state?: State): void {
    if (game !== this.#bill.game) {
      this.#stopListening?.();
      this.#stopListening = game?.listen((cue) => this.#hear(game, cue));
      this.#closesAt = Infinity;
      this.#fight.follow(game);
    }
    this.#bill = this.#billFor(game, state);
  }

  async painted(): Promise<void> {
    await this.#bill.place.painted;
  }

  update(goal: Frame, moment: Moment): void {
    if (this.#cut) moment.elapsed = Infinity;
    this.#cut = false;
    const { game, arena, place } = this.#bill;
    const was = this.#playing;
    const stale = !was || was.game !== game || was.arena !== arena || was.land !== place.land;
    if (stale || moment.time >= this.#closesAt) this.#curtain.close(moment.elapsed);
    const changing = stale && this.#curtain.closed && place.land;
    if (changing) this.#change(changing);
    // A new scene's controls are measured a moment after it opens, and it must not slide to suit them.
    const frame = this.#curtain.opening
      ? goal
      : easeFrame(this.#frame ?? goal, goal, moment.elapsed);
    this.#frame = frame;
    const { scene } = this;
    // A scene that is on its way out stands still, as its game may be gone.
    if (scene && (changing || !stale)) {
      if (moment.time < this.#closesAt) this.#curtain.open(moment.elapsed);
      if (place.land?.art.lightning) this.#storm(moment);
      scene.update(frame, moment);
      if (changing || scene.lands.length !== this.#landsInUse) this.#freeLands(scene);
    }
    this.#curtain.draw(frame, moment);
  }

  #billFor(game: Game | null, state?: State): Bill {
    if (!game || !state)
      return { game, arena: false, place: this.#lands.ask(TITLE_PLACE), next: null };
    const { route } = game.content;
    const nearsEnd = game.mode.followsRoute && state.row + 2 > state.leg.rows;
    const next = nearsEnd ? route[state.leg.number % route.length] : undefined;
    return {
      game,
      arena: inArena(state),
      place: this.#lands.ask(state.leg),
      next: next ? this.#lands.ask(next) : null,
    };
  }

  #hear(game: Game, cue: Cue): void {
    if (cue.kind === "cut") this.#cut = true;
    const dash = cue.kind === "beat" && cue.event.type === "laneTaken";
    this.#closesAt =
      dash && inArena(game.state.peek()) ? cue.start + cue.length - CLOSING : Infinity;
    this.#fight.hear(cue);
    this.scene?.hear?.(cue);
  }

  #change(land: Land): void {
    const { game, arena } = this.#bill;
    const was = this.#playing;
    was?.scene.destroy?.();
    let scene: Scene;
    if (!game) scene = new Vista(land, this.#setup);
    else if (arena) scene = new Arena(land, this.#troupe());
    else
      scene = new Road(
        game,
        { ...this.#setup, redraw: this.#redraw },
        land,
        was?.game === game ? was.land : land,
      );
    this.view.children = [scene.view, this.#curtain.sheet];
    this.#curtain.tint = land.tints.ink;
    this.#playing = { scene, game, arena, land };
  }

  #troupe(): Troupe {
    const fight = this.#fight;
    const { view, overlay, wash, camera } = fight;
    void fight.ready().then(this.#redraw, reportError);
    return {
      view,
      overlay,
      wash,
      camera,
      ledge: () => fight.ledge,
      loaded: () => fight.ready(),
      update: (moment, frame, light) => {
        fight.place(frame);
        fight.draw(light, this.#setup.look.peek().skin, moment);
      },
    };
  }

  /** Lightning holds off during a wind-up, where any flash might be taken for the signal to parry. */
  #storm(moment: Moment): void {
    const { time, struckAt, calm } = moment;
    const due = time < struckAt || time > struckAt + 4000 + 5000 * scatter(struckAt, 0);
    if (!due || calm || this.#bill.game?.windUp.peek() || moment.elapsed === Infinity) return;
    if (this.#flashes.allow(this.#setup.clock.now())) moment.struckAt = time;
  }

  #freeLands({ lands }: Scene): void {
    this.#landsInUse = lands.length;
    this.#lands.keep([...lands, this.#bill.next?.land]);
  }
}

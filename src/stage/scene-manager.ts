import type { Cue } from "../play/cue.ts";
import type { Game } from "../play/game.ts";
import { inArena } from "../play/layout.ts";
import type { State } from "../sim/types/index.ts";
import { CLOSING, Curtain } from "./curtain.ts";
import { FightView } from "./fight/fight-view.ts";
import { Layer } from "./layer.ts";
import { scatter } from "./noise.ts";
import { Road } from "./road/road.ts";
import type { GuestScene, Moment, Scene } from "./scene.ts";
import { Arena, type Occupants } from "./scenery/arena.ts";
import { LandCache } from "./scenery/land-cache.ts";
import { type Land, TITLE_PLACE } from "./scenery/land.ts";
import { Vista } from "./scenery/vista.ts";
import type { StageSetup } from "./setup.ts";
import { FlashLimiter } from "./vfx/flash-limiter.ts";
import { easeViewport, type Viewport } from "./viewport.ts";

/** The scene that the game's state calls for. The one shown lags behind until the curtain has closed. */
interface WantedScene {
  readonly game: Game | null;
  readonly shows: GuestScene | "arena" | "road" | "vista";
  readonly place: ReturnType<LandCache["ask"]>;
  /** The next leg's land, once it is near enough to be worth painting. */
  readonly next: ReturnType<LandCache["ask"]> | null;
}

/**
 * Chooses the title's vista, the road or the arena from `game.shown`, and changes scene behind a
 * curtain.
 */
export class SceneManager {
  readonly view = new Layer();
  readonly #setup: StageSetup;
  readonly #redraw: () => void;
  readonly #lands: LandCache;
  readonly #flashes: FlashLimiter;
  readonly #fight: FightView;
  readonly #curtain = new Curtain();
  #wanted: WantedScene;
  #playing: (Pick<WantedScene, "game" | "shows"> & { scene: Scene; land: Land }) | null = null;
  #stopListening: (() => void) | undefined;
  #viewport: Viewport | null = null;
  /** When the curtain must start to close, so as to be shut just as a fight begins. */
  #closesAt = Infinity;
  #cut = false;
  #landsInUse = 0;

  /** `redraw` asks for a frame when art arrives. */
  constructor(setup: StageSetup, redraw: () => void) {
    this.#setup = setup;
    this.#redraw = redraw;
    this.#lands = new LandCache(redraw);
    this.#flashes = new FlashLimiter(setup.settings);
    this.#fight = new FightView({ ...setup, flashes: this.#flashes });
    // The place that is asked for is painted, so a page that opens on a game must not ask for the title's.
    const game = setup.game.peek();
    this.#wanted = this.#wantedFor(game, game?.shown.peek());
    this.#listenTo(game);
  }

  /** Null until there is something to draw. */
  get scene(): Scene | null {
    return this.#playing?.scene ?? null;
  }

  /** Whether what is wanted is a guest scene. */
  get hosting(): boolean {
    return typeof this.#wanted.shows === "object";
  }

  /** Call it whenever the game, what it shows, or the guest has changed. */
  follow(game: Game | null, state: State | undefined, guest: GuestScene | null): void {
    if (game !== this.#wanted.game) this.#listenTo(game);
    this.#wanted = guest
      ? { game, shows: guest, place: this.#lands.ask(guest.place), next: null }
      : this.#wantedFor(game, state);
  }

  async painted(): Promise<void> {
    await this.#wanted.place.painted;
  }

  update(goal: Viewport, moment: Moment): void {
    if (this.#cut) moment.elapsed = Infinity;
    this.#cut = false;
    const { game, shows, place } = this.#wanted;
    const was = this.#playing;
    const stale = !was || was.game !== game || was.shows !== shows || was.land !== place.land;
    if (stale || moment.time >= this.#closesAt) this.#curtain.close(moment.elapsed);
    const changing = stale && this.#curtain.closed && place.land;
    if (changing) this.#change(changing);
    // A new scene's controls are measured just after it opens. Easing toward them would make the
    // picture slide.
    const viewport = this.#curtain.opening
      ? goal
      : easeViewport(this.#viewport ?? goal, goal, moment.elapsed);
    this.#viewport = viewport;
    const { scene } = this;
    // A scene that is on its way out stands still, as its game may be gone.
    if (scene && (changing || !stale)) {
      if (moment.time < this.#closesAt) this.#curtain.open(moment.elapsed);
      if (place.land?.art.lightning) this.#storm(moment);
      scene.update(viewport, moment);
      if (changing || scene.lands.length !== this.#landsInUse) this.#freeLands(scene);
    }
    this.#curtain.draw(viewport, moment);
  }

  #listenTo(game: Game | null): void {
    this.#stopListening?.();
    this.#stopListening = game?.listen((cue) => this.#hear(game, cue));
    this.#closesAt = Infinity;
    this.#fight.follow(game);
  }

  #wantedFor(game: Game | null, state?: State): WantedScene {
    if (!game || !state)
      return { game, shows: "vista", place: this.#lands.ask(TITLE_PLACE), next: null };
    const { route } = game.content;
    const nearsEnd = game.mode.followsRoute && state.row + 2 > state.leg.rows;
    const next = nearsEnd ? route[state.leg.number % route.length] : undefined;
    return {
      game,
      shows: inArena(state) ? "arena" : "road",
      place: this.#lands.ask({ ...state.leg, night: state.mode.night }),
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
    const { game, shows } = this.#wanted;
    const was = this.#playing;
    was?.scene.destroy?.();
    let scene: Scene;
    if (typeof shows === "object") scene = shows.open(land);
    else if (!game) scene = new Vista(land, this.#setup);
    else if (shows === "arena") scene = new Arena(land, this.#occupants());
    else
      scene = new Road(
        game,
        { ...this.#setup, redraw: this.#redraw },
        land,
        was?.game === game ? was.land : land,
      );
    this.view.children = [scene.view, this.#curtain.layer];
    this.#curtain.tint = land.tints.ink;
    this.#playing = { scene, game, shows, land };
  }

  #occupants(): Occupants {
    const fight = this.#fight;
    const { view, overlay, wash, gloom, camera } = fight;
    void fight.ready().then(this.#redraw, reportError);
    return {
      view,
      overlay,
      wash,
      gloom,
      camera,
      ledge: () => fight.ledge,
      loaded: () => fight.ready(),
      update: (moment, viewport, light) => {
        fight.place(viewport);
        fight.draw(light, this.#setup.look.peek().skin, moment);
      },
    };
  }

  /** Lightning holds off during a wind-up, where any flash might be taken for the signal to parry. */
  #storm(moment: Moment): void {
    const { time, struckAt, reducedMotion } = moment;
    const due = time < struckAt || time > struckAt + 4000 + 5000 * scatter(struckAt, 0);
    if (!due || reducedMotion || this.#wanted.game?.windUp.peek() || moment.elapsed === Infinity)
      return;
    if (this.#flashes.allow(this.#setup.clock.now())) moment.struckAt = time;
  }

  #freeLands({ lands }: Scene): void {
    this.#landsInUse = lands.length;
    this.#lands.keep([...lands, this.#wanted.next?.land]);
  }
}

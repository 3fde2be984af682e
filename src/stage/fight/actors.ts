import type { Game } from "../../play/game.ts";
import type { Layout } from "../../play/layout.ts";
import type { WindUp } from "../../play/wind-up.ts";
import type { State } from "../../sim/types/index.ts";
import { loadInRun } from "../foes/load-in-run.ts";
import { Layer } from "../layer.ts";
import type { Point } from "../maths.ts";
import { Apparitions } from "./apparitions.ts";
import type { Body } from "./body.ts";
import { type Field, type Placement, placeHero } from "./field.ts";
import { FoeActor } from "./foe-actor.ts";
import { HeroActor } from "./hero-actor.ts";
import { placeFoes } from "./placement.ts";

/** A swarm's foes each wait their turn, and start to move only this long before their own blow. */
const LONGEST_WAIT_IN_VOLLEY = 950;

/**
 * The hero and the foes, and where they stand. It follows the game's state, so it is right even if
 * cues were missed.
 */
export class Actors {
  readonly view = new Layer();
  readonly hero = new HeroActor();
  readonly apparitions = new Apparitions();
  /** Indexed by the foe's id minus one. */
  readonly foes: FoeActor[] = [];
  field: Field = { top: 0, right: 1, ground: 1, text: 1 };
  /** The hero's place, which gives the fight its origin and its unit. */
  origin: Placement = placeHero(this.field);
  /** Where everyone rests, for the screens. */
  spots: Layout["spots"]["value"] = new Map();
  /** The tip of the rock that a second rank stands on, in CSS pixels. */
  ledge: Point | null = null;

  /** It gives nothing: a result would hold the one before it, and so every load ever made. */
  #loading: Promise<void> = Promise.resolve();
  #state: State | null = null;
  #shown: State | null = null;
  #windUp: WindUp | null = null;

  bodyOf(id: number): Body {
    return this.foes[id - 1] ?? this.hero;
  }

  loaded(): Promise<unknown> {
    return Promise.all([this.#loading, this.apparitions.loaded()]);
  }

  resize(field: Field): void {
    this.field = field;
    this.origin = placeHero(field);
    this.#unplace();
  }

  /** Cancels every animation. */
  settle(): void {
    this.hero.settle();
    this.apparitions.clear();
    for (const foe of this.foes) foe.settle();
    this.#windUp = null;
    this.#unplace();
  }

  dismiss(from = 0): void {
    for (const foe of this.foes.splice(from)) foe.figure?.destroy();
    this.#stack();
    this.#state = this.#shown = null;
  }

  /** Foes are loaded as soon as the rules know of them, and appear once they are shown. */
  follow(game: Game, time: number): void {
    const { content } = game;
    const state = game.state.peek();
    if (state !== this.#state) this.#loadFoes(game, state);
    this.apparitions.follow(content, state.hero.build);
    const shown = game.shown.peek();
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.hero.show(shown, content);
      const foes = shown.fight?.foes ?? [];
      const won = foes.every(({ summoned, health }) => summoned || health <= 0);
      this.foes.forEach((foe, index) => foe.show(foes[index], content, won));
      this.#place(time);
    }
    const windUp = game.windUp.peek();
    if (windUp === this.#windUp) return;
    this.#windUp = windUp;
    this.foes.forEach((foe, index) => {
      const blows = windUp?.blows.filter((blow) => blow.foe === index + 1) ?? [];
      const [first] = blows;
      if (windUp && first) {
        const leads = first === windUp.blows[0];
        const start = leads ? windUp.start : first.impact - LONGEST_WAIT_IN_VOLLEY;
        foe.beginAttack(start, blows, first.move, content);
      } else if ((foe.attack?.blows.at(-1)?.end ?? 0) > time) foe.attack = null;
    });
  }

  #unplace(): void {
    for (const foe of this.foes) foe.place = null;
    this.spots = new Map([[0, this.origin.spot]]);
    this.#shown = this.ledge = null;
  }

  #loadFoes(game: Game, state: State): void {
    const wanted = state.fight?.foes ?? [];
    const stranger = this.foes.findIndex(
      ({ kind, moves }, index) => kind !== wanted[index]?.kind || moves !== game.foeOf(kind).moves,
    );
    if (stranger >= 0) this.dismiss(stranger);
    this.#state = state;
    for (const { kind } of wanted.slice(this.foes.length)) {
      const foe = new FoeActor(kind, game.foeOf(kind));
      this.foes.push(foe);
      this.#shown = null;
      const arrival = loadInRun({ content: game.content, state }, kind).then((figure) => {
        if (!this.foes.includes(foe)) return figure.destroy();
        foe.figure = figure;
        this.#shown = null;
      }, reportError);
      this.#loading = this.#loading.then(() => arrival);
    }
  }

  /**
   * Places foes again only when one has no place yet. Moving them after a death would pull a target
   * from under the player's finger.
   */
  #place(time: number): void {
    const living = this.foes.flatMap((foe, index) =>
      foe.alive && foe.figure
        ? { foe, id: index + 1, box: foe.figure.box, warden: foe.warden }
        : [],
    );
    if (living.every(({ foe }) => foe.place)) return;
    const spots = new Map(this.spots);
    const { places, ledge } = placeFoes(this.field, living);
    for (const entrant of living) {
      const place = places.get(entrant);
      if (!place) continue;
      entrant.foe.goTo(place, this.origin, time);
      spots.set(entrant.id, place.spot);
    }
    this.ledge = ledge;
    this.spots = spots;
    this.#stack();
  }

  #stack(): void {
    const farFirst = this.foes.toSorted((a, b) => a.nearness - b.nearness);
    this.view.children = farFirst.flatMap(({ figure }) => figure?.view ?? []);
  }
}

import type { Beat } from "../../play/cue.ts";
import { foesInHand, originOf, rhythmIn } from "../../play/looks.ts";
import type { Build, Content } from "../../sim/types/index.ts";
import type { FoeFigure } from "../figure.ts";
import { loadFoe } from "../foes/load-foe.ts";
import { Layer } from "../layer.ts";
import type { Point } from "../maths.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Apparition } from "./apparition.ts";

/** Keeps the figures of the foes whose moves are in hand, so that each is ready before it is called on. */
export class Apparitions {
  readonly view = new Layer();
  /** By foe. Null while it loads. */
  readonly #figures = new Map<string, FoeFigure | null>();
  #create: typeof Apparition | null = null;
  #current: Apparition | null = null;
  #build: Build | null = null;
  #loading: Promise<void> = Promise.resolve();

  loaded(): Promise<unknown> {
    return this.#loading;
  }

  follow(content: Content, build: Build): void {
    if (build === this.#build) return;
    const wanted = foesInHand(content, build);
    this.keepOnly(wanted);
    this.#build = build;
    for (const kind of wanted.filter((id) => !this.#figures.has(id))) {
      this.#figures.set(kind, null);
      const arrival = this.#load(kind).catch(reportError);
      this.#loading = this.#loading.then(() => arrival);
    }
  }

  keepOnly(kinds: readonly string[]): void {
    this.#build = null;
    for (const [kind, figure] of this.#figures) {
      if (kinds.includes(kind)) continue;
      if (figure && this.view.children.includes(figure.view)) this.clear();
      figure?.destroy();
      this.#figures.delete(kind);
    }
  }

  /** False if the skill is no foe's move, or its art has not come yet. */
  summon(
    id: string,
    target: Point,
    { start, length }: Beat,
    content: Content,
    sparks: Sparks,
  ): boolean {
    const { foe: kind = "", move: name = "" } = originOf(content, id) ?? {};
    const [figure, skill] = [this.#figures.get(kind), content.skills[id]];
    if (!figure || !skill || !this.#create) return false;
    const move = content.foes[kind]?.moves[name];
    const blows = move?.intent === "attack" ? rhythmIn(content, move).blows : undefined;
    const isBeam = !!blows?.some(({ style }) => style === "beam");
    const haunting = { figure, skill, move, isBeam, target, start, contact: start + length };
    this.#current = new this.#create(haunting, sparks);
    this.view.children = [figure.view];
    return true;
  }

  land(target: Point, time: number): void {
    this.#current?.land(target, time);
  }

  draw(time: number, scale: number, reducedMotion: boolean): void {
    if (this.#current?.draw(time, scale, reducedMotion) === false) this.clear();
  }

  clear(): void {
    this.#current = null;
    this.view.children = [];
  }

  async #load(kind: string): Promise<void> {
    this.#create = (await import("./apparition.ts")).Apparition;
    const figure = await loadFoe(kind);
    if (this.#figures.get(kind) === null) this.#figures.set(kind, figure);
    else figure.destroy();
  }
}

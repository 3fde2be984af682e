import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Chain, Effect, EffectName, Screen, ScreenBook } from "./screens.ts";

/** What the screens' chains can ask of the rest of the app. */
export interface World {
  /** `detail` is whatever the screen passed with its action, such as a slot's number. */
  readonly effects: Record<
    Exclude<EffectName, "transition_screen">,
    (effect: Effect, detail: unknown) => void | Promise<void>
  >;
  readonly conditions: Readonly<Record<string, () => boolean>>;
  /** Loads what a screen needs, before it is shown. */
  prepare(screen: Screen): Promise<void>;
  report(error: unknown): void;
}

/** The stack of screens, and the chains that change it. */
export class Flow {
  readonly book: ScreenBook;
  readonly #world: World;
  readonly #stack = signal<readonly Screen[]>([]);
  #running = false;

  readonly stack: ReadonlySignal<readonly Screen[]> = this.#stack;
  readonly top = computed(() => this.#stack.value.at(-1));
  readonly frozen = computed(() => this.#stack.value.some((screen) => screen.freeze_world ?? true));

  constructor(book: ScreenBook, world: World) {
    this.book = book;
    this.#world = world;
  }

  /** A modal stacks, or is returned to if it is already open. Anything else replaces the stack. */
  async show(id: string): Promise<void> {
    if (id === "@previous") {
      if (this.#stack.peek().length > 1) this.#stack.value = this.#stack.peek().slice(0, -1);
      return;
    }
    const screen = this.book.screens.find((known) => known.id === id);
    if (!screen) throw new Error(`There is no screen "${id}".`);
    await this.#world.prepare(screen);
    const stack = this.#stack.peek();
    const under = stack.includes(screen) ? stack.slice(0, stack.indexOf(screen)) : stack;
    this.#stack.value = screen.modal ? [...under, screen] : [screen];
  }

  holds(condition: string | undefined): boolean {
    if (condition === undefined) return true;
    if (condition.startsWith("!")) return !this.holds(condition.slice(1));
    const test = this.#world.conditions[condition];
    if (!test) throw new Error(`There is no condition "${condition}".`);
    return test();
  }

  /** Runs the effects in order, stops at a failure, and ignores other chains meanwhile. */
  async run(chain: Chain, detail?: unknown): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    try {
      for (const effect of chain.filter((link) => this.holds(link.if))) {
        if (effect.effect === "transition_screen") await this.show(effect.to ?? "");
        else await this.#world.effects[effect.effect](effect, detail);
      }
    } catch (error) {
      this.#world.report(error);
    } finally {
      this.#running = false;
    }
  }

  /** Runs one of the top screen's own actions. */
  act(action: string, detail?: unknown): Promise<void> {
    return this.run(this.top.peek()?.actions?.[action] ?? [], detail);
  }

  /** Answers a key or button that means the same on any device. `back` falls to the screen's own. */
  input(action: string): Promise<void> {
    const id = this.top.peek()?.id;
    const bound = this.book.global_inputs.find((it) => it.action === action && it.if_screen === id);
    if (bound) return this.run(bound.on_press);
    return this.act(action);
  }
}

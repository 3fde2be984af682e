import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Sequence, Effect, EffectName, Screen, FlowConfig } from "./screens.ts";

/** What the screens' sequences can ask of the rest of the app. */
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

/** Thrown by an effect that has already told the player why it failed. It only ends the sequence. */
export class Halt extends Error {}

interface Request {
  readonly sequence: Sequence;
  readonly detail: unknown;
  /** The stack as it was when the sequence was asked for. */
  readonly stack: readonly Screen[];
  readonly over: Promise<void>;
  finish(): void;
}

/** The stack of screens, and the sequences that change it. */
export class Flow {
  readonly config: FlowConfig;
  readonly #world: World;
  readonly #stack = signal<readonly Screen[]>([]);
  /** The sequence that is running, followed by those that wait. */
  readonly #queue: Request[] = [];

  readonly stack: ReadonlySignal<readonly Screen[]> = this.#stack;
  readonly top = computed(() => this.#stack.value.at(-1));
  readonly frozen = computed(() => this.#stack.value.some((screen) => screen.freeze_world ?? true));

  constructor(config: FlowConfig, world: World) {
    this.config = config;
    this.#world = world;
  }

  /** The screen on which a page starts. A page that no screen names starts on the title. */
  firstScreen(page: string): string {
    return this.config.screens.find((it) => it.page === page)?.id ?? this.config.starting_screen;
  }

  resultScreen(mode: { readonly kind: string } | undefined): string {
    const { results } = this.config;
    return (mode && results[mode.kind]) ?? results.default;
  }

  /** Opens a modal over the stack, or closes all above it if it is open. Any other screen replaces the stack. */
  async show(id: string): Promise<void> {
    if (id === "@previous") {
      const rest = this.#stack.peek().slice(0, -1);
      if (rest.length === 0) return this.show(this.config.starting_screen);
      this.#stack.value = rest;
      return;
    }
    const screen = this.config.screens.find((known) => known.id === id);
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

  /**
   * Runs a sequence once those asked for before it have ended, and settles when it is over. Asking
   * again meanwhile, as a double tap does, joins the first request. If the screens change before
   * its turn comes, the sequence is skipped, since the screen that asked is no longer on top.
   */
  run(sequence: Sequence, detail?: unknown): Promise<void> {
    const stack = this.#stack.peek();
    const same = this.#queue.find(
      (it) => it.sequence === sequence && it.detail === detail && it.stack === stack,
    );
    if (same) return same.over;
    let finish!: () => void;
    const over = new Promise<void>((resolve) => (finish = resolve));
    if (this.#queue.push({ sequence, detail, stack, over, finish }) === 1) void this.#drain();
    return over;
  }

  async #drain(): Promise<void> {
    for (let next; (next = this.#queue[0]);) {
      if (next.stack === this.#stack.peek()) await this.#perform(next);
      this.#queue.shift();
      next.finish();
    }
  }

  /** Runs the effects in order, and stops at the first that fails. */
  async #perform({ sequence, detail }: Request): Promise<void> {
    try {
      for (const effect of sequence.filter((link) => this.holds(link.if))) {
        if (effect.effect === "transition_screen") await this.show(effect.to ?? "");
        else await this.#world.effects[effect.effect](effect, detail);
      }
    } catch (error) {
      if (!(error instanceof Halt)) this.#world.report(error);
    }
  }

  /** Runs one of the top screen's own actions. */
  act(action: string, detail?: unknown): Promise<void> {
    return this.run(this.top.peek()?.actions?.[action] ?? [], detail);
  }

  /** Runs what `global_inputs` binds to a key or pad action. An unbound `back` runs the top screen's own. */
  input(action: string): Promise<void> {
    return this.run(this.#sequenceFor(action) ?? []);
  }

  answers(action: string): boolean {
    return this.#sequenceFor(action) !== undefined;
  }

  #sequenceFor(action: string): Sequence | undefined {
    const top = this.top.value;
    const bound = this.config.global_inputs.find(
      (it) => it.action === action && it.if_screen === top?.id,
    );
    return bound?.on_press ?? (action === "back" ? top?.actions?.[action] : undefined);
  }
}

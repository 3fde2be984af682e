import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Chain, Effect, EffectName, Screen, FlowConfig } from "./screens.ts";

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

/** Thrown by an effect that has already told the player why it failed. It only ends the chain. */
export class Halt extends Error {}

interface Request {
  readonly chain: Chain;
  readonly detail: unknown;
  /** The stack as it was when the chain was asked for. */
  readonly stack: readonly Screen[];
  readonly over: Promise<void>;
  finish(): void;
}

/** The stack of screens, and the chains that change it. */
export class Flow {
  readonly config: FlowConfig;
  readonly #world: World;
  readonly #stack = signal<readonly Screen[]>([]);
  /** The chain that is running, followed by those that wait. */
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
   * Runs a chain once those asked for before it have ended, and settles when it is over. Asking
   * again meanwhile, as a double tap does, joins the first request. If the screens change before
   * its turn comes, the chain is skipped, since the screen that asked is no longer on top.
   */
  run(chain: Chain, detail?: unknown): Promise<void> {
    const stack = this.#stack.peek();
    const same = this.#queue.find(
      (it) => it.chain === chain && it.detail === detail && it.stack === stack,
    );
    if (same) return same.over;
    let finish!: () => void;
    const over = new Promise<void>((resolve) => (finish = resolve));
    if (this.#queue.push({ chain, detail, stack, over, finish }) === 1) void this.#drain();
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
  async #perform({ chain, detail }: Request): Promise<void> {
    try {
      for (const effect of chain.filter((link) => this.holds(link.if))) {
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
    return this.run(this.#chainFor(action) ?? []);
  }

  answers(action: string): boolean {
    return this.#chainFor(action) !== undefined;
  }

  #chainFor(action: string): Chain | undefined {
    const top = this.top.value;
    const bound = this.config.global_inputs.find(
      (it) => it.action === action && it.if_screen === top?.id,
    );
    return bound?.on_press ?? (action === "back" ? top?.actions?.[action] : undefined);
  }
}

import { computed } from "@preact/signals-core";
import { nothing, type TemplateResult } from "lit";
import type { Cue } from "../../play/cue.ts";
import type { Game } from "../../play/game.ts";
import { refusalOf, type View } from "../../sim/queries.ts";
import type { Command, State } from "../../sim/types/index.ts";
import { Part } from "../part.ts";

export type Drawn = TemplateResult | typeof nothing;

/** Whether the last input was a key. Browsers may ring a control focused by script, which a touch player doesn't want. */
let byKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (byKeys = type === "keydown"), { capture: true });
}

/** Base of whatever shows the game in progress, or sends it commands. */
export abstract class PlayPart extends Part {
  /**
   * Set by a part that can be used inside a modal. The game is frozen there and no beat would end,
   * so the part shows the rules' latest state and never waits for the stage.
   */
  protected readonly immediate: boolean = false;
  readonly #gist = computed(() => {
    const game = this.shell.game.value;
    return game?.busy.value && this.gistOf
      ? this.gistOf(game.glimpsed.value)
      : game?.glimpsed.value;
  });
  #stopHearing: (() => void) | undefined;

  /** Runs only while there is a game. */
  protected abstract draw(view: View): Drawn;

  /** What to show while there is no game. Nothing, unless given. */
  protected drawWithoutGame?(): Drawn;

  /**
   * All that the part shows of a state while beats play, as one value. With this, it renders only
   * for the beats that change that value.
   */
  protected gistOf?(state: State): unknown;

  protected hear?(cue: Cue): void;

  get game(): Game {
    const game = this.shell.game.value;
    if (!game) throw new Error("No game is in progress.");
    return game;
  }

  /** The state that the stage has animated up to, so that no figure changes before the blow that changes it. */
  get view(): View {
    const { content, state, shown } = this.game;
    if (this.immediate) return { content, state: state.value };
    // Reading it is what makes the part render again.
    this.#gist.valueOf();
    return { content, state: shown.peek() };
  }

  get waiting(): boolean {
    const { busy, windUp, watched } = this.game;
    return watched || (!this.immediate && (busy.value || windUp.value !== null));
  }

  /** For `aria-disabled`, which keeps a button's focus where `disabled` would drop it. */
  bars(command: Command): boolean {
    return this.waiting || refusalOf(this.view, command) !== null;
  }

  /** Dispatches the command, unless `bars` is true of it. */
  send(command: Command): void {
    if (!this.bars(command)) void this.game.dispatch(command);
  }

  /** Why the rules would refuse it, in words. Empty if they wouldn't, or if it is only too soon. */
  whyNot(command: Command): string {
    const refusal = refusalOf(this.view, command);
    return refusal && refusal !== "notNow" ? this.say(`refused-${refusal}`) : "";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hear) this.#stopHearing = this.shell.game.peek()?.listen((cue) => this.hear?.(cue));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopHearing?.();
  }

  override render(): Drawn {
    return this.shell.game.value ? this.draw(this.view) : (this.drawWithoutGame?.() ?? nothing);
  }

  /** When the control that held the focus has gone, the one marked `data-first` takes it. */
  protected override updated(): void {
    if (document.activeElement !== document.body) return;
    const options = { preventScroll: true, focusVisible: byKeys };
    this.renderRoot.querySelector<HTMLElement>("[data-first]")?.focus(options);
  }
}

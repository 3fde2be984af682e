import { computed, effect, untracked } from "@preact/signals-core";
import type { ReactiveController } from "lit";
import type { Phase } from "../../sim/types/index.ts";
import type { Part } from "../part.ts";

/** The phases that have a screen of their own. The game screen's action of the same name opens it. */
const WITH_OWN_SCREEN: readonly Phase["kind"][] = ["fallen", "ending", "ascend", "ended"];

/**
 * Opens a phase's screen once the beats that led to the phase have played. When the rules move
 * on, it runs that screen's `resume` action, if it has one.
 */
export class PhaseScreens implements ReactiveController {
  readonly #gameScreen: Part;
  #stop: (() => void) | undefined;

  constructor(gameScreen: Part) {
    this.#gameScreen = gameScreen;
  }

  hostConnected(): void {
    const { flow, game } = this.#gameScreen.shell;
    const due = computed(() => {
      const phase = game.value?.state.value.phase.kind;
      return phase && WITH_OWN_SCREEN.includes(phase) ? phase : undefined;
    });
    let opened: Phase["kind"] | undefined;
    this.#stop = effect(() => {
      const top = flow.stack.value.at(-1);
      if (!game.value) return;
      if (top?.id === "game") {
        opened = due.value && !game.value.busy.value ? due.value : undefined;
        untracked(() => opened && void flow.act(opened));
      } else if (opened && opened !== due.value && top?.actions?.["resume"]) {
        untracked(() => void flow.act("resume"));
      }
    });
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}

import { computed, effect, signal } from "@preact/signals-core";
import { COLOURS } from "../look/tokens.ts";
import { catchBack } from "../platform/input/back-button.ts";
import type { Controls } from "../platform/input/controls.ts";
import { listenToGamepads } from "../platform/input/gamepad.ts";
import { listenToKeyboard } from "../platform/input/keyboard.ts";
import { listenToPointer } from "../platform/input/pointer.ts";
import { stayAwake } from "../platform/wake-lock.ts";
import { LATE_PRESS } from "../play/press-log.ts";
import { isFighting } from "../sim/phase.ts";
import { buttonFor, focusedControl, moveFocus } from "../ui/focus.ts";
import { pressGuard } from "../ui/press-guard.ts";
import type { App } from "./app.ts";

/** These keys and pad buttons mean the same whatever is on screen, so a quick second press is meant. */
const UNAIMED = new Set(["back", "map", "bag", "build", "log", "supply", "target"]);

function parryButton({ game, clock }: App): Controls["parry"] {
  let lateUntil = -Infinity;
  effect(() => {
    const playing = game.value;
    lateUntil = -Infinity;
    return playing?.listen((cue) => {
      if (cue.kind === "cut") lateUntil = -Infinity;
      if (cue.kind !== "windUp") return;
      const end = cue.windUp.blows.at(-1)?.end ?? playing.time;
      lateUntil = clock.now() + end - playing.time + LATE_PRESS;
    });
  });
  return (stamp, by) => {
    const playing = game.peek();
    if (!playing || playing.watched || playing.frozen.peek()) return false;
    if (!playing.windUp.peek() && clock.now() >= lateUntil) return false;
    playing.press(stamp, by);
    return true;
  };
}

function controlsOf(app: App): Controls {
  const { flow, game } = app;
  const act = (action: string): boolean => {
    const button = buttonFor(action);
    if (UNAIMED.has(action)) pressGuard.forget();
    else if (!pressGuard.admits(action, button)) return true;
    if (button) button.click();
    else if (flow.answers(action)) void flow.input(action);
    else return false;
    return true;
  };
  return {
    act,
    parry: parryButton(app),
    release: (stamp, by) => game.peek()?.release(stamp, by),
    loseHold: (by) => game.peek()?.loseHold(by),
    move(direction) {
      pressGuard.forget();
      moveFocus(direction);
    },
    activate() {
      const control = focusedControl() ?? buttonFor("confirm");
      if (!pressGuard.admits("activate", control)) return;
      if (control) return control.click();
      pressGuard.forget();
      moveFocus("down");
    },
    fighting: () => !flow.frozen.peek() && isFighting(game.peek()?.shown.peek().phase),
  };
}

/** Browsers show no focus ring for a pad, since they don't count it as a keyboard. */
function showFocusRing(shown: boolean): void {
  const ring = shown ? `2px solid ${COLOURS.cream}` : "none";
  document.documentElement.style.setProperty("--pad-ring", ring);
}

/** Connects keyboard, pointer, pads and Back to the screens and the parry. */
export function startDevices(app: App): void {
  const { flow, settings } = app;
  const controls = controlsOf(app);
  pressGuard.listen();
  listenToKeyboard(controls, () => settings.values.peek().keys);
  listenToPointer(controls);
  listenToGamepads(controls, () => showFocusRing(true));
  addEventListener("keydown", () => showFocusRing(true), { capture: true });
  addEventListener("pointerdown", () => showFocusRing(false));

  const canGoBack = computed(() => flow.answers("back"));
  effect(
    catchBack(
      () => canGoBack.value,
      () => controls.act("back"),
    ),
  );

  const visible = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
  const playing = computed(() => !flow.frozen.value && app.game.value !== null);
  // The ending runs for minutes with no touch, over a game that is frozen.
  const watching = computed(() => flow.top.value?.id === "ending");
  stayAwake(computed(() => visible.value && (playing.value || watching.value)));
  effect(() => {
    if (!visible.value && playing.value) void flow.show("pause");
  });
}

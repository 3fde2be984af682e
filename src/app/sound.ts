import { computed, effect } from "@preact/signals-core";
import { startSound } from "../audio/sound.ts";
import { vibrate, vibrationFor } from "../platform/vibration.ts";
import type { App } from "./app.ts";

export function startSoundAndVibration({ settings, game, flow }: App): void {
  const music = computed(() => flow.stack.value.findLast((screen) => screen.music)?.music);
  startSound({ settings, game, music });
  effect(() => {
    if (!settings.values.value.vibration || game.value?.watched) return undefined;
    return game.value?.listen((cue) => vibrate(vibrationFor(cue)));
  });
}

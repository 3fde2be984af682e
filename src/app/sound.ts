import { computed, effect } from "@preact/signals-core";
import { startSound } from "../audio/sound.ts";
import { vibrate, vibrationFor } from "../platform/vibration.ts";
import type { SoundOutput } from "../play/sound-output.ts";
import type { App } from "./app.ts";

export function startSoundAndVibration({ settings, game, flow }: App): SoundOutput {
  const music = computed(() => flow.stack.value.findLast((screen) => screen.music)?.music);
  effect(() => {
    if (!settings.values.value.vibration || game.value?.watched) return undefined;
    return game.value?.listen((cue) => vibrate(vibrationFor(cue)));
  });
  return startSound({ settings, game, music });
}

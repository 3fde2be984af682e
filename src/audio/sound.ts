import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import type { Game } from "../play/game.ts";
import type { Settings } from "../settings/settings.ts";
import { beatSound } from "./beat-sounds.ts";
import { leadIn } from "./lead-in.ts";
import type { Mixer } from "./mixer.ts";
import { moodOf } from "./mood.ts";
import { openOutput } from "./output.ts";
import { pressSound, type Sound, SOUNDS } from "./sounds.ts";
import { play } from "./synth.ts";
import { THEMES } from "./themes.ts";
import { Track } from "./track.ts";

export interface SoundSetup {
  readonly settings: Settings;
  readonly game: ReadonlySignal<Game | null>;
  /** The music that the screens on show ask for, if any. */
  readonly music: ReadonlySignal<string | undefined>;
}

/** Seconds of music scheduled ahead, which is longer than any frame should stall. */
const LOOK_AHEAD = 0.5;

function playSound(into: AudioNode, tones: Sound, inSeconds = 0): void {
  for (const tone of tones) play(into, tone, into.context.currentTime + inSeconds);
}

function playMusic(mixer: Mixer, { settings, game, music }: SoundSetup): () => void {
  const mood = computed(() => moodOf(game.value?.shown.value ?? null, music.value));
  const theme = computed(() => (settings.values.value.music > 0 ? mood.value.theme : null));
  const key = computed(() => mood.value.key);
  return effect(() => {
    if (!theme.value) return undefined;
    const track = new Track(mixer.duck, THEMES[theme.value], key.value);
    const schedule = (): void => {
      track.intensity = mood.peek().intensity;
      track.playUntil(mixer.duck.context.currentTime + LOOK_AHEAD);
    };
    const timer = setInterval(schedule, 120);
    schedule();
    return () => {
      clearInterval(timer);
      track.fadeOut();
    };
  });
}

/** Schedules the ticks ahead on the audio clock, early by the output latency. */
function playLeadIn(mixer: Mixer, game: Game): () => void {
  const { context } = mixer.effects;
  // Every grade changes the wind-up. The ticks are scheduled again only if its timing has changed.
  const timing = computed(() => {
    const windUp = game.windUp.value;
    return windUp && `${windUp.start} ${windUp.blows.length} ${windUp.waits}`;
  });
  return effect(() => {
    const windUp = timing.value ? game.windUp.peek() : null;
    mixer.duck.gain.setTargetAtTime(windUp ? 0.45 : 1, context.currentTime, 0.15);
    if (!windUp) return undefined;
    const ticks = new GainNode(context);
    ticks.connect(mixer.effects);
    const { baseLatency, outputLatency } = context as AudioContext;
    // Older Safari doesn't tell its output latency.
    const latency = baseLatency + (outputLatency || 0);
    for (const cue of leadIn(windUp)) {
      const wait = (cue.at - game.time) / 1000 - latency;
      if (wait > 0) playSound(ticks, cue.sound, wait);
    }
    return () => ticks.disconnect();
  });
}

function playCues({ effects }: Mixer, game: Game): () => void {
  return game.listen((cue) => {
    const streak = game.shown.peek().fight?.streak ?? 0;
    if (cue.kind === "press") playSound(effects, pressSound(cue.grade, streak));
    if (cue.kind !== "beat") return;
    const unpressed = game.watched || cue.state.assists.noTiming;
    if (cue.event.type === "graded" && unpressed)
      playSound(effects, pressSound(cue.event.grade, streak - 1));
    else playSound(effects, beatSound(game.content, cue));
  });
}

function stopAll(...stops: (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop());
}

export function startSound(setup: SoundSetup): void {
  const output = openOutput();
  effect(() => {
    const { music, effects } = setup.settings.values.value;
    const mixer = output.value;
    if (!mixer) return;
    // Squared, because loudness is heard by ratio.
    mixer.music.gain.value = (music / 100) ** 2;
    mixer.effects.gain.value = (effects / 100) ** 2;
  });
  effect(() => (output.value ? playMusic(output.value, setup) : undefined));
  effect(() => {
    const [mixer, game] = [output.value, setup.game.value];
    return mixer && game ? stopAll(playCues(mixer, game), playLeadIn(mixer, game)) : undefined;
  });
  addEventListener("click", (event) => {
    const mixer = output.peek();
    const onControl = event
      .composedPath()
      .some((node) => node instanceof HTMLButtonElement || node instanceof HTMLInputElement);
    if (mixer && onControl) playSound(mixer.effects, SOUNDS.tap);
  });
}

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Game } from "../play/game.ts";
import type { SoundOutput } from "../play/sound-output.ts";
import { waitsAt } from "../play/wind-up.ts";
import type { Settings } from "../settings/settings.ts";
import { BeatSounds } from "./beat-sounds.ts";
import { leadIn } from "./lead-in.ts";
import { playMetronome } from "./metronome.ts";
import type { Mixer } from "./mixer.ts";
import { moodOf } from "./mood.ts";
import { latencyOf, openOutput } from "./output.ts";
import type { Music } from "./score.ts";
import { playSound, pressSound, SOUNDS } from "./sounds.ts";
import { sparringSound } from "./sparring-sounds.ts";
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

function playMusic(
  mixer: Mixer,
  { settings, game, music }: SoundSetup,
  scored: ReadonlySignal<Music | null>,
): () => void {
  const mood = computed((): Music => {
    const usual = moodOf(game.value?.shown.value ?? null, music.value);
    return scored.value ?? { ...usual, theme: THEMES[usual.theme] };
  });
  const theme = computed(() => (settings.values.value.music > 0 ? mood.value.theme : null));
  const key = computed(() => mood.value.key);
  return effect(() => {
    if (!theme.value) return undefined;
    const track = new Track(mixer.duck, theme.value, key.value);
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

/** Schedules the ticks ahead on the audio clock, early by the output latency and by what calibration found. */
function playLeadIn(mixer: Mixer, game: Game, settings: Settings): () => void {
  const { context } = mixer.sfx;
  // Every grade changes the wind-up. The ticks are scheduled again only if its timing has changed.
  const timing = computed(() => {
    const windUp = game.windUp.value;
    return windUp && [windUp.start, waitsAt(windUp), ...windUp.blows.map(({ end }) => end)].join();
  });
  return effect(() => {
    const windUp = timing.value ? game.windUp.peek() : null;
    mixer.duck.gain.setTargetAtTime(windUp ? 0.45 : 1, context.currentTime, 0.15);
    if (!windUp) return undefined;
    const ticks = new GainNode(context);
    ticks.connect(mixer.sfx);
    const heardAt = game.time + latencyOf(mixer) + settings.soundLead.peek();
    for (const { at, sound } of leadIn(windUp, heardAt))
      playSound(ticks, sound, (at - heardAt) / 1000);
    return () => ticks.disconnect();
  });
}

function playCues({ sfx }: Mixer, game: Game): () => void {
  const beatSounds = new BeatSounds(game.content);
  const { walker } = game.state.peek().hero.build;
  if (walker !== game.content.firstWalker)
    import("./walker-sounds.ts").then(
      ({ WALKER_SOUNDS }) => (beatSounds.own = WALKER_SOUNDS[walker]),
      reportError,
    );
  return game.listen((cue) => {
    const streak = game.shown.peek().fight?.streak ?? 0;
    if (cue.kind === "press") playSound(sfx, pressSound(cue.grade, streak));
    if (cue.kind === "caught") playSound(sfx, SOUNDS.blocked);
    if (cue.kind !== "beat") return;
    const unpressed = game.watched || cue.state.assists.noTiming;
    if (cue.event.type === "graded" && unpressed)
      playSound(sfx, pressSound(cue.event.grade, streak - 1));
    else playSound(sfx, beatSounds.of(cue));
  });
}

export function startSound(setup: SoundSetup): SoundOutput {
  const output = openOutput();
  const scored = signal<Music | null>(null);
  const metronome = signal<readonly [first: number, every: number] | null>(null);
  effect(() => {
    const { music, effects: sfx } = setup.settings.values.value;
    const mixer = output.value;
    if (!mixer) return;
    // Squared, because loudness is heard by ratio.
    mixer.music.gain.value = (music / 100) ** 2;
    mixer.sfx.gain.value = (sfx / 100) ** 2;
  });
  effect(() => (output.value ? playMusic(output.value, setup, scored) : undefined));
  // A tone that nobody hears costs as much to make.
  const hasEffects = computed(() => setup.settings.values.value.effects > 0);
  effect(() => {
    const [mixer, game] = [output.value, setup.game.value];
    return mixer && game && hasEffects.value ? playCues(mixer, game) : undefined;
  });
  effect(() => {
    const [mixer, game] = [output.value, setup.game.value];
    return mixer && game ? playLeadIn(mixer, game, setup.settings) : undefined;
  });
  effect(() =>
    output.value && metronome.value ? playMetronome(output.value, ...metronome.value) : undefined,
  );
  addEventListener("click", (event) => {
    const mixer = output.peek();
    const onControl = event
      .composedPath()
      .some(
        (node) => node instanceof Element && node.matches(":is(button, input):not([data-silent])"),
      );
    // A player who heard their own taps would line those up with the beat, and so hide the delay.
    if (mixer && onControl && !metronome.peek()) playSound(mixer.sfx, SOUNDS.tap);
  });
  return {
    latency: () => output.value && latencyOf(output.value),
    accompany: (sparring) =>
      sparring.listen((cue) => output.value && playSound(output.value.sfx, sparringSound(cue))),
    metronome(first, every) {
      metronome.value = [first, every];
      return () => (metronome.value = null);
    },
    async score(shot) {
      const { chime, musicFor } = await import("./score.ts");
      scored.value = shot === null ? null : musicFor(shot);
      const mixer = output.peek();
      if (mixer && shot !== null) chime(mixer.music, shot);
    },
  };
}

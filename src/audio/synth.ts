import { takeChannel } from "./channels.ts";

/** One sound, made from numbers. Times are seconds. */
export interface Tone {
  readonly wave: OscillatorType | "noise";
  /** Hertz. For noise, the centre of its band. */
  readonly pitch: number;
  /** The pitch at its end, as a multiple of the first. */
  readonly glide?: number;
  readonly loudness: number;
  readonly attack?: number;
  /** How long it stays at full loudness, before `decay`. */
  readonly hold?: number;
  readonly decay: number;
  readonly delay?: number;
  /** Where a low-pass filter starts, as a multiple of the pitch. It closes as the tone fades. */
  readonly cutoff?: number;
  /** Its depth, in cents. */
  readonly vibrato?: number;
  /** Uses two oscillators, slightly detuned. */
  readonly doubled?: boolean;
}

const SILENT = 0.0001;
/** Cents by which each of a doubled pair is off the pitch. */
const DETUNE = [-5.2, 5.2];
const MAX_HERTZ = 16_000;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export function noiseBuffer(
  context: BaseAudioContext,
  seconds: number,
  channels = 1,
  fade = 0,
): AudioBuffer {
  const buffer = context.createBuffer(channels, seconds * context.sampleRate, context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) {
      samples[i] = (Math.random() * 2 - 1) * Math.exp((-fade * i) / samples.length);
    }
  }
  return buffer;
}

function sweep(param: AudioParam, from: number, to: number, start: number, end: number): void {
  param.setValueAtTime(Math.min(from, MAX_HERTZ), start);
  if (to !== from) param.exponentialRampToValueAtTime(Math.min(to, MAX_HERTZ), end);
}

function noiseSources(into: AudioNode): AudioScheduledSourceNode[] {
  const { context } = into;
  if (!noises.has(context)) noises.set(context, noiseBuffer(context, 1));
  const noise = new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
  noise.connect(into);
  return [noise];
}

function oscillatorSources(
  into: AudioNode,
  type: OscillatorType,
  tone: Tone,
  start: number,
  end: number,
): AudioScheduledSourceNode[] {
  const { context } = into;
  const { pitch, glide = 1, doubled, vibrato } = tone;
  const oscillators = (doubled ? DETUNE : [0]).map((detune) => {
    const oscillator = new OscillatorNode(context, { type, detune });
    sweep(oscillator.frequency, pitch, pitch * glide, start, end);
    oscillator.connect(into);
    return oscillator;
  });
  if (!vibrato) return oscillators;
  const lfo = new OscillatorNode(context, { frequency: 5.2 });
  const depth = lfo.connect(new GainNode(context, { gain: vibrato }));
  for (const { detune } of oscillators) depth.connect(detune);
  return [...oscillators, lfo];
}

export function play(into: AudioNode, tone: Tone, at: number): void {
  const { wave, pitch, glide = 1, loudness, attack = 0.004, hold = 0, decay, cutoff } = tone;
  const start = at + (tone.delay ?? 0);
  const end = start + attack + hold + decay;
  const kind = wave === "noise" ? "bandpass" : cutoff ? "lowpass" : null;
  const { filter, envelope } = takeChannel(into, kind, start, end);

  const { gain } = envelope;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(loudness, start + attack);
  if (hold) gain.setValueAtTime(loudness, end - decay);
  gain.exponentialRampToValueAtTime(SILENT, end);
  if (filter && kind === "bandpass") sweep(filter.frequency, pitch, pitch * glide, start, end);
  else if (filter && cutoff) sweep(filter.frequency, pitch * cutoff, pitch * 1.2, start, end);

  const input = filter ?? envelope;
  for (const source of wave === "noise"
    ? noiseSources(input)
    : oscillatorSources(input, wave, tone, start, end)) {
    source.start(start);
    source.stop(end);
  }
}

export function hertz(midi: number): number {
  return 440 * 2 ** ((midi - 69) / 12);
}

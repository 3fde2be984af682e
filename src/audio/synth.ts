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
  /** A low-pass filter, as a multiple of the pitch, that closes as the tone dies. */
  readonly bright?: number;
  /** Cents of vibrato. */
  readonly waver?: number;
  /** Played by two, a little out of tune with each other. */
  readonly doubled?: boolean;
}

const SILENT = 0.0001;
/** Cents by which each of a doubled pair is off the pitch. */
const PAIR = [-5.2, 5.2];
const HIGHEST = 16_000;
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
  param.setValueAtTime(Math.min(from, HIGHEST), start);
  if (to !== from) param.exponentialRampToValueAtTime(Math.min(to, HIGHEST), end);
}

function hiss(into: AudioNode): AudioScheduledSourceNode[] {
  const { context } = into;
  if (!noises.has(context)) noises.set(context, noiseBuffer(context, 1));
  const noise = new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
  noise.connect(into);
  return [noise];
}

function oscillate(
  into: AudioNode,
  type: OscillatorType,
  tone: Tone,
  start: number,
  end: number,
): AudioScheduledSourceNode[] {
  const { context } = into;
  const { pitch, glide = 1, doubled, waver } = tone;
  const oscillators = (doubled ? PAIR : [0]).map((detune) => {
    const oscillator = new OscillatorNode(context, { type, detune });
    sweep(oscillator.frequency, pitch, pitch * glide, start, end);
    oscillator.connect(into);
    return oscillator;
  });
  if (!waver) return oscillators;
  const vibrato = new OscillatorNode(context, { frequency: 5.2 });
  const depth = vibrato.connect(new GainNode(context, { gain: waver }));
  for (const { detune } of oscillators) depth.connect(detune);
  return [...oscillators, vibrato];
}

export function play(into: AudioNode, tone: Tone, at: number): void {
  const { wave, pitch, glide = 1, loudness, attack = 0.004, hold = 0, decay, bright } = tone;
  const start = at + (tone.delay ?? 0);
  const end = start + attack + hold + decay;
  const kind = wave === "noise" ? "bandpass" : bright ? "lowpass" : null;
  const { filter, envelope } = takeChannel(into, kind, start, end);

  const { gain } = envelope;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(loudness, start + attack);
  if (hold) gain.setValueAtTime(loudness, end - decay);
  gain.exponentialRampToValueAtTime(SILENT, end);
  if (filter && kind === "bandpass") sweep(filter.frequency, pitch, pitch * glide, start, end);
  else if (filter && bright) sweep(filter.frequency, pitch * bright, pitch * 1.2, start, end);

  const input = filter ?? envelope;
  for (const source of wave === "noise" ? hiss(input) : oscillate(input, wave, tone, start, end)) {
    source.start(start);
    source.stop(end);
  }
}

export function hertz(midi: number): number {
  return 440 * 2 ** ((midi - 69) / 12);
}

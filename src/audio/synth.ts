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

export function play(into: AudioNode, tone: Tone, at: number): void {
  const { context } = into;
  const { wave, pitch, glide = 1, loudness, attack = 0.004, hold = 0, decay, bright, waver } = tone;
  const start = at + (tone.delay ?? 0);
  const end = start + attack + hold + decay;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + attack);
  if (hold) envelope.gain.setValueAtTime(loudness, end - decay);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  envelope.connect(into);

  const sources: AudioScheduledSourceNode[] = [];
  if (wave === "noise") {
    if (!noises.has(context)) noises.set(context, noiseBuffer(context, 1));
    const noise = new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 });
    sweep(band.frequency, pitch, pitch * glide, start, end);
    noise.connect(band).connect(envelope);
    sources.push(noise);
  } else {
    const filter = bright ? new BiquadFilterNode(context) : null;
    if (bright && filter) sweep(filter.frequency, pitch * bright, pitch * 1.2, start + attack, end);
    filter?.connect(envelope);
    const depth = waver ? new GainNode(context, { gain: waver }) : null;
    if (depth) {
      const vibrato = new OscillatorNode(context, { frequency: 5.2 });
      vibrato.connect(depth);
      sources.push(vibrato);
    }
    for (const detune of tone.doubled ? PAIR : [0]) {
      const oscillator = new OscillatorNode(context, { type: wave, detune });
      sweep(oscillator.frequency, pitch, pitch * glide, start, end);
      oscillator.connect(filter ?? envelope);
      depth?.connect(oscillator.detune);
      sources.push(oscillator);
    }
  }
  for (const source of sources) {
    source.start(start);
    source.stop(end);
  }
}

export function hertz(midi: number): number {
  return 440 * 2 ** ((midi - 69) / 12);
}

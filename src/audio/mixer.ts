import { noiseBuffer } from "./synth.ts";

export interface Mixer {
  /** The volume settings act on these two. */
  readonly music: GainNode;
  readonly sfx: GainNode;
  /** Lowers the music while a blow is coming. Tracks play into it. */
  readonly duck: GainNode;
}

/** Two buses that share one reverb and one limiter. */
export function buildMixer(context: BaseAudioContext): Mixer {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 16,
    attack: 0.002,
    release: 0.2,
  });
  limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  const reverb = new ConvolverNode(context, { buffer: noiseBuffer(context, 2, 2, 6) });
  reverb.connect(new BiquadFilterNode(context, { frequency: 4200 })).connect(limiter);

  const bus = (send: number): GainNode => {
    const volume = new GainNode(context);
    volume.connect(limiter);
    volume.connect(new GainNode(context, { gain: send })).connect(reverb);
    return volume;
  };
  const music = bus(0.6);
  const duck = new GainNode(context);
  duck.connect(music);
  return { music, sfx: bus(0.25), duck };
}

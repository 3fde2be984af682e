/** What a tone is played through: a filter, if it wants one, and then its envelope. */
export interface Channel {
  readonly filter: BiquadFilterNode | null;
  readonly envelope: GainNode;
  /** When its last tone ends, on the audio clock. */
  busyUntil: number;
}

type Filter = "lowpass" | "bandpass" | null;

/** A pool for each destination. Creating nodes is the slowest part of playing a tone, so silent ones are reused. */
const channels = new WeakMap<AudioNode, Channel[]>();

function createChannel(into: AudioNode, type: Filter): Channel {
  const envelope = new GainNode(into.context, { gain: 0 });
  const Q = type === "bandpass" ? 1.1 : 1;
  const filter = type && new BiquadFilterNode(into.context, { type, Q });
  filter?.connect(envelope);
  envelope.connect(into);
  return { filter, envelope, busyUntil: 0 };
}

/** Reserves a channel into `into` from `start` to `end`, creating one if none is free. */
export function takeChannel(into: AudioNode, type: Filter, start: number, end: number): Channel {
  const all = channels.get(into) ?? [];
  let channel = all.find((it) => it.busyUntil < start && (it.filter?.type ?? null) === type);
  if (!channel) channels.set(into, [...all, (channel = createChannel(into, type))]);
  channel.busyUntil = end;
  return channel;
}

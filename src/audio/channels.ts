/** What a tone is played through: a filter, if it wants one, and then its envelope. */
export interface Channel {
  readonly filter: BiquadFilterNode | null;
  readonly envelope: GainNode;
  /** When its last tone ends, on the audio clock. */
  busyUntil: number;
}

type Filter = "lowpass" | "bandpass" | null;

/** Making a node costs more script than all else in a tone, so those that have fallen silent are used again. */
const channels = new WeakMap<AudioNode, Channel[]>();

function open(into: AudioNode, type: Filter): Channel {
  const envelope = new GainNode(into.context, { gain: 0 });
  const Q = type === "bandpass" ? 1.1 : 1;
  const filter = type && new BiquadFilterNode(into.context, { type, Q });
  filter?.connect(envelope);
  envelope.connect(into);
  return { filter, envelope, busyUntil: 0 };
}

/** A channel into a node that is free from `start`, and is then taken until `end`. */
export function takeChannel(into: AudioNode, type: Filter, start: number, end: number): Channel {
  const all = channels.get(into) ?? [];
  let channel = all.find((it) => it.busyUntil < start && (it.filter?.type ?? null) === type);
  if (!channel) channels.set(into, [...all, (channel = open(into, type))]);
  channel.busyUntil = end;
  return channel;
}

/** What a device has learnt of how late its player's presses arrive. All times are in milliseconds. */
export interface Lag {
  /** What is taken off each press. */
  readonly offset: number;
  /** How late each of the last presses came, oldest first, with nothing taken off. */
  readonly recent: readonly number[];
}

export const NO_LAG: Lag = { offset: 0, recent: [] };

/** No device is early, though players anticipate a little. Beyond the most, a press is a reaction to the blow. */
export const LAG_BOUNDS = { least: -40, most: 200 };

/** How many presses are kept. More would steady the offset, and slow its answer to a change of screen. */
export const LAG_MEMORY = 60;

/** A stored lag if it is whole, and otherwise none. */
export function validLag(given: unknown): Lag {
  const { offset, recent } = Object(given);
  const whole =
    Array.isArray(recent) &&
    recent.length <= LAG_MEMORY &&
    [offset, ...recent].every(Number.isInteger) &&
    offset >= LAG_BOUNDS.least &&
    offset <= LAG_BOUNDS.most;
  return whole ? { offset, recent } : NO_LAG;
}

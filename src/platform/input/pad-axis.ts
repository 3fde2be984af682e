/** How far an axis must be from both its centre and its rest to count as pushed. */
const TILT = 0.6;
const CENTRED = 0.2;
/** Milliseconds at the centre after which an unknown device's axis is taken to rest there. A pedal only passes through. */
const SETTLING = 500;

/** One axis of a pad. Pedals and throttles rest at an end of theirs, so only movement from rest counts. */
export class PadAxis {
  readonly #settling: number;
  #rest: number | undefined;
  #centredSince = Infinity;

  /** `isStick` is for an axis that is known to spring back to its centre. */
  constructor(isStick: boolean) {
    this.#settling = isStick ? 0 : SETTLING;
  }

  /** Takes this frame's value, and gives it back if the axis is pushed, or else 0. */
  read(value: number, now: number): number {
    this.#rest ??= value;
    // A browser shows a pad only once it is used, so the first value may have been a push.
    this.#centredSince = Math.abs(value) < CENTRED ? Math.min(this.#centredSince, now) : Infinity;
    if (now - this.#centredSince >= this.#settling) this.#rest = 0;
    return Math.abs(value) >= TILT && Math.abs(value - this.#rest) >= TILT ? value : 0;
  }
}

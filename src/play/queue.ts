import type { Beat } from "./cue.ts";

/** Holds events that the rules have finished with until it is time to show them. */
export class BeatQueue {
  #beats: Beat[] = [];
  /** When the last beat is over. */
  #end = 0;

  isPlaying(now: number): boolean {
    return this.#beats.length > 0 || now < this.#end;
  }

  add(pending: readonly Omit<Beat, "start">[], notBefore: number): void {
    this.#end = Math.max(this.#end, notBefore);
    for (const beat of pending) {
      this.#beats.push({ ...beat, start: this.#end });
      this.#end += beat.length;
    }
  }

  /** Takes the next beat whose time has come. */
  takeDue(now: number): Beat | undefined {
    const [next] = this.#beats;
    return next && next.start <= now ? this.#beats.shift() : undefined;
  }

  clear(): void {
    this.#beats = [];
    this.#end = 0;
  }
}

import type { ReactiveController } from "lit";
import { hasSeen, markSeen } from "../../seen.ts";
import type { PlayPart } from "../play-part.ts";

/** The one line that a stop teaches. It stays for as long as the stop does, and is never given again. */
export class Lesson implements ReactiveController {
  readonly #stop: PlayPart;
  #given: { readonly topic: string | undefined } | undefined;

  constructor(stop: PlayPart) {
    this.#stop = stop;
    stop.addController(this);
  }

  /** The words for the first topic that is met here and has not been taught. Empty if there is none. */
  of(met: Readonly<Record<string, boolean>>): string {
    const { game, shell } = this.#stop;
    if (game.mode.teaches !== "byHints") return "";
    this.#given ??= {
      topic: Object.keys(met).find((topic) => met[topic] && !hasSeen(shell, `lesson-${topic}`)),
    };
    return this.#given.topic ? shell.text.say(`lesson-${this.#given.topic}`) : "";
  }

  hostUpdated(): void {
    const { shell } = this.#stop;
    const topic = this.#given?.topic;
    if (topic && !hasSeen(shell, `lesson-${topic}`)) void markSeen(shell, [`lesson-${topic}`]);
  }
}

import { type ElementPart, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";

export interface Flourish {
  readonly keyframes: Keyframe[];
  readonly timing: KeyframeAnimationOptions;
}

class Replays extends Directive {
  #animation: Animation | undefined;
  #occasion: unknown;

  render(_flourish: Flourish, _occasion: unknown): typeof nothing {
    return nothing;
  }

  override update(
    { element }: ElementPart,
    [{ keyframes, timing }, occasion]: Parameters<this["render"]>,
  ): typeof nothing {
    if (occasion === undefined || occasion === this.#occasion) return nothing;
    this.#occasion = occasion;
    this.#animation ??= element.animate(keyframes, timing);
    this.#animation.currentTime = 0;
    this.#animation.play();
    return nothing;
  }
}

/**
 * Plays an animation on its element for each new `occasion`, of which `undefined` is none. A CSS
 * animation restarts only on a new element, and a cascade would need several in every frame.
 */
export const replays = directive(Replays);

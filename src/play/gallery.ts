import type { Build, Stretch } from "../sim/types/index.ts";

export interface HeroLook {
  /** Null for the starting kit. */
  readonly build: Build | null;
  readonly skin: string | null;
}

/** Pictures from the stage's art for screens to show. Each fills its canvas at the canvas's own size. */
export interface Gallery {
  /** Against its own biome's sky. */
  foe(canvas: HTMLCanvasElement, foe: string, place: Stretch): Promise<void>;
  biome(canvas: HTMLCanvasElement, place: Stretch): Promise<void>;
  /** Keeps moving until the function that it gives is called. */
  hero(canvas: HTMLCanvasElement, look: HeroLook): Promise<() => void>;
}

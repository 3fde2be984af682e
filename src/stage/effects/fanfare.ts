import { ELEMENT_COLOURS, RARITY_COLOURS } from "../../look/tokens.ts";
import type { Cue } from "../../play/cue.ts";
import type { GameEvent } from "../../sim/types/index.ts";
import { TURN } from "../maths.ts";
import { tintOf } from "../paint/colour.ts";
import { GOLD, LEAF, WHITE } from "../paint/tints.ts";
import { pillar, shockwave, UP } from "./forces.ts";
import { Sparks } from "./sparks.ts";

function rising(sparks: Sparks, x: number, y: number, tint: number, count: number): void {
  sparks.emit("star", x, y, tint, {
    count,
    size: 7,
    scatter: 30,
    fall: -80,
    turn: 0,
    life: 900,
    over: 350,
  });
  sparks.emit("glow", x, y, tint, { size: 130, grow: 1, life: 900, behind: true });
}

export function mend(sparks: Sparks, x: number, y: number): void {
  rising(sparks, x, y, LEAF, 10);
}

/** A column of light with a ring running out along the ground from its foot. */
export function exalt(sparks: Sparks, x: number, tint: number): void {
  pillar(sparks, x, tint, 40, 1100);
  shockwave(sparks, x, 0, tint, 130, 0.2);
  sparks.emit("rays", x, -55, tint, { size: 100, grow: 2.2, spin: 0.7, life: 1100, behind: true });
  sparks.emit("streak", x, -30, WHITE, {
    count: 14,
    size: 16,
    thin: 0.07,
    heading: UP,
    scatter: 34,
    travel: 170,
    life: 650,
    over: 450,
  });
  rising(sparks, x, -50, tint, 14);
}

/** Emits the effect for a happy event, such as a new level, around a hero who stands at the origin. */
export function celebrate(sparks: Sparks, event: GameEvent): void {
  if (event.type === "levelled") exalt(sparks, 0, GOLD);
  else if (event.type === "rested") mend(sparks, 0, -45);
  else if (event.type === "boonTaken" || event.type === "equipped") {
    sparks.emit("star", 0, -50, GOLD, { count: 12, size: 7, travel: -80, life: 380, grow: 1 });
    sparks.emit("wave", 0, -50, GOLD, { size: 70, grow: 0, life: 380 });
  } else if (event.type === "gained" && event.gold > 0) {
    sparks.emit("disc", 0, -60, GOLD, {
      count: 9,
      size: 3.5,
      thin: 0.6,
      spin: 9,
      travel: -110,
      heading: 2.2,
      spread: 1.6,
      life: 520,
      over: 250,
      grow: 1,
    });
  } else if (event.type === "dropped" && event.item.rarity > 1) {
    const tint = tintOf(RARITY_COLOURS[event.item.rarity]);
    sparks.might = 0.4 + event.item.rarity / 6;
    exalt(sparks, 70, tint);
    sparks.emit("star", 70, -40, WHITE, { size: 26, spin: TURN / 4, fall: -30, life: 1200 });
    sparks.might = 1;
  } else if (event.type === "evolved") {
    Object.values(ELEMENT_COLOURS).forEach((colour, i) => {
      const heading = (TURN * i) / 10;
      sparks.emit("crescent", 0, -55, tintOf(colour), {
        behind: true,
        size: 130,
        grow: 0.1,
        heading,
        spin: 5,
        life: 560,
      });
      sparks.emit("streak", 0, -55, tintOf(colour), {
        count: 3,
        size: 26,
        thin: 0.12,
        heading,
        spread: 0.6,
        travel: 220,
        delay: 480,
        life: 900,
      });
    });
    sparks.now += 480;
    exalt(sparks, 0, tintOf(RARITY_COLOURS[3]));
    shockwave(sparks, 0, -55, WHITE, 280);
    sparks.now -= 480;
  }
}

/** Shows those same effects on the road, which has no particles of its own. */
export class Fanfare {
  readonly #sparks = new Sparks();
  readonly view = this.#sparks.view;

  /** `x` and `y` are the hero's feet, and `scale` the pixels to a unit. */
  hear(cue: Cue, x: number, y: number, scale: number): void {
    if (cue.kind === "cut") this.#sparks.clear();
    if (cue.kind !== "beat") return;
    this.view.place(x, y, scale);
    this.#sparks.now = cue.start;
    celebrate(this.#sparks, cue.event);
  }

  draw(time: number, reducedMotion: boolean): void {
    this.#sparks.draw(time, reducedMotion);
  }
}

import { ELEMENT_COLOURS, RARITY_COLOURS } from "../../look/tokens.ts";
import type { Cue } from "../../play/cue.ts";
import type { Content, GameEvent } from "../../sim/types/index.ts";
import { TURN } from "../maths.ts";
import { tintOf } from "../paint/colour.ts";
import { DOOM, elementTint, GOLD, LEAF, WHITE } from "../paint/tints.ts";
import { bolt, pillar, shockwave, UP } from "./forces.ts";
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

/** Milliseconds for which a wild boon or a fork gathers before it bursts. Their sounds do the same. */
const GATHERING = 380;

/** Lightning is drawn in from all sides, and the hero is left in a thorny crown of it. */
function runWild(sparks: Sparks, tint: number): void {
  const { now } = sparks;
  sparks.emit("wave", 0, -55, DOOM, { size: 160, grow: 0, life: GATHERING + 80, behind: true });
  for (let i = 0; i < 5; i++) {
    sparks.now = now + (i * GATHERING) / 5;
    const turn = UP + 0.7 * (((i * 2) % 5) - 2);
    bolt(
      sparks,
      { x: 190 * Math.cos(turn), y: -55 + 190 * Math.sin(turn) },
      { x: 0, y: -55 },
      tint,
      1.4,
    );
  }
  sparks.now = now + GATHERING;
  exalt(sparks, 0, DOOM);
  sparks.emit("burst", 0, -55, tint, { size: 70, grow: 2, spin: -1, life: 900, behind: true });
  sparks.emit("shard", 0, -55, tint, { count: 16, size: 15, travel: 170, life: 900 });
  sparks.now = now;
}

/** One shaft of light rises from the hero and parts in two. */
function branch(sparks: Sparks, tint: number): void {
  const stem = { size: 20, grow: 3, thin: 0.08, life: GATHERING + 500 };
  sparks.emit("cut", 0, -80, tint, { ...stem, turn: UP });
  for (const side of [-1, 1]) {
    const heading = UP + side * 0.55;
    const limb = { ...stem, heading, travel: 60, delay: GATHERING / 2 };
    sparks.emit("cut", 0, -125, tint, limb);
    sparks.emit("cut", 0, -125, WHITE, { ...limb, thin: 0.03 });
    sparks.emit("star", 0, -125, WHITE, {
      size: 30,
      heading,
      travel: 115,
      turn: 0,
      delay: GATHERING,
      life: 800,
    });
  }
  shockwave(sparks, 0, 0, tint, 120, 0.2);
  rising(sparks, 0, -70, tint, 14);
}

/** Emits the VFX for a happy event, such as a new level, around a hero who stands at the origin. */
export function celebrate(sparks: Sparks, event: GameEvent, content: Content): void {
  if (event.type === "levelled" || event.type === "perkEarned" || event.type === "trophyTaken")
    exalt(sparks, 0, GOLD);
  else if (event.type === "bountyWon") rising(sparks, 0, -60, GOLD, 16);
  else if (event.type === "forked")
    branch(sparks, elementTint(content.skills[event.into]?.element ?? "dawn"));
  else if (event.type === "boonTaken" && content.boons[event.boon]?.wild)
    runWild(sparks, elementTint(content.boons[event.boon]?.element ?? "void"));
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

/** Shows those same VFX on the road, which has no particles of its own. */
export class Fanfare {
  readonly #sparks = new Sparks();
  readonly view = this.#sparks.view;

  /** `x` and `y` are the hero's feet, and `scale` the pixels to a unit. */
  hear(cue: Cue, content: Content, x: number, y: number, scale: number): void {
    if (cue.kind === "cut") this.#sparks.clear();
    if (cue.kind !== "beat") return;
    this.view.place(x, y, scale);
    this.#sparks.now = cue.start;
    celebrate(this.#sparks, cue.event, content);
  }

  draw(time: number, reducedMotion: boolean): void {
    this.#sparks.draw(time, reducedMotion);
  }
}

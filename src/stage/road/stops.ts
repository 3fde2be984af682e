import type { Encounter } from "../../sim/types/index.ts";
import type { Layer } from "../layer.ts";
import { ramp, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import type { Picture } from "../paint/picture.ts";
import { BLOOD, GOLD, ROSE } from "../paint/tints.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import type { Land } from "../scenery/land.ts";
import type { Prop } from "../scenery/props.ts";
import {
  chest,
  coins,
  flame,
  icons,
  type Kind,
  lantern,
  lid,
  logs,
  pennant,
  ring,
  scales,
  shrine,
  stake,
  teeth,
  TONES,
  trader,
} from "./stop-art.ts";

const FIRE = 0xff8a2c;

const STILL: Partial<Record<Kind, Prop>> = {
  trader,
  shrine,
  coins,
  chest,
  campfire: logs,
};

/**
 * Draws everything that waits on the road except foes and tales. Set the position, scale and alpha fields,
 * then call a drawing method.
 */
export class Stops {
  x = 0;
  y = 0;
  scale = 1;
  alpha = 1;
  seconds = 0;
  readonly #layer: Layer;
  readonly #light: Land["light"];

  constructor(layer: Layer, light: Land["light"]) {
    this.#layer = layer;
    this.#light = light;
  }

  /** `scale` is a twentieth of the medallion's radius. */
  medallion(kind: Kind, hasBounty: boolean): void {
    const icon = icons[kind];
    const envelope =
      kind === "elite" || kind === "warden" ? 1.12 + 0.04 * Math.sin(this.seconds * 4) : 0;
    this.#put(COMMON.haze, 0, 6, 22, 5, this.#light.ink, 0.3);
    this.#put(COMMON.disc, 0, -20, 20, 20, this.#light.ink, 0.94);
    this.#put(ring, 0, 0, 1, 1, TONES[kind]);
    if (envelope) this.#put(ring, 0, 20 * envelope - 20, envelope, envelope, BLOOD);
    if (icon) this.#put(icon, 0, -20, 1.02, 1.02, TONES[kind]);
    if (!hasBounty) return;
    this.#put(COMMON.disc, 15, -36, 9, 9, this.#light.ink);
    for (const [index, radius] of [7.5, 5, 2.6].entries())
      this.#put(COMMON.disc, 15, -36, radius, radius, index % 2 ? this.#light.ink : GOLD);
  }

  /** A pennant with a golden target, planted `aside` from a monster that has a bounty. */
  bounty(aside: number): void {
    this.#put(COMMON.haze, aside, -78, 44, 44, GOLD, 0.6);
    this.#prop(pennant, aside, 4, GOLD, Math.sin(this.seconds * 1.6) * 0.02);
  }

  /** Scales stand in a lane where the Warden is fought on terms. */
  terms(): void {
    this.#aura(GOLD, 62);
    this.#prop(scales, 0, 8, GOLD);
  }

  /** A patch of lit mist, so that a figure stands out from the dark of the roadside. */
  backlight(): void {
    this.#put(COMMON.haze, 0, -46, 92, 74, this.#light.rim, 0.46);
  }

  /** `opened` runs from 0 to 1 as the hero arrives. */
  figure(encounter: Encounter, opened: number): void {
    const { kind } = encounter;
    const still = STILL[kind];
    this.#put(COMMON.haze, 0, 1, kind === "warden" ? 170 : 72, 11, this.#light.ink, 0.5);
    if (kind === "elite") this.#aura(BLOOD, 70);
    if (kind === "shrine") this.#aura(TONES.shrine, 44);
    if (kind === "campfire") this.#fire();
    if (still) this.#prop(still, 0, 0, GOLD);
    if (kind === "shrine") this.#gem();
    if (kind === "chest") this.#lid(encounter.mimic, opened);
    if (kind === "coins" || kind === "chest") this.#sparks(GOLD, 3, 26, 50);
  }

  /** The Warden's standards, across every lane. `reach` is from the middle of the road to its edge. */
  barrier(reach: number): void {
    this.#aura(BLOOD, 150);
    for (let index = -3.5; index < 4; index++)
      if (Math.abs(index) > 1) this.#prop(stake, (index * reach) / 3.6, -4, ROSE, index * 0.035);
  }

  /** A friend's lantern on the Daily Road. `lit` falls from 1 to 0 as it gutters out. */
  ghost(lit: number): void {
    const glow = lit * (0.8 + 0.2 * Math.sin(this.seconds * (lit < 0.95 ? 14 : 3)));
    this.#put(COMMON.haze, 0, -8, 34, 34, 0x4cc4f0, glow * 0.7);
    this.#put(COMMON.mote, 0, -8, 44, 44, 0xffffff, glow);
    this.#prop(lantern, 0, 0, 0xffffff, Math.sin(this.seconds * 2) * 0.12, glow);
    this.#sparks(lit > 0.5 ? TONES.shrine : this.#light.ink, 4, 7, 46);
  }

  #fire(): void {
    const { seconds } = this;
    this.#put(COMMON.haze, 0, 0, 84, 17, FIRE, 0.5);
    this.#put(COMMON.mote, 0, -24, 96, 96, FIRE, 0.85 + 0.1 * Math.sin(seconds * 9));
    for (let index = 0; index < 3; index++) {
      const size = 1.25 - index * 0.36;
      const lick = Math.sin(seconds * (8 + index * 3) + index);
      const tint = index === 0 ? 0xf4581e : index === 1 ? 0xffb03a : 0xfff3cf;
      this.#put(
        flame.body,
        0,
        -8,
        size * (index % 2 ? -1 : 1) * (1 - lick * 0.07),
        size * (1 + lick * 0.11),
        tint,
        1,
        Math.sin(seconds * 5 + index) * 0.08,
      );
    }
    this.#sparks(0xffc060, 7, 16, 110);
  }

  #gem(): void {
    const y = -48 + Math.sin(this.seconds * 2) * 3;
    this.#put(COMMON.mote, 0, y, 44, 44, TONES.shrine);
    this.#put(flame.body, 0, y + 8, 0.42, 0.45, 0xffffff, 1, Math.sin(this.seconds * 4) * 0.1);
  }

  /** A mimic gives itself away now and then: its lid lifts to show teeth and an eye. */
  #lid(mimic: boolean, opened: number): void {
    const lift = mimic
      ? 2 + 7 * Math.max(opened, 0.25, ramp(0.1, 0.8, Math.sin(this.seconds * 2.2)))
      : opened * 15;
    const y = -29 - lift;
    this.#put(COMMON.solid, -29, y, 58, lift, mimic ? 0x4a0810 : 0x5a2c10);
    for (let coin = -3; coin <= 3 && !mimic; coin++)
      this.#put(
        COMMON.disc,
        coin * 8,
        -31 - opened * scatter(coin, 1) * 5,
        6,
        3.4,
        coin % 2 ? GOLD : 0xfff0b8,
        opened,
      );
    if (mimic) this.#put(teeth.body, 0, y, 1, lift / 9, 0xffffff);
    this.#prop(lid, 0, y, GOLD, mimic ? (lift - 2) * 0.008 : 0);
    if (mimic) this.#put(COMMON.mote, 9, y - 10, lift * 2, lift * 1.3, 0xff4030);
    else this.#put(COMMON.mote, 0, y + 8, 110, 80, GOLD, opened * 0.55);
  }

  #aura(tint: number, size: number): void {
    const breath = 0.5 + 0.1 * Math.sin(this.seconds * 3);
    this.#put(COMMON.haze, 0, -size * 0.65, size * 1.15, size * 1.1, tint, breath);
    this.#put(COMMON.haze, 0, 0, size * 1.2, size * 0.2, tint, 0.8);
    this.#sparks(tint, 7, size * 0.8, size * 1.8);
  }

  #sparks(tint: number, count: number, across: number, height: number): void {
    for (let index = 0; index < count; index++) {
      const age = this.seconds * 0.55 + index / count;
      const risen = wrap(age);
      const x = (scatter(Math.floor(age), index) * 2 - 1) * across + Math.sin(age * 7) * 4;
      this.#put(COMMON.mote, x, -12 - risen * height, 10, 10, tint, Math.sin(risen * Math.PI));
    }
  }

  #prop({ body, lights }: Prop, x: number, y: number, tone: number, turn = 0, glow = 1): void {
    const { ink, rim, toSun } = this.#light;
    this.#put(
      body,
      x + toSun.x / this.scale,
      y + toSun.y / this.scale,
      1,
      1,
      rim,
      this.alpha ** 3,
      turn,
    );
    this.#put(body, x, y, 1, 1, ink, 1, turn);
    if (lights) this.#put(lights, x, y, 1, 1, tone, glow, turn);
  }

  #put(
    picture: Picture,
    x: number,
    y: number,
    across: number,
    down: number,
    tint: number,
    alpha = 1,
    turn = 0,
  ): void {
    const { scale } = this;
    this.#layer.put(
      picture,
      this.x + x * scale,
      this.y + y * scale,
      across * scale,
      down * scale,
      tint,
      alpha * this.alpha,
      turn,
    );
  }
}

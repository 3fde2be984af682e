import type { HeroLook } from "../../play/gallery.ts";
import type { Content } from "../../sim/types/index.ts";
import { between, clamp, magnitude, TURN } from "../maths.ts";
import { Atlas } from "../paint/atlas.ts";
import { mix } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import { elementTint, WHITE } from "../paint/tints.ts";
import { shapes } from "../vfx/shapes.ts";
import type { WalkerArt } from "./art.ts";
import type { Costume } from "./costume.ts";
import { FINISHES, plain } from "./finishes.ts";
import { type Outfit, outfitOf, walkerOf } from "./outfit.ts";
import { walkerArt } from "./roster.ts";
import { Scarf } from "./scarf.ts";
import { SkinnedParts } from "./skinned-parts.ts";
import {
  CHARMS,
  type Facing,
  type PartName,
  type Pattern,
  patternsOf,
  type Print,
} from "./wardrobe.ts";

/** Light is soft, so its texture needs few pixels at any size. */
const GLOW_DENSITY = 2.4;
const FLAME = 0xffe2a0;

/**
 * The hero's parts in their gear, with scarf, lantern and charm. `HeroSideView` and `HeroBackView`
 * pose it each frame.
 */
export class HeroRig extends SkinnedParts {
  readonly facing: Facing;
  costume: Costume | undefined;
  /** The name of the pose that it is in, to which a costume answers. */
  pose = "";
  /** From −1 to 1: how fast it is dashing, or from behind where it is in its step. */
  stride = 0;
  /** Where its feet are, across its layer. */
  x = 0;
  /** How many of a costume's lights are lit. */
  meter = Infinity;

  readonly #density: number;
  #tails: readonly Scarf[] = [];
  #atlas: Atlas | null = null;
  #look: HeroLook | null = null;
  #content: Content | null = null;
  #lanternX = 0;
  #swing = 0;
  #swingSpeed = 0;

  /** `density` is the texture's pixels to a unit. */
  constructor(facing: Facing, density = 3.4) {
    super();
    this.facing = facing;
    this.#density = density;
  }

  /** Repaints only if something that shows has changed. It is unseen until its Walker's art has come. */
  wear(look: HeroLook, content: Content | null): void {
    const worn = this.#look;
    const art = walkerArt(walkerOf(look));
    this.view.visible = !!art;
    const same = worn?.build === look.build && worn.skin === look.skin && art === this.art;
    if (!art || (same && this.#content === content)) return;
    this.#look = look;
    this.#content = content;
    const outfit = outfitOf(look, content);
    const stranger = !worn || art !== this.art;
    if (stranger) this.#become(art);
    if (stranger || JSON.stringify(outfit) !== JSON.stringify(this.outfit)) this.#paint(outfit);
  }

  /** The colour of trails and sparks: the set's, or failing that the skin's. */
  get trail(): number {
    const { element, skin } = this.outfit;
    if (element) return elementTint(element);
    return skin || this.costume ? this.scarfTint(7) : 0xff7a52;
  }

  /** Places a part at its joint, with whatever the Walker hangs from it. */
  place(name: PartName, x: number, y: number, turn = 0, across = 1, down = 1): void {
    const { head, cape } = this.art.physique;
    const size = name === "head" ? head : name === "cape" ? cape : 1;
    if (this.costume) this.costume.place(name, x, y, turn, across * size, down * size);
    else this.add(name, x, y, turn, across, down);
  }

  /** Adds the light of a part that has any. */
  shine(
    name: string,
    x: number,
    y: number,
    turn: number,
    across: number,
    down: number,
    lit: number,
  ): void {
    const picture = this.parts[name]?.glow;
    if (picture) this.glow.put(picture, x, y, across, down, WHITE, lit, turn);
  }

  /** Stretches a limb, painted `length` long, from one joint to the next. */
  bone(name: PartName, length: number, x: number, y: number, toX: number, toY: number): void {
    const stretch = Math.max(0.45, magnitude(toX - x, toY - y) / length);
    this.place(name, x, y, Math.atan2(x - toX, toY - y), 1, stretch);
  }

  /** Ties the scarf at the neck. */
  scarf(x: number, y: number, turn: number, heading: number, gust: number): void {
    const { disc, bar } = shapes();
    const slim = Math.min(1, this.art.physique.girth);
    for (let tail = 1; tail >= 0; tail--) {
      const scarf = this.#tails[tail];
      if (!scarf) continue;
      scarf.blow(this.time, x - 4, y, heading, gust);
      const { points } = scarf;
      for (let i = 1; i < points.length; i++) {
        const from = points[i - 1];
        const to = points[i];
        if (!from || !to) continue;
        const width =
          (3.4 - tail * 0.8) * slim * Math.min(1, 0.7 + i / 12, (points.length - i) / 6.5);
        const tint = mix(this.scarfTint(i + tail * 7), 0, tail * 0.16);
        const dx = to.x - from.x;
        const dy = to.y - from.y;
        const length = magnitude(dx, dy) || 1;
        const along = 0.5 + 0.3 / length;
        const across = (width * 1.25) / length;
        const midX = from.x + dx / 2;
        const midY = from.y + dy / 2;
        this.body.put(disc, from.x, from.y, width, width, tint);
        this.body.lay(bar, midX, midY, dx * along, dy * along, -dy * across, dx * across, tint, 1);
      }
    }
    this.body.put(disc, x, y, 10 * this.art.physique.head, 3.7 * slim, this.scarfTint(0), 1, turn);
  }

  /** Hangs the lantern from a point, and lets it swing as the point moves. `flame` runs from 0 to 5. */
  lantern(x: number, y: number, flame: number): void {
    if (this.art.ownLamps) return;
    const { bar, disc, glow, shard } = shapes();
    const { ink } = this.lighting;
    const time = this.time;
    this.#swingSpeed += clamp(x - this.#lanternX, -4, 4) * 0.0006;
    this.#lanternX = x;
    for (let left = this.elapsed; left > 0; left -= 16) {
      const step = Math.min(16, left);
      this.#swingSpeed -= (this.#swing * 0.00009 + this.#swingSpeed * 0.005) * step;
      this.#swing += this.#swingSpeed * step;
    }
    const turn = Math.tanh(this.#swing) + 0.09 * Math.sin(time / 430);
    const dx = -Math.sin(turn);
    const dy = Math.cos(turn);
    const lit =
      between(0.3, 1, flame / 5) * (1 + 0.05 * Math.sin(time / 67) * Math.sin(time / 173));
    const atX = x + dx * 13;
    const atY = y + dy * 13;
    this.body.put(bar, x + dx * 4, y + dy * 4, 0.5, 4, ink, 1, turn);
    this.body.put(disc, x + dx * 8.5, y + dy * 8.5, 4, 3, ink, 1, turn);
    this.body.put(bar, atX, atY, 4.6, 6.8, ink, 1, turn);
    this.body.put(bar, atX, atY, 3.1, 5, mix(0x8a3a1c, 0xffd68a, Math.min(1, lit * 1.3)), 1, turn);
    this.glow.put(shard, atX, atY - 1, 4 * lit, 6 * lit, WHITE, 1, turn - TURN / 4);
    this.glow.put(glow, atX, atY, 64 * lit, 64 * lit, 0xff8a34, 0.66);
    this.glow.put(glow, atX, atY, 16 * lit, 16 * lit, FLAME, 0.7);
  }

  eye(x: number, y: number, turn: number, open: number): void {
    const { glow, cut } = shapes();
    this.glow.put(glow, x, y, 8, 8, FLAME, 0.7 * open);
    this.glow.put(cut, x, y, 2.4, open, WHITE, open, turn);
  }

  /** Adds the charm, which floats by the shoulder, and ends the frame. */
  end(x: number, y: number): void {
    this.costume?.drawApart?.();
    const charm = CHARMS[this.outfit.charm];
    if (charm) {
      const [cut, tint] = charm;
      const { [cut]: gem, glow } = shapes();
      const atX = x - 22 + 3 * Math.cos(this.time / 700);
      const atY = y - 20 + 3 * Math.sin(this.time / 450);
      this.body.put(gem, atX, atY, 8.5, 12, this.lighting.ink, 1, -TURN / 4);
      this.body.put(gem, atX, atY, 5, 7, tint, 1, -TURN / 4);
      this.glow.put(glow, atX, atY, 13, 13, tint, 0.35);
    }
    this.endFrame();
  }

  destroy(): void {
    this.#atlas?.destroy();
  }

  #become(art: WalkerArt): void {
    const { scarf } = art.physique;
    this.art = art;
    this.costume = art.dress?.(this);
    this.#tails = [
      new Scarf(Math.round(15 * scarf), 4.2, 0),
      new Scarf(Math.round(11 * scarf), 3.9, 0.5),
    ];
  }

  #paint(outfit: Outfit): void {
    const old = this.#atlas;
    const density = this.#density;
    const side = Math.min(1024, Math.ceil(density * (outfit.skin || this.costume ? 300 : 150)));
    const atlas = (this.#atlas = new Atlas(side, { mipmaps: true }));
    const finishes = [plain, ...(FINISHES[outfit.skin ?? ""] ?? [])];
    const body: Record<string, Pattern> = patternsOf(outfit, this.facing, this.art);
    const print = (given?: Print, pixels = density): Picture | undefined =>
      given && atlas.paint(given.box, pixels, given.draw);
    const patterns = Object.entries(this.costume?.patterns(body) ?? body);
    const parts = patterns.map(([name, { box, draw, dye, glow }]) => [
      name,
      {
        coats: finishes.map((finish) =>
          atlas.paint(box, density, (pen) => finish(pen.canvas, draw)),
        ),
        dye: outfit.skin ? undefined : print(dye),
        glow: print(glow, GLOW_DENSITY),
      },
    ]);
    this.parts = Object.fromEntries(parts);
    this.outfit = outfit;
    atlas.trim();
    old?.destroy();
  }
}

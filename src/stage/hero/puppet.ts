import { Container, type Texture } from "pixi.js";
import { COLOURS } from "../../look/tokens.ts";
import type { HeroLook } from "../../play/gallery.ts";
import type { Content } from "../../sim/types/index.ts";
import { between, jitter, TURN } from "../effects/curves.ts";
import { shapes, WHITE } from "../effects/shapes.ts";
import { Sheet } from "../effects/sheet.ts";
import type { Light } from "../figure.ts";
import { Atlas } from "../paint/atlas.ts";
import { mix, tintOf } from "../paint/colour.ts";
import { FINISHES, plain } from "./finishes.ts";
import { elementTint, type Outfit, outfitOf } from "./outfit.ts";
import { Scarf } from "./scarf.ts";
import { type Facing, type PartName, patternsOf } from "./wardrobe.ts";

const PIXELS_PER_UNIT = 3.4;
const FILM = [0xff4fd8, 0xffd98a, 0x5affd0, 0x1e9bff, 0x9a5cff];
const CHARMS = [0x8fe3f5, 0x9fe08a, 0xff7d8f, 0xcf9bff, 0xffb347, 0x4fe0d0];
const SCARLET = tintOf(COLOURS.blood);
const FLAME = 0xffe2a0;

/** A part as it is placed this frame, and where its afterimage has got to. */
interface Placed {
  coats: readonly Texture[];
  x: number;
  y: number;
  turn: number;
  across: number;
  down: number;
  lagX: number;
  lagY: number;
}

function filmAt(place: number): number {
  const index = Math.floor(place);
  return mix(FILM[index % 5] ?? 0, FILM[(index + 1) % 5] ?? 0, place - index);
}

/** The hero's cut-paper parts in their gear and skin. A view places them each frame, then shows them. */
export class Puppet {
  readonly view = new Container();
  outfit = outfitOf({ build: null, skin: null }, null);
  /** Toward red, from 0 to 1. */
  flash = 0;
  /** How hard the hero has just been hit, from 0 to 1. */
  jolt = 0;
  /** The last thing drawn, so that whatever additive light comes next shares its draw call. */
  readonly glow = new Sheet("add");

  readonly #facing: Facing;
  readonly #body = new Sheet();
  readonly #tails = [new Scarf(15, 4.2, 0), new Scarf(11, 3.9, 0.5)];
  readonly #placed: Placed[] = [];
  #count = 0;
  #atlas: Atlas | null = null;
  #parts: Partial<Record<PartName, readonly Texture[]>> = {};
  #look: HeroLook | null = null;
  #content: Content | null = null;
  #light: Light = { ink: 0, rim: WHITE, accent: WHITE, toSun: { x: 1, y: -1 } };
  #scale = 1;
  #time = 0;
  #elapsed = 0;
  #sheen = 0;
  #lanternX = 0;
  #swing = 0;
  #swingSpeed = 0;

  constructor(facing: Facing) {
    this.#facing = facing;
    this.view.addChild(this.#body.view, this.glow.view);
  }

  /** Repaints only if something that shows has changed. */
  wear(look: HeroLook, content: Content | null): void {
    const worn = this.#look;
    if (worn?.build === look.build && worn.skin === look.skin && this.#content === content) return;
    this.#look = look;
    this.#content = content;
    const outfit = outfitOf(look, content);
    if (!worn || JSON.stringify(outfit) !== JSON.stringify(this.outfit)) this.#paint(outfit);
  }

  light(light: Light, scale: number): void {
    this.#light = light;
    this.#scale = scale;
  }

  /** The colour of trails and sparks: the set's, or failing that the skin's. */
  get trail(): number {
    const { element, skin } = this.outfit;
    return element ? elementTint(element) : skin ? this.#scarfTint(7) : 0xff7a52;
  }

  place(name: PartName, x: number, y: number, turn = 0, across = 1, down = 1): void {
    const coats = this.#parts[name];
    if (!coats) return;
    const part = (this.#placed[this.#count++] ??= {
      coats,
      x,
      y,
      turn,
      across,
      down,
      lagX: x,
      lagY: y,
    });
    part.coats = coats;
    part.x = x;
    part.y = y;
    part.turn = turn;
    part.across = across;
    part.down = down;
  }

  /** Lays a limb that was painted `length` long from one joint to the next. */
  bone(name: PartName, length: number, x: number, y: number, toX: number, toY: number): void {
    const stretch = Math.max(0.45, Math.hypot(toX - x, toY - y) / length);
    this.place(name, x, y, Math.atan2(x - toX, toY - y), 1, stretch);
  }

  /** Draws what has been placed. `lean` shifts the holo-film's colours. */
  show(time: number, lean: number): void {
    this.#elapsed = Math.min(100, Math.max(0, time - this.#time));
    this.#time = time;
    this.#sheen = time / 800 + lean * 2.5 + 300;
    const { ink, rim, toSun } = this.#light;
    const x = toSun.x / this.#scale;
    const y = toSun.y / this.#scale;
    const { skin } = this.outfit;
    if (skin === "beta") this.#showFilm();
    else if (skin === "glitch") this.#showGlitch();
    else if (skin === "void-chrome") {
      this.#showAfterimage();
      this.#pass(0, WHITE, 1, x * 1.5, y * 1.5);
      this.#pass(1, WHITE);
    } else if (skin === "wireframe") {
      this.#pass(1, WHITE);
      this.#showScanline();
    } else {
      this.#pass(0, rim, 1, x, y);
      this.#pass(0, mix(ink, SCARLET, this.flash));
    }
    if (skin) this.#pass(0, SCARLET, this.flash);
  }

  /** Ties the scarf at the neck. */
  scarf(x: number, y: number, turn: number, heading: number, gust: number): void {
    const { disc, bar } = shapes();
    for (let tail = 1; tail >= 0; tail--) {
      const scarf = this.#tails[tail];
      if (!scarf) continue;
      scarf.blow(this.#time, x - 4, y, heading, gust);
      const { knots } = scarf;
      for (let i = 1; i < knots.length; i++) {
        const from = knots[i - 1];
        const to = knots[i];
        if (!from || !to) continue;
        const width = (3.4 - tail * 0.8) * Math.min(1, 0.7 + i / 12, (knots.length - i) / 6.5);
        const tint = mix(this.#scarfTint(i + tail * 7), 0, tail * 0.16);
        const dx = to.x - from.x;
        const dy = to.y - from.y;
        const half = Math.hypot(dx, dy) / 2 + 0.3;
        this.#body.put(disc, from.x, from.y, width, width, tint);
        this.#body.put(
          bar,
          from.x + dx / 2,
          from.y + dy / 2,
          half,
          width * 1.25,
          tint,
          1,
          Math.atan2(dy, dx),
        );
      }
    }
    this.#body.put(disc, x, y, 10, 3.7, this.#scarfTint(0), 1, turn);
  }

  /** Hangs the lantern from a point, and lets it swing as the point moves. `flame` runs from 0 to 5. */
  lantern(x: number, y: number, flame: number): void {
    const { bar, disc, glow, shard } = shapes();
    const { ink } = this.#light;
    const time = this.#time;
    this.#swingSpeed += Math.max(-4, Math.min(4, x - this.#lanternX)) * 0.0006;
    this.#lanternX = x;
    for (let left = this.#elapsed; left > 0; left -= 16) {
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
    this.#body.put(bar, x + dx * 4, y + dy * 4, 0.5, 4, ink, 1, turn);
    this.#body.put(disc, x + dx * 8.5, y + dy * 8.5, 4, 3, ink, 1, turn);
    this.#body.put(bar, atX, atY, 4.6, 6.8, ink, 1, turn);
    this.#body.put(bar, atX, atY, 3.1, 5, mix(0x8a3a1c, 0xffd68a, Math.min(1, lit * 1.3)), 1, turn);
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
    const { charm } = this.outfit;
    if (charm >= 0) {
      const { star, shard, glow } = shapes();
      const tint = CHARMS[charm % 6] ?? WHITE;
      const atX = x - 22 + 3 * Math.cos(this.#time / 700);
      const atY = y - 20 + 3 * Math.sin(this.#time / 450);
      const gem = charm < 6 ? shard : star;
      this.#body.put(gem, atX, atY, 8.5, 12, this.#light.ink, 1, -TURN / 4);
      this.#body.put(gem, atX, atY, 5, 7, tint, 1, -TURN / 4);
      this.glow.put(glow, atX, atY, 13, 13, tint, 0.35);
    }
    this.#count = 0;
    this.#body.end();
    this.glow.end();
  }

  destroy(): void {
    this.view.destroy({ children: true });
    this.#atlas?.destroy();
  }

  #paint(outfit: Outfit): void {
    const old = this.#atlas;
    const atlas = (this.#atlas = new Atlas(outfit.skin ? 1024 : 512, { mipmaps: true }));
    const finishes = [plain, ...(FINISHES[outfit.skin ?? ""] ?? [])];
    const parts = Object.entries(patternsOf(outfit, this.#facing)).map(([name, [box, draw]]) => [
      name,
      finishes.map((finish) =>
        atlas.paint(box, PIXELS_PER_UNIT, (pen) => finish(pen.canvas, draw)),
      ),
    ]);
    this.#parts = Object.fromEntries(parts);
    this.outfit = outfit;
    atlas.upload();
    this.#body.clear();
    old?.destroy();
  }

  #scarfTint(along: number): number {
    const { skin } = this.outfit;
    if (skin === "beta")
      return mix(filmAt(this.#sheen * 1.5 - along / 4), WHITE, Math.max(0, 0.8 - along / 7));
    if (skin === "wireframe") return along % 2 ? 0x4ff4ff : 0x128ca0;
    if (skin === "glitch") return (along + Math.floor(this.#time / 140)) % 6 ? 0xff2a6a : 0x20ffd0;
    return skin === "void-chrome" ? mix(0x7a3cff, 0xe9d8ff, along / 26) : SCARLET;
  }

  /** Draws every part once. `scatter` throws each one sideways by its own amount. */
  #pass(coat: number, tint: number, alpha = 1, x = 0, y = 0, scatter = 0): void {
    for (let i = 0; i < this.#count; i++) {
      const part = this.#placed[i];
      const texture = part?.coats[coat];
      if (!part || !texture) continue;
      const thrown = scatter * jitter(i + Math.floor(this.#time / 60));
      this.#body.put(
        texture,
        part.x + x + thrown,
        part.y + y,
        part.across,
        part.down,
        tint,
        alpha,
        part.turn,
      );
    }
  }

  #showFilm(): void {
    const { star, glow } = shapes();
    const sheen = this.#sheen;
    const first = Math.floor(sheen);
    // The dark edge keeps the outline against a sky as bright as the film.
    this.#pass(0, 0x140a38, 1, -1.1, 0.9);
    this.#pass(0, 0x140a38, 1, 1.1, 0.9);
    this.#pass(0, WHITE, 1, 0.5, -1.2);
    for (let i = 0; i < this.#count; i++) {
      const part = this.#placed[i];
      for (let layer = 0; part && layer < 2; layer++) {
        const texture = part.coats[1 + ((first + layer) % 3)];
        if (texture)
          this.#body.put(
            texture,
            part.x,
            part.y,
            part.across,
            part.down,
            WHITE,
            layer ? sheen - first : 1,
            part.turn,
          );
      }
    }
    for (let i = 0; i < 5; i++) {
      const age = this.#time / 900 + i / 5;
      const seed = Math.floor(age) * 5 + i;
      const part = this.#placed[seed % this.#count];
      if (!part) continue;
      const size = 9 * Math.sin((age % 1) * Math.PI) ** 2;
      const x = part.x + 12 * jitter(seed);
      const y = part.y + 10 * jitter(seed + 0.5) - (age % 1) * 8;
      this.glow.put(star, x, y, size, size, WHITE);
      this.glow.put(glow, x, y, size * 2.4, size * 2.4, filmAt(i), 0.6);
    }
  }

  #showGlitch(): void {
    const scatter = 7 * Math.max(this.jolt, this.#time % 2300 < 180 ? 0.6 : 0);
    const split = 2.2 + scatter / 2;
    this.#pass(0, 0xff2a6a, 1, -split, 0.5, scatter);
    this.#pass(0, 0x20ffd0, 1, split, -0.5, scatter);
    this.#pass(1, WHITE, 1, 0, 0, scatter);
    for (let i = 0; i < 4; i++) {
      const seed = Math.floor(this.#time / 380 + i / 4) * 4 + i;
      const part = this.#placed[seed % this.#count];
      if (part)
        this.#body.put(
          shapes().bar,
          part.x + 22 * jitter(seed),
          part.y,
          3 + i,
          0.9,
          i % 2 ? 0xff2a6a : 0x20ffd0,
        );
    }
  }

  #showAfterimage(): void {
    const follow = 1 - Math.exp(-this.#elapsed / 110);
    for (let echo = 2; echo > 0; echo--) {
      for (let i = 0; i < this.#count; i++) {
        const part = this.#placed[i];
        const texture = part?.coats[0];
        if (!part || !texture) continue;
        if (echo === 2) {
          part.lagX = between(part.lagX, part.x - 9, follow);
          part.lagY = between(part.lagY, part.y, follow);
        }
        const x = between(part.x, part.lagX, echo / 2);
        const y = between(part.y, part.lagY, echo / 2);
        this.#body.put(texture, x, y, part.across, part.down, 0x8a46ff, 0.55 / echo, part.turn);
      }
    }
  }

  #showScanline(): void {
    const { cut, glow } = shapes();
    const x = this.#placed[this.#count >> 1]?.x ?? 0;
    const share = (this.#time / 2600) % 1;
    const width = 30 * Math.sin(share * Math.PI) ** 0.4;
    this.glow.put(cut, x, -104 * share, width, 0.9, 0x9ffaff);
    this.glow.put(glow, x, -104 * share, width * 1.4, 12, 0x20d8ff, 0.8);
  }
}

import type { Light } from "../figure.ts";
import { Layer } from "../layer.ts";
import { between, clamp, follow } from "../maths.ts";
import { jitter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import { BLOOD, WHITE } from "../paint/tints.ts";
import { shapes } from "../vfx/shapes.ts";
import { WAYFARER } from "./art.ts";
import { outfitOf } from "./outfit.ts";

const FILM = [0xff4fd8, 0xffd98a, 0x5affd0, 0x1e9bff, 0x9a5cff];

/** A part in plain white and then in each of the skin's finishes, with its colour and its light. */
export interface Painted {
  readonly coats: readonly Picture[];
  readonly dye?: Picture;
  readonly glow?: Picture;
}

/** A part as it is placed this frame, and where its afterimage has got to. */
interface Placed {
  painted: Painted;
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

/**
 * Draws the hero's parts in several passes: a lit rim and then ink, or the passes of the skin that
 * is worn.
 */
export class SkinnedParts {
  readonly view = new Layer();
  outfit = outfitOf({ build: null, skin: null }, null);
  art = WAYFARER;
  time = 0;
  /** Milliseconds since the last frame. */
  elapsed = 0;
  /** Toward red, from 0 to 1. */
  flash = 0;
  /** How hard the hero has just been hit, from 0 to 1. */
  jolt = 0;
  readonly glow = Layer.glowing();

  protected readonly body = new Layer();
  protected parts: Partial<Record<string, Painted>> = {};
  protected lighting: Light = { ink: 0, rim: WHITE, accent: WHITE, toSun: { x: 1, y: -1 } };

  /** Each `show` in a frame draws one plane, with a rim of its own. */
  readonly #planes: Placed[][] = [];
  #plane = 0;
  #count = 0;
  #scale = 1;
  #sheen = 0;

  constructor() {
    this.view.children = [this.body, this.glow];
  }

  light(light: Light, scale: number): void {
    this.lighting = light;
    this.#scale = scale;
  }

  /** Starts a frame. Only a figure with parts that swing needs to, since `show` also does. */
  advance(time: number): void {
    if (time !== this.time) this.elapsed = clamp(time - this.time, 0, 600);
    this.time = time;
  }

  add(name: string, x: number, y: number, turn: number, across: number, down: number): void {
    const painted = this.parts[name];
    if (!painted) return;
    const part = (this.#placed[this.#count++] ??= {
      painted,
      x,
      y,
      turn,
      across,
      down,
      lagX: x,
      lagY: y,
    });
    part.painted = painted;
    part.x = x;
    part.y = y;
    part.turn = turn;
    part.across = across;
    part.down = down;
  }

  /** Draws what has been placed. `lean` shifts the holo-film's colours. */
  show(time: number, lean: number): void {
    this.advance(time);
    if (this.#count === 0) return;
    this.#sheen = time / 800 + lean * 2.5 + 300;
    const { ink, rim, toSun } = this.lighting;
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
      if (this.#plane === 0) this.#showScanline();
    } else {
      this.#pass(0, rim, 1, x, y);
      this.#showInk(mix(ink, BLOOD, this.flash));
    }
    if (skin) this.#pass(0, BLOOD, this.flash);
    this.#plane++;
    this.#count = 0;
  }

  get #placed(): Placed[] {
    return (this.#planes[this.#plane] ??= []);
  }

  protected endFrame(): void {
    this.#count = this.#plane = this.elapsed = 0;
    this.body.end();
    this.glow.end();
  }

  protected scarfTint(along: number): number {
    const { skin } = this.outfit;
    if (skin === "beta")
      return mix(filmAt(this.#sheen * 1.5 - along / 4), WHITE, Math.max(0, 0.8 - along / 7));
    if (skin === "wireframe") return along % 2 ? 0x4ff4ff : 0x128ca0;
    if (skin === "glitch") return (along + Math.floor(this.time / 140)) % 6 ? 0xff2a6a : 0x20ffd0;
    return skin === "void-chrome" ? mix(0x7a3cff, 0xe9d8ff, along / 26) : this.art.tint;
  }

  /** Draws every part once. `scatter` throws each one sideways by its own amount. */
  #pass(coat: number, tint: number, alpha = 1, x = 0, y = 0, scatter = 0): void {
    for (let i = 0; i < this.#count; i++) {
      const part = this.#placed[i];
      const picture = part?.painted.coats[coat];
      if (!part || !picture) continue;
      const thrown = scatter * jitter(i + Math.floor(this.time / 60));
      this.body.put(
        picture,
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

  /** A part's colour goes on with its ink, so that nearer parts hide it. */
  #showInk(ink: number): void {
    for (let i = 0; i < this.#count; i++) {
      const { painted, x, y, across, down, turn } = this.#placed[i] as Placed;
      const [plain] = painted.coats;
      if (plain) this.body.put(plain, x, y, across, down, ink, 1, turn);
      if (painted.dye) this.body.put(painted.dye, x, y, across, down, WHITE, 1, turn);
    }
  }

  #showFilm(): void {
    const { star, glow } = shapes();
    const sheen = this.#sheen;
    const first = Math.floor(sheen);
    // The dark edge keeps the outline against a sky as bright as the film.
    this.#pass(0, 0x140a38, 1, -1.7, 0.6);
    this.#pass(0, 0x140a38, 1, 1.5, 1.3);
    this.#pass(0, 0x140a38, 1, 0.6, -1.9);
    this.#pass(0, WHITE, 1, 0.3, -0.8);
    for (let i = 0; i < this.#count; i++) {
      const part = this.#placed[i];
      for (let coat = 0; part && coat < 2; coat++) {
        const picture = part.painted.coats[1 + ((first + coat) % 3)];
        if (picture)
          this.body.put(
            picture,
            part.x,
            part.y,
            part.across,
            part.down,
            WHITE,
            coat ? sheen - first : 1,
            part.turn,
          );
      }
    }
    for (let i = 0; i < 5; i++) {
      const age = this.time / 900 + i / 5;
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
    const scatter = 7 * Math.max(this.jolt, this.time % 2300 < 180 ? 0.6 : 0);
    const split = 2.2 + scatter / 2;
    this.#pass(0, 0xff2a6a, 1, -split, 0.5, scatter);
    this.#pass(0, 0x20ffd0, 1, split, -0.5, scatter);
    this.#pass(1, WHITE, 1, 0, 0, scatter);
    for (let i = 0; i < 4; i++) {
      const seed = Math.floor(this.time / 380 + i / 4) * 4 + i;
      const part = this.#placed[seed % this.#count];
      if (part)
        this.body.put(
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
    for (let echo = 2; echo > 0; echo--) {
      for (let i = 0; i < this.#count; i++) {
        const part = this.#placed[i];
        const picture = part?.painted.coats[0];
        if (!part || !picture) continue;
        if (echo === 2) {
          part.lagX = follow(part.lagX, part.x - 9, this.elapsed, 110);
          part.lagY = follow(part.lagY, part.y, this.elapsed, 110);
        }
        const x = between(part.x, part.lagX, echo / 2);
        const y = between(part.y, part.lagY, echo / 2);
        this.body.put(picture, x, y, part.across, part.down, 0x8a46ff, 0.55 / echo, part.turn);
      }
    }
  }

  #showScanline(): void {
    const { cut, glow } = shapes();
    let x = 0;
    for (let i = 0; i < this.#count; i++) x += (this.#placed[i]?.x ?? 0) / this.#count;
    const share = (this.time / 2600) % 1;
    const width = 30 * Math.sin(share * Math.PI) ** 0.4;
    this.glow.put(cut, x, -104 * share, width, 0.9, 0x9ffaff);
    this.glow.put(glow, x, -104 * share, width * 1.4, 12, 0x20d8ff, 0.8);
  }
}

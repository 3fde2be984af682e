import type { Gallery } from "../play/gallery.ts";
import type { FoeFigure } from "./figure.ts";
import { loadFoe } from "./foes/load-foe.ts";
import { REST } from "./foes/posing.ts";
import type { Frame } from "./frame.ts";
import { Runner } from "./hero/runner.ts";
import { clamp } from "./maths.ts";
import { Easel } from "./print/easel.ts";
import { Ground } from "./road/ground.ts";
import { Lens } from "./road/lens.ts";
import type { Moment } from "./scene.ts";
import { Arena, type Troupe } from "./scenery/arena.ts";
import { Backdrop } from "./scenery/backdrop.ts";
import { groundOf, type Land, paintLand, type Place, TITLE_PLACE } from "./scenery/land.ts";
import type { StageSetup } from "./setup.ts";
import { Sheet } from "./sheet.ts";

const STILL: Moment = { time: 4000, elapsed: Infinity, calm: false, struckAt: -Infinity };

let queue: Promise<unknown> = Promise.resolve();
let kept: { key: string; land: Land } | null = null;

function frameOf({ width, height }: HTMLCanvasElement, ground: number): Frame {
  return {
    width,
    height,
    top: 0,
    right: width,
    bottom: height,
    ground: height * ground,
    rich: false,
  };
}

function landFor(place: Place, { width, height }: HTMLCanvasElement): Promise<Land> {
  return paintLand(place, clamp(Math.ceil(Math.max(width, height) / 200) / 4, 0.5, 1));
}

/** On an easel, so that it needs no reading back from the GPU and outlives a lost context. */
function print(canvas: HTMLCanvasElement, view: Sheet, base: number): void {
  new Easel(canvas).print(view, base);
}

/** Paints one still at a time. A list of pictures from one biome shares its land. */
function inTurn(
  canvas: HTMLCanvasElement,
  place: Place,
  paint: (land: Land) => Promise<void> | void,
): Promise<void> {
  const key = `${place.biome} ${place.late} ${canvas.width} ${canvas.height}`;
  const wasShown = canvas.isConnected;
  const turn = queue.then(async () => {
    // A screen that has closed no longer wants its pictures.
    if (wasShown && !canvas.isConnected) return;
    if (kept?.key !== key) {
      const land = await landFor(place, canvas);
      kept?.land.destroy();
      kept = { key, land };
    }
    await paint(kept.land);
  });
  // One picture's failure is its caller's to report, and holds up no other.
  queue = turn.catch(() => null);
  return turn;
}

function sitter(figure: FoeFigure): Troupe {
  const { view, box } = figure;
  return {
    view,
    update({ time }, { width, ground }, light) {
      const scale = Math.min((width * 0.84) / (box.right - box.left), (ground * 0.86) / -box.top);
      view.place((width - (box.left + box.right) * scale) / 2, ground, scale);
      figure.light(light, scale);
      figure.pose(REST, time);
    },
  };
}

async function paintFoe(canvas: HTMLCanvasElement, id: string, land: Land): Promise<void> {
  const figure = await loadFoe(id);
  const arena = new Arena(land, sitter(figure));
  arena.update(frameOf(canvas, 0.9), STILL);
  print(canvas, arena.view, arena.base);
  figure.destroy();
}

function paintBiome(canvas: HTMLCanvasElement, land: Land): void {
  const frame = frameOf(canvas, 1);
  const lens = new Lens();
  lens.horizon = frame.height * 0.66;
  lens.drop = frame.height * 0.42;
  lens.centre = frame.width / 2;
  lens.laneWidth = Math.min(frame.width * 0.2, lens.drop * 0.7);
  lens.unit = Math.min(lens.drop / 260, frame.width / 520);
  const [backdrop, ground] = [new Backdrop(land), new Ground(lens)];
  backdrop.horizon = lens.horizon;
  backdrop.sunX = backdrop.landmarkX = lens.centre;
  backdrop.unit =
    backdrop.sunSize =
    backdrop.landmarkSize =
      Math.min(lens.horizon / 215, frame.width / 250);
  backdrop.update(frame.width, STILL);
  ground.update(frame, land.tints, land, land, 1);
  const view = new Sheet(backdrop.sheet, ground.sheet);
  print(canvas, view, groundOf(land.tints, land.art.pallor));
}

export function openGallery({ clock, settings, content }: StageSetup): Gallery {
  return {
    foe: (canvas, id, place) => inTurn(canvas, place, (land) => paintFoe(canvas, id, land)),
    biome: (canvas, place) => inTurn(canvas, place, (land) => paintBiome(canvas, land)),
    async hero(canvas, look) {
      const [land, items] = await Promise.all([
        landFor(TITLE_PLACE, canvas),
        look.build && content(),
      ]);
      const hero = new Runner();
      hero.wear(look, items);
      const arena = new Arena(land, {
        view: hero.view,
        update({ time }, { width, ground }, light) {
          const scale = Math.min(width / 140, ground / 132);
          hero.view.place(width / 2, ground, scale);
          hero.light(light, scale);
          hero.draw(time, 0, Math.sin(time / 1100) * 0.3, 4);
        },
      });
      const moment = { ...STILL };
      const draw = (): void => {
        moment.calm = settings.reducedMotion.peek();
        moment.time = clock.now();
        arena.update(frameOf(canvas, 0.9), moment);
        print(canvas, arena.view, arena.base);
      };
      draw();
      const stop = clock.onDraw(draw);
      return () => {
        stop();
        hero.destroy();
        land.destroy();
      };
    },
  };
}

import type { Gallery } from "../play/gallery.ts";
import type { FoeFigure } from "./figure.ts";
import { loadFoe } from "./foes/load-foe.ts";
import { REST } from "./foes/posing.ts";
import { HeroBackView } from "./hero/back-view.ts";
import { walkerOf } from "./hero/outfit.ts";
import { loadWalker } from "./hero/roster.ts";
import { Layer } from "./layer.ts";
import { clamp } from "./maths.ts";
import { softwareContext } from "./paint/atlas.ts";
import { PosedWalker } from "./portrait.ts";
import { CanvasRenderer } from "./render/canvas-renderer.ts";
import { Ground } from "./road/ground.ts";
import { Perspective } from "./road/perspective.ts";
import type { Moment } from "./scene.ts";
import { Arena, type Occupants } from "./scenery/arena.ts";
import { Backdrop } from "./scenery/backdrop.ts";
import { groundOf, keyOf, type Land, paintLand, type Place, TITLE_PLACE } from "./scenery/land.ts";
import type { StageSetup } from "./setup.ts";
import type { Viewport } from "./viewport.ts";

const STILL: Moment = { time: 4000, elapsed: Infinity, reducedMotion: false, struckAt: -Infinity };

let queue: Promise<unknown> = Promise.resolve();
let kept: { key: string; land: Land } | null = null;

function viewportOf({ width, height }: HTMLCanvasElement, ground: number): Viewport {
  return {
    width,
    height,
    top: 0,
    right: width,
    bottom: height,
    ground: height * ground,
    highQuality: false,
  };
}

function landFor(place: Place, { width, height }: HTMLCanvasElement): Promise<Land> {
  return paintLand(place, clamp(Math.ceil(Math.max(width, height) / 200) / 4, 0.5, 1));
}

/** Uses the 2D renderer, so that nothing has to be read back from the GPU. */
function render(canvas: HTMLCanvasElement, view: Layer, base: number): void {
  // A still is drawn only once, so it must outlast a GPU reset.
  softwareContext(canvas);
  new CanvasRenderer(canvas).render({ view, base });
}

function painterOf(
  canvas: HTMLCanvasElement,
  arena: Arena,
  ground: number,
): (moment: Moment) => void {
  const viewport = viewportOf(canvas, ground);
  return (moment) => {
    arena.update(viewport, moment);
    render(canvas, arena.view, arena.base);
  };
}

/**
 * Queues a still picture. They are painted one at a time, so that several from one biome can
 * share its land.
 */
function inTurn(
  canvas: HTMLCanvasElement,
  place: Place,
  paint: (land: Land) => Promise<void> | void,
): Promise<void> {
  const key = `${keyOf(place)} ${canvas.width} ${canvas.height}`;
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

function portraitOf(figure: FoeFigure): Occupants {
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

function paintFoe(canvas: HTMLCanvasElement, figure: FoeFigure, land: Land): void {
  painterOf(canvas, new Arena(land, portraitOf(figure)), 0.9)(STILL);
  figure.destroy();
}

function paintBiome(canvas: HTMLCanvasElement, land: Land): void {
  const viewport = viewportOf(canvas, 1);
  const perspective = new Perspective();
  perspective.horizon = viewport.height * 0.66;
  perspective.drop = viewport.height * 0.42;
  perspective.centre = viewport.width / 2;
  perspective.laneWidth = Math.min(viewport.width * 0.2, perspective.drop * 0.7);
  perspective.unit = Math.min(perspective.drop / 260, viewport.width / 520);
  const [backdrop, ground] = [new Backdrop(land), new Ground(perspective)];
  backdrop.horizon = perspective.horizon;
  backdrop.sunX = backdrop.landmarkX = perspective.centre;
  backdrop.unit =
    backdrop.sunSize =
    backdrop.landmarkSize =
      Math.min(perspective.horizon / 215, viewport.width / 250);
  backdrop.update(viewport.width, STILL);
  ground.update(viewport, land.tints, land, land, 1);
  const view = new Layer(backdrop.layer, ground.layer);
  render(canvas, view, groundOf(land.tints, land.art.pallor));
}

export function openGallery({ clock, settings, content }: StageSetup): Gallery {
  /** Draws now, and on every frame until the function that it gives is called. */
  const animate = (draw: (moment: Moment) => void, free: () => void): (() => void) => {
    const moment = { ...STILL };
    const frame = (): void => {
      moment.reducedMotion = settings.reducedMotion.peek();
      moment.time = clock.now();
      draw(moment);
    };
    frame();
    const stop = clock.onDraw(frame);
    return () => {
      stop();
      free();
    };
  };

  return {
    foe: (canvas, id, place) =>
      inTurn(canvas, place, async (land) => paintFoe(canvas, await loadFoe(id), land)),
    async likeness(canvas, likeness, place) {
      const [{ likenessFigure }, all] = await Promise.all([
        import("./likeness/likeness-figure.ts"),
        content(),
      ]);
      return inTurn(canvas, place, async (land) =>
        paintFoe(canvas, await likenessFigure(all, likeness, place.biome, "warden"), land),
      );
    },
    biome: (canvas, place) => inTurn(canvas, place, (land) => paintBiome(canvas, land)),
    async hero(canvas, look) {
      const [land, items] = await Promise.all([
        landFor(TITLE_PLACE, canvas),
        (look.build ?? look.walker) ? content() : null,
        loadWalker(walkerOf(look)),
      ]);
      const hero = new HeroBackView();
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
      return animate(painterOf(canvas, arena, 0.9), () => {
        hero.destroy();
        land.destroy();
      });
    },
    async walker(canvas, portrait) {
      const posed = await PosedWalker.pose(canvas, portrait, await content());
      const { rig } = posed.figure;
      const place = { biome: posed.home, late: false, ...portrait.place, night: portrait.night };
      if (portrait.flat) posed.paintFlat(STILL.time);
      else {
        await inTurn(canvas, place, (land) => {
          const empty = new Arena(land, { view: new Layer(), update() {} });
          painterOf(canvas, empty, posed.ground)(STILL);
          posed.light(land.light);
        });
        if (portrait.moving && !settings.reducedMotion.peek())
          return animate(posed.overScenery(), () => rig.destroy());
        posed.paint(STILL.time);
      }
      rig.destroy();
      return () => {};
    },
  };
}

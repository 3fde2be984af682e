import type { FoeFigure, Light } from "../../figure.ts";
import { REST } from "../../foes/posing.ts";
import { Layer } from "../../layer.ts";
import { arch, between, clamp, type Point, ramp, wrap } from "../../maths.ts";
import { scatter } from "../../noise.ts";
import { mix } from "../../paint/colour.ts";
import { COMMON } from "../../scenery/common-pictures.ts";
import { shapes } from "../../vfx/shapes.ts";
import { CAST_ART } from "./cast-art.ts";
import { WALKER_X } from "./dials.ts";
import type { Frame } from "./frame.ts";
import { FLAME } from "./lands.ts";
import { type HeroPlayer, Player } from "./player.ts";

/** From the lantern's ring down to its foot, in units. */
const LANTERN_HEIGHT = 68;
const HOOK_X = -84;
const KEEPER_X = 60;
/** The round pool of light in which the shadow play is seen. */
const MEMORY = { x: 16, y: -322, radius: 104 };
const WARM = 0xffd9a0;
const EMBERS = 16;
const SPARKS = 70;

function toward(from: Point, to: Point, share: number): Point {
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

/** Everyone in the ending, and the lantern. They are drawn in the scene's units. */
export class Cast {
  readonly view = new Layer();
  /** Where the lantern's flame is. */
  flame: Point = { x: 0, y: -200 };

  readonly #hero: HeroPlayer;
  readonly #keeper: FoeFigure | null;
  readonly #houseX: number;
  readonly #players = {
    pastHouse: new Player(CAST_ART.house),
    pastMother: new Player(CAST_ART.mother),
    pastBoy: new Player(CAST_ART.boy, 26),
    pastLantern: new Player(CAST_ART.lantern),
    house: new Player(CAST_ART.house),
    mother: new Player(CAST_ART.mother),
    walker: new Player(CAST_ART.walker),
    hook: new Player(CAST_ART.hook),
    tinker: new Player(CAST_ART.tinker, 56),
    wolf: new Player(CAST_ART.wolf, 74),
    child: new Player(CAST_ART.child, 50),
    boy: new Player(CAST_ART.boy, 40),
    lantern: new Player(CAST_ART.lantern),
  };
  readonly #lights = Layer.glowing();

  constructor(hero: HeroPlayer, keeper: FoeFigure | null, houseX: number) {
    this.#hero = hero;
    this.#keeper = keeper;
    this.#houseX = houseX;
    const views = Object.values(this.#players).map(({ view }) => view);
    const front = [...(keeper ? [keeper.view] : []), hero.view];
    this.view.floor = 0;
    this.view.children = [...views.slice(0, -1), ...front, ...views.slice(-1), this.#lights];
  }

  draw(frame: Frame): void {
    const { dials } = frame;
    const { walker, lantern, hook, child } = this.#players;
    const { kneel, bow, offer, lower, lift, sleep, young } = dials;
    walker.draw(
      frame,
      this.#lightAt(frame, WALKER_X),
      {
        x: between(WALKER_X, dials.boyX, young),
        size: between(1, 0.28, young),
        alpha: ramp(0.95, 0.55, young),
      },
      { kneel, bow, offer, lower, lift, sleep },
    );
    this.#hero.draw(frame, this.#lightAt(frame, dials.heroX));
    this.#drawKeeper(frame);
    this.#drawCompany(frame);
    this.#drawMemory(frame);

    const keepersHand = {
      x: KEEPER_X - 70,
      y: between(-215, -160, dials.keeperKneels) + 150 * arch(dials.withKeeper),
    };
    let ring = toward(walker.tip, keepersHand, dials.withKeeper);
    ring = toward(ring, this.#hero.hand, dials.withHero);
    ring = toward(toward(ring, child.tip, dials.withChild), hook.tip, dials.onHook);
    const size = dials.lanternSize;
    const light = this.#lightAt(frame, ring.x);
    lantern.draw(frame, light, { x: ring.x, y: ring.y + LANTERN_HEIGHT * size, size });
    this.flame = lantern.tip;
    this.#drawLight(frame);
  }

  destroy(): void {
    for (const player of [this.#hero, this.#keeper, ...Object.values(this.#players)])
      player?.destroy();
  }

  #lightAt({ tints }: Frame, x: number): Light {
    const toSun = { x: clamp((this.flame.x - x) / 40, -1.3, 1.3), y: -1.1 };
    return { ink: tints.ink, rim: mix(WARM, tints.horizon, 0.25), accent: tints.accent, toSun };
  }

  #drawKeeper(frame: Frame): void {
    const keeper = this.#keeper;
    if (!keeper) return;
    const { keeper: alpha, keeperKneels } = frame.dials;
    Object.assign(keeper.view, { x: KEEPER_X, alpha, visible: alpha > 0.01 });
    if (!keeper.view.visible) return;
    keeper.light(this.#lightAt(frame, KEEPER_X), frame.scale);
    keeper.pose({ ...REST, reel: keeperKneels }, frame.time);
  }

  #drawCompany(frame: Frame): void {
    const { dials } = frame;
    const { company: alpha, tinkerX, wolfX, childX, boyX, planted } = dials;
    const { tinker, wolf, child, boy, hook, house, mother } = this.#players;
    const lit = (x: number): Light => this.#lightAt(frame, x);
    tinker.draw(frame, lit(tinkerX), { x: tinkerX, facing: 1, alpha }, { lower: dials.onHook });
    hook.draw(frame, lit(HOOK_X), {
      x: between(tinkerX + 35, HOOK_X, planted),
      y: -12 * (1 - planted) - 26 * arch(planted ** 2),
      facing: 1,
      size: dials.hookSize,
      alpha,
    });
    wolf.draw(
      frame,
      lit(wolfX),
      { x: wolfX, facing: dials.wolfFacing, alpha },
      {},
      { call: dials.wolfHowls },
    );
    const tiptoe = -7 * arch(dials.onHook);
    child.draw(
      frame,
      lit(childX),
      { x: childX, y: tiptoe, facing: dials.childFacing, alpha },
      { reach: dials.childReach },
      { phase: dials.jar },
    );
    boy.draw(
      frame,
      lit(boyX),
      { x: boyX, alpha: ramp(0.6, 0.95, dials.young) },
      { reach: dials.boyReach },
    );
    const x = this.#houseX;
    house.draw(frame, lit(x), { x, alpha: dials.parade });
    mother.draw(
      frame,
      lit(x),
      { x: x + 30 + 8 * dials.welcome, facing: 1, size: 0.68, alpha: dials.parade },
      { reach: dials.welcome },
    );
  }

  /** A shadow play in the lantern's light: the boy leaves his mother's door. */
  #drawMemory(frame: Frame): void {
    const { memory: alpha, remembered } = frame.dials;
    const { pastHouse, pastMother, pastBoy, pastLantern } = this.#players;
    const ink = 0x4a2430;
    const light = { ink, rim: ink, accent: ink, toSun: { x: 0, y: 0 } };
    const [y, door] = [MEMORY.y + 48, MEMORY.x - 34];
    pastHouse.draw(frame, light, { x: door - 16, y, size: 0.52, alpha });
    pastMother.draw(
      frame,
      light,
      { x: door, y, facing: 1, size: 0.35, alpha },
      { reach: 1 - remembered },
    );
    const x = door + between(30, 104, remembered);
    pastBoy.draw(frame, light, { x, y: y - 1, facing: 1, size: 0.62, alpha }, { reach: 1 });
    const hand = pastBoy.tip;
    pastLantern.draw(frame, light, { x: hand.x + 2, y: hand.y + 15, size: 0.22, alpha });
  }

  #drawLight({ dials, time, tints }: Frame): void {
    const [behind, lights, { x, y }] = [this.view, this.#lights, this.flame];
    const { blaze, memory, young } = dials;
    const { glow } = shapes();
    const flicker = 1 + 0.025 * Math.sin(time / 97) * Math.sin(time / 233);
    const reach = (150 + 190 * blaze + 90 * dials.crane - 80 * memory) * flicker;
    // By night, the pool of light is all that dark figures can be seen against.
    const pool = dials.night * (1 - dials.dawn) * (1 - 0.15 * dials.crane);
    behind.put(COMMON.haze, x, y + 30, reach, reach, 0xffb060, 0.85 * pool);
    const { x: middle, y: high, radius } = MEMORY;
    behind.put(COMMON.haze, middle, high + 8, radius * 1.6, radius * 1.3, 0xffe6b0, memory);
    behind.put(COMMON.streak, middle, high + 49, radius, 70, 0x4a2430, memory);
    behind.end();

    const core = (40 + 90 * blaze) * flicker * Math.sqrt(dials.lanternSize);
    lights.put(glow, x, y, core, core, 0xff9a44, 0.75);
    for (let index = 0; index < EMBERS; index++) {
      const age = time / 4200 + index / EMBERS;
      const drift = (scatter(Math.floor(age), index) - 0.5) * 130 + Math.sin(age * 9) * 6;
      const risen = wrap(age);
      const [atX, atY] = [x + drift * risen, y - 10 - risen * 150];
      lights.put(COMMON.mote, atX, atY, 7, 7, FLAME, arch(risen) * blaze);
    }
    // The years leave him as sparks.
    const shedding = arch(young) + arch(dials.keeper);
    for (let index = 0; shedding > 0.01 && index < SPARKS; index++) {
      const risen = wrap(time / 2300 + scatter(index, 1));
      const from =
        between(WALKER_X, dials.boyX, young) + (scatter(index, 2) - 0.5) * 130 * (1.2 - young);
      const atY = -scatter(index, 3) * 190 * (1.2 - young) - risen * 150;
      const size = 6 + 9 * scatter(index, 4);
      const atX = from + Math.sin(risen * 5 + index) * 12;
      lights.put(COMMON.mote, atX, atY, size, size, tints.accent, arch(risen) * shedding);
    }
    lights.end();
  }
}

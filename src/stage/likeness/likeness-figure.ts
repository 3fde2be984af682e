import { BOONS } from "../../look/emblems/boons.ts";
import { addEmblems, emblem } from "../../look/emblems/emblem.ts";
import type { HeroLook } from "../../play/gallery.ts";
import type { Content, Likeness } from "../../sim/types/index.ts";
import type { FoeFigure, FoePose, Light } from "../figure.ts";
import { carry, type Joint, REST } from "../foes/posing.ts";
import { FoeRig } from "../foes/rig.ts";
import { buildSkeleton } from "../foes/skeleton.ts";
import { paintTextures } from "../foes/textures.ts";
import { HeroRig } from "../hero/rig.ts";
import { loadWalker } from "../hero/roster.ts";
import { Layer } from "../layer.ts";
import { between, DEGREE, magnitude, ramp, TURN } from "../maths.ts";
import { Atlas } from "../paint/atlas.ts";
import { mix, tintOf } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import { WHITE } from "../paint/tints.ts";
import { shapes } from "../vfx/shapes.ts";
import { GRIPS, HAND, TILT, tipOf } from "./grips.ts";
import { glowOf, HIP, LOADS, NECK, regaliaOf, SEALS } from "./regalia.ts";

addEmblems({ boon: BOONS });

// How many times their usual size the hero's parts are. A head as large as the body would look childish.
const BODY = 2.1;
const HEAD = 1.65;
const FOREARMS = 1.7;
/** The scarf, the charm, a companion and the effects of a skin. */
const TRAPPINGS = 1.55;
/** How far above its neck a Walker's load may rise, such as a bell or a tree of lamps. */
const TALLEST_LOAD = 130;
/** A weapon grows more in length than in breadth. */
const SLENDER = 0.82;
const PIXELS_PER_UNIT = 6;
/** Its size as it walks in, which is that of the hero who faces it. */
const UNGROWN = 0.45;
const SIZES = { warden: 0.96, elite: 0.64 };
/** A Warden's back may run off a narrow screen. This much more room keeps its lantern and mantle in view. */
const ROOM_BEHIND = 26;
const SEAL_SIZE = 0.4;
const LAMPLIGHT = 0xff8a34;

type Rank = keyof typeof SIZES;

const point = { x: 0, y: 0 };

export function lookOf({ walker, gear, skin }: Likeness): HeroLook {
  const items = Object.entries(gear).map(([slot, base]) => [slot, { base }]);
  return { build: { walker, gear: Object.fromEntries(items) }, skin };
}

/**
 * A hero at a Warden's size. Its regalia is a foe's figure, which does all the posing, and the
 * hero's own head, body, forearms, weapon and scarf are hung on those bones.
 */
export class LikenessFigure implements FoeFigure {
  readonly view = new Layer();
  readonly box: FoeFigure["box"];
  readonly reach: FoeFigure["reach"];
  readonly muzzle = { x: 0, y: 0 };

  readonly #regalia: FoeRig;
  readonly #hero = new HeroRig("side", PIXELS_PER_UNIT);
  readonly #grown = new Layer();
  readonly #marks = new Layer();
  readonly #lights = Layer.glowing();
  readonly #atlas = new Atlas(256, { mipmaps: true });
  readonly #seals: readonly Picture[];
  readonly #tint: number;
  readonly #size: number;
  readonly #bodySize: number;
  readonly #pose = { ...REST };
  /** By role. A strand has a joint for each of its links. */
  readonly #joints = new Map<string, Joint[]>();

  /** Its Walker's art must have been loaded. `biome` is the land that it keeps. */
  constructor(content: Content, likeness: Likeness, biome: string, rank: Rank) {
    const size = (this.#size = SIZES[rank]);
    this.#hero.wear(lookOf(likeness), content);
    const { outfit } = this.#hero;
    const load = LOADS[outfit.walker] ?? 0;
    this.#bodySize = Math.min(BODY, TALLEST_LOAD / load);
    const emblems = likeness.boons.flatMap((id) => emblem("boon", id) ?? []);
    const art = regaliaOf({
      outfit,
      biome,
      boons: emblems.length,
      glow: glowOf(content, likeness, outfit),
    });
    const skeleton = buildSkeleton(art);
    const textures = paintTextures(skeleton, art);
    for (const { part } of skeleton.bones) part.patches.length = 0;
    this.#regalia = new FoeRig(skeleton, textures, () => textures.destroy());
    for (const joint of this.#regalia.joints)
      this.#joints.set(joint.bone.role, [...this.#all(joint.bone.role), joint]);

    this.#tint = tintOf(art.glow);
    this.#seals = emblems.map(({ filled }) =>
      this.#atlas.paint([-24, -24, 24, 24], 2, ({ canvas }) => {
        canvas.translate(-24, -24);
        canvas.fill(new Path2D(filled));
      }),
    );
    this.#hero.view.place(0, 0, -TRAPPINGS, TRAPPINGS);
    this.#regalia.enclose(this.#hero.view);
    this.#grown.children = [this.#regalia.view, this.#marks, this.#lights];
    this.view.children = [this.#grown];

    const [tipX, tipY] = tipOf(outfit.kind);
    const { box, reach } = skeleton;
    this.box = {
      left: Math.min(box.left, tipX - 16) * size,
      top: Math.min(box.top, -tipY, -NECK[1] - load * this.#bodySize) * size,
      right: (box.right + ROOM_BEHIND) * size,
      bottom: box.bottom * size,
    };
    this.reach = { x: reach.x * size, y: reach.y * size };
  }

  light(light: Light, scale: number): void {
    const { outfit, trail } = this.#hero;
    // A skin's colour edges the regalia too, so that the two are one figure.
    const rim = outfit.skin ? mix(light.rim, trail, 0.8) : light.rim;
    this.#regalia.light({ ...light, rim }, scale * this.#size);
    // The hero's layer is mirrored, and the sun is not.
    const toSun = { x: -light.toSun.x, y: light.toSun.y };
    this.#hero.light({ ...light, toSun }, scale * this.#size * TRAPPINGS);
  }

  pose(given: FoePose, time: number): void {
    const pose = Object.assign(this.#pose, given);
    // A beam comes from the lantern, so its pose takes the place of the weapon's.
    pose.windUp = Math.max(0, given.windUp - given.beam);
    pose.strike = given.strike * (1 - given.beam);
    pose.enter = ramp(0.05, 0.45, given.enter);
    this.#grown.place(0, 0, between(this.#size, UNGROWN, ramp(0.25, 0.65, given.enter)));
    this.#regalia.pose(pose, time);
    this.#poseHero(pose, time);
    this.#shine(pose, time);
  }

  destroy(): void {
    this.#regalia.destroy();
    this.#hero.destroy();
    this.#atlas.destroy();
    this.view.children = [];
  }

  #all(role: string): readonly Joint[] {
    return this.#joints.get(role) ?? [];
  }

  /** Where a point of the regalia now is, in the hero's own mirrored units, and how far it has turned. */
  #onHero(joint: Joint | undefined, [x, y]: readonly [number, number]): [number, number, number] {
    carry(joint, x, y, point);
    return [-point.x / TRAPPINGS, -point.y / TRAPPINGS, -(joint?.turn ?? 0)];
  }

  /** Where a point of the regalia now is, in the figure's units. */
  #onFigure(role: string, [x, y]: readonly [number, number]): [number, number] {
    carry(this.#all(role)[0], x, y, point);
    return [point.x, -point.y];
  }

  #poseHero({ windUp, strike, hurt, phase, beam }: FoePose, time: number): void {
    const hero = this.#hero;
    const { spine, arm } = hero.art.physique;
    const [body] = this.#all("body");
    const forearm = (role: string): void => {
      const [, joint] = this.#all(role);
      if (!joint) return;
      const [x, y] = this.#onHero(joint, joint.bone.part.pivot);
      const [toX, toY] = this.#onHero(joint, joint.bone.part.end);
      const stretch = magnitude(toX - x, toY - y) / arm;
      hero.place("forearm", x, y, Math.atan2(x - toX, toY - y), FOREARMS / TRAPPINGS, stretch);
    };
    hero.advance(time);
    hero.pose = strike > 0.5 ? "slash" : windUp > 0.5 ? "raise" : beam > 0.5 ? "cast" : "steady";
    hero.jolt = hurt;
    // The rest of a Walker's own lights are kept for the second phase.
    hero.meter = 3 + 2 * phase;

    const [neckX, neckY, nod] = this.#onHero(this.#all("head")[0], NECK);
    const [hipX, hipY] = this.#onHero(body, HIP);
    const lean = Math.atan2(neckX - hipX, hipY - neckY);
    // It hangs from the neck, so that a Walker with a short back keeps its head on.
    const large = this.#bodySize / TRAPPINGS;
    const back = spine * large;
    hero.place(
      "torso",
      neckX - Math.sin(lean) * back,
      neckY + Math.cos(lean) * back,
      lean,
      large,
      large,
    );
    forearm("hand");
    hero.place("head", neckX, neckY, nod + 6 * DEGREE, HEAD / TRAPPINGS, HEAD / TRAPPINGS);
    const [handX, handY, turn] = this.#onHero(this.#all("weapon")[0], HAND);
    const size = GRIPS[hero.outfit.kind].size / TRAPPINGS;
    hero.place("weapon", handX, handY, turn + TILT, size * SLENDER, size);
    forearm("arm");
    hero.show(time, lean);
    hero.scarf(neckX, neckY + 1, nod, TURN / 2 - 0.22, Math.max(strike, Math.min(0.6, phase)));
    hero.end(neckX - 4, neckY - 4);
  }

  #shine({ held, feint, beam, death, reel, phase }: FoePose, time: number): void {
    const { glow, flame, star, ring } = shapes();
    const [marks, lights, tint] = [this.#marks, this.#lights, this.#tint];
    const lit = (1 - death) * (1 - 0.5 * reel);
    this.#seals.forEach((seal, index) => {
      const { role, at } = SEALS[index] ?? SEALS[0];
      const [x, y] = this.#onFigure(role, at);
      const turn = this.#all(role)[0]?.turn;
      lights.put(glow, x, y, 26, 26, tint, lit * (0.22 + 0.15 * phase));
      marks.put(seal, x, y, SEAL_SIZE, SEAL_SIZE, mix(tint, WHITE, 0.2), lit, turn);
    });

    const [lampX, lampY] = this.#onFigure("flame", this.#all("flame")[0]?.bone.part.pivot ?? HAND);
    // It hoods the lantern to feint.
    const burn = lit * (1 - 0.8 * feint) * (1 + 0.06 * Math.sin(time / 67) * Math.sin(time / 173));
    const blaze = burn * (1 + 0.2 * phase + 0.5 * beam);
    marks.put(flame, lampX, lampY, 11 * burn, 13 * burn, 0xfff0c8, 1, -TURN / 4);
    lights.put(glow, lampX, lampY, 70 * blaze, 70 * blaze, LAMPLIGHT, 0.75);

    // Light gathers on a weapon that is held back.
    const [tipX, tipY] = this.#onFigure("weapon", tipOf(this.#hero.outfit.kind));
    lights.put(glow, tipX, tipY, 60 * held, 60 * held, tint, held);
    marks.put(ring, tipX, tipY, 24 * held, 24 * held, tint, held);
    marks.put(star, tipX, tipY, 34 * held, 34 * held, mix(tint, WHITE, 0.5), held, time / 300);
    marks.end();
    lights.end();
    this.muzzle.x = between(tipX, lampX, beam) * this.#size;
    this.muzzle.y = between(tipY, lampY, beam) * this.#size;
  }
}

export async function likenessFigure(
  content: Content,
  likeness: Likeness,
  biome: string,
  rank: Rank,
): Promise<FoeFigure> {
  await loadWalker(likeness.walker);
  return new LikenessFigure(content, likeness, biome, rank);
}

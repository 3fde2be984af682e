import { between, clamp, type Point } from "../maths.ts";
import {
  type Entrant,
  type Field,
  flies,
  overlap,
  type Placement,
  placeHero,
  type Plate,
  plateFor,
  plateOver,
  type Rectangle,
  stand,
  trunk,
} from "./field.ts";

/**
 * Each flyer's preferred place: a share of the way across, units up, and a scale. The first is
 * nearest to the hero.
 */
const FLOCK = [
  [0.05, 40, 1.34],
  [0.9, 30, 1.14],
  [0.56, 148, 1.26],
  [0.94, 236, 0.96],
  [0, 226, 1.04],
  [0.5, 300, 0.86],
] as const;

/** Foes shrink by this much at each try, but never so far that they can't be read. */
const SHRINKING = 0.94;
const SMALLEST = 0.42;
/** Foes on foot use a ledge rather than shrink below this. */
const CRAMPED = 0.84;
/** Below this, a flyer may cross a Warden's outline or the air over the hero. */
const DESPERATE = 0.62;

/** One try at placing everyone, at one size. */
class Arrangement {
  readonly places = new Map<Entrant, Placement>();
  /** The tip of the rock on which a second rank stands, if there is one. */
  ledge: Point | null = null;
  /** False once someone has been put where they don't fit. */
  fits = true;

  readonly #field: Field;
  readonly #hero: Placement;
  readonly #count: number;
  readonly #shrink: number;
  readonly #plate: Plate;
  /** The stretch of ground that foes may stand on. */
  readonly #left: number;
  readonly #right: number;
  /** Every plate so far, and every body but a Warden's. */
  readonly #taken: Rectangle[] = [];
  #giant: Rectangle | null = null;

  constructor(field: Field, entrants: readonly Entrant[], shrink: number, tiered: boolean) {
    const hero = (this.#hero = placeHero(field));
    this.#field = field;
    this.#count = entrants.length;
    this.#shrink = shrink;
    this.#plate = plateFor(field, entrants.length, false);
    this.#left = hero.x + (entrants.length > 1 ? 64 : 78) * hero.scale;
    this.#right = Math.min(field.right - 4, hero.x + 480 * hero.scale);
    const warden = entrants.find((entrant) => entrant.warden);
    const rest = entrants.filter((entrant) => entrant !== warden);
    const grounded = rest.filter(({ box }) => !flies(box));
    const upper = tiered && !warden ? grounded.splice(Math.ceil(grounded.length / 2)) : [];
    if (warden) this.#loom(warden, grounded.length > 0);
    this.#lineUp(grounded, field.ground, warden ? 0 : upper.length > 0 ? 0.2 : 0.55);
    if (upper.length > 0) {
      const y = Math.min(...this.#taken.map(({ top }) => top)) - 6 * hero.scale;
      this.ledge = { x: this.#lineUp(upper, y, 1) - 26 * hero.scale, y };
    }
    rest.filter(({ box }) => flies(box)).forEach((flyer, index) => this.#hover(flyer, index));
  }

  /** A Warden is as large as the field allows, and its back may run off the edge. */
  #loom(warden: Entrant, far: boolean): void {
    const { box } = warden;
    const { top, ground } = this.#field;
    const { x, scale: unit } = this.#hero;
    const plate = plateFor(this.#field, this.#count, true);
    const wide = box.right - box.left;
    // In a very short field its plate may cover its head, or it would be no taller than the hero.
    const tallest = Math.max(ground - top - plate.height, (ground - top) * 0.68) / -box.top;
    // It shrinks to make room for flyers, but hardly at all for foes that stand in front of it.
    const scale =
      Math.min(unit * 1.08, (this.#right - x) / wide, tallest) * this.#shrink ** (far ? 0.1 : 0.6);
    const spare = Math.max(0, this.#right - this.#left - wide * scale);
    const inset =
      Math.max(plate.width / 2, wide * scale * 0.4) + spare * (this.#count > 1 ? 0.25 : 0.5);
    const place = stand(box, this.#right - inset, ground, scale, far);
    this.places.set(warden, place);
    this.#taken.push(plateOver(place.spot, plate));
    this.#giant = trunk(place.spot);
  }

  /**
   * Stands them side by side, with the share `lean` of any spare room on their left. Returns the x
   * at which the line starts.
   */
  #lineUp(grounded: readonly Entrant[], y: number, lean: number): number {
    const { top, right, ground } = this.#field;
    const plate = this.#plate;
    const zone = this.#right - this.#left;
    const far = y < ground;
    const rank = grounded.map((entrant) => {
      const { box } = entrant;
      const wide = box.right - box.left;
      const tallest = (ground - top - plate.height) / -box.top;
      const fitted = Math.min(this.#hero.scale * 1.08, zone / wide, tallest);
      const scale = fitted * this.#shrink * (far ? 0.92 : 1);
      return { entrant, scale, width: wide * scale };
    });
    const spare = rank.reduce((room, { width }) => room - width, zone);
    const narrowest = Math.min(...rank.map(({ width }) => width));
    const wished = Math.max(plate.width + 1 - narrowest, 12 * this.#hero.scale);
    const gaps = rank.length - 1;
    const gap = Math.min(wished, spare / Math.max(1, gaps));
    if (gap < -0.04 * narrowest) this.fits = false;
    const start = this.#left + Math.max(0, spare - gap * gaps) * lean;
    // The last one's plate must stay in the window, so all move over for it.
    const end = start + zone - spare + gap * gaps - (rank.at(-1)?.width ?? 0) / 2;
    const first = start - Math.max(0, end + plate.width / 2 - right);
    let x = first;
    const stood = rank.map(({ entrant, scale, width }) => {
      const place = stand(entrant.box, x + width / 2, y, scale, far);
      x += width + gap;
      this.#taken.push(trunk(place.spot));
      return { entrant, place };
    });
    for (const { entrant, place } of stood) {
      const spot = { ...place.spot };
      while (!this.#isFree(plateOver(spot, plate))) spot.top -= 4;
      if (spot.top - plate.height < top - 1) this.fits = false;
      this.places.set(entrant, { ...place, spot });
      this.#taken.push(plateOver(spot, plate));
    }
    return first;
  }

  /** Takes the free piece of air nearest to its place in the flock. */
  #hover(entrant: Entrant, index: number): void {
    const { box } = entrant;
    const { top, ground } = this.#field;
    const { x: heroX, scale: unit, spot: hero } = this.#hero;
    const [left, right, plate, shrink] = [this.#left, this.#right, this.#plate, this.#shrink];
    const [across, up, size] = (this.#count > 1 && FLOCK[index]) || [0.5, 28, 1.1];
    const [wide, tall] = [box.right - box.left, box.bottom - box.top];
    const ceiling = top + plate.height;
    const fitted = Math.min(
      unit * (wide > 80 ? Math.min(size, 1.1) : size),
      (right - left) / wide,
      (ground - ceiling) / (tall + 12),
    );
    const scale = fitted * (wide > 80 ? shrink : shrink ** 0.8);
    const margin = Math.max(plate.width, wide * scale) / 2;
    const desperate = shrink < DESPERATE;
    const front = left + (wide * scale) / 2;
    const near = Math.max(front, heroX + Math.min(130 * unit, (right - heroX) * 0.3));
    const homeX = desperate
      ? right
      : between(near, Math.min(right - margin, near + 240 * unit), across);
    const homeY = desperate ? ground : ground - up * clamp((ground - ceiling) / 340, 0, unit);
    const at = (x: number, y: number): Placement => stand(box, x, y - box.bottom * scale, scale);
    let best = at(right - margin, ground - 10 * scale);
    let least = Infinity;
    for (let x = right + 4 - margin; x >= (desperate ? margin : front - 8 * unit); x -= 4 * unit) {
      const lowest = x > front - 10 * unit ? ground - 10 * scale : hero.top - 8 * unit;
      for (let y = lowest; y - tall * scale >= ceiling; y -= 5 * unit) {
        const cost = Math.hypot(x - homeX, y - homeY);
        if (cost >= least) continue;
        const place = at(x, y);
        const [body, over] = [trunk(place.spot), plateOver(place.spot, plate)];
        // Against a Warden's dark body a flyer can't be seen, so it goes there last.
        const hidden = !!this.#giant && overlap(this.#giant, body);
        if ((hidden && !desperate) || !this.#isFree(body) || !this.#isFree(over)) continue;
        const total = cost + (hidden ? 400 * unit : 0);
        if (total < least) [best, least] = [place, total];
      }
    }
    if (least === Infinity) this.fits = false;
    this.places.set(entrant, best);
    this.#taken.push(trunk(best.spot), plateOver(best.spot, plate));
  }

  #isFree(area: Rectangle): boolean {
    return !this.#taken.some((other) => overlap(other, area));
  }
}

/** Places foes as large as they can be, clear of one another, with room for a plate over each. */
export function placeFoes(
  field: Field,
  entrants: readonly Entrant[],
): Pick<Arrangement, "places" | "ledge"> {
  for (let shrink = 1; ; shrink *= SHRINKING) {
    const level = new Arrangement(field, entrants, shrink, false);
    if (level.fits || shrink < SMALLEST) return level;
    if (shrink > CRAMPED) continue;
    const tiered = new Arrangement(field, entrants, shrink / CRAMPED, true);
    if (tiered.fits && tiered.ledge) return tiered;
  }
}

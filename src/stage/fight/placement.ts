import type { Spot } from "../../play/layout.ts";
import type { FoeFigure } from "../figure.ts";
import { clamp } from "../maths.ts";

/** The clear part of the window, in CSS pixels. */
export interface Field {
  readonly top: number;
  readonly right: number;
  readonly ground: number;
}

export interface Entrant {
  readonly box: FoeFigure["box"];
  readonly warden: boolean;
}

/** Where a figure's origin goes, in CSS pixels. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** Stands behind its neighbours, in the haze. */
  readonly far: boolean;
  readonly spot: Spot;
}

interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const HERO_BOX = { left: -34, top: -100, right: 34, bottom: 0 };
/** The room kept over each head for a plate: a crowd's are smaller. */
const PLATE = { width: 104, height: 76 };
const CROWD_PLATE = { width: 64, height: 56 };

/** Past this, foes would be too small to read, which is worse than plates that touch. */
const LAST_ATTEMPT = 21;

export function flies({ bottom }: FoeFigure["box"]): boolean {
  return bottom < -10;
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function plateOver({ x, top }: Spot, foes: number): Rectangle {
  const { width, height } = foes > 3 ? CROWD_PLATE : PLATE;
  return { left: x - width / 2, right: x + width / 2, top: top - height, bottom: top };
}

/** The solid middle of a body. Wing tips and tails may cross. */
function trunk({ x, top, bottom, width }: Spot): Rectangle {
  return { left: x - width * 0.45, right: x + width * 0.45, top, bottom };
}

function stand(box: Entrant["box"], middle: number, y: number, scale: number, far = false): Place {
  const width = (box.right - box.left) * scale;
  const spot = { x: middle, top: y + box.top * scale, bottom: y + box.bottom * scale, width };
  return { x: middle - ((box.left + box.right) / 2) * scale, y, scale, far, spot };
}

/** The hero's place depends on the field alone, so that nothing a foe does can move it. */
export function placeHero({ top, right, ground }: Field): Place {
  const unit = Math.max(0.5, Math.min(right / 340, (ground - top) / 255));
  const x = Math.max(60 * unit, right / 2 - 175 * unit);
  return stand(HERO_BOX, x, ground, unit);
}

/** One try at placing everyone, at one size. */
class Arrangement {
  readonly places = new Map<Entrant, Place>();
  /** False once someone has been put where they don't fit. */
  fits = true;

  readonly #field: Field;
  readonly #hero: Place;
  readonly #count: number;
  readonly #shrink: number;
  readonly #plate: typeof PLATE;
  /** The stretch of ground that foes may stand on. */
  readonly #left: number;
  readonly #right: number;
  readonly #plates: Rectangle[] = [];
  readonly #bodies: Rectangle[];
  #giant: Rectangle | null = null;

  /** When `tight`, they make for the edges instead of gathering in the middle. */
  constructor(field: Field, entrants: readonly Entrant[], shrink: number, tight: boolean) {
    const hero = (this.#hero = placeHero(field));
    this.#field = field;
    this.#count = entrants.length;
    this.#shrink = shrink;
    this.#plate = entrants.length > 3 ? CROWD_PLATE : PLATE;
    this.#left = hero.x + (entrants.length > 2 ? 58 : 82) * hero.scale;
    this.#right = Math.min(field.right - 4, hero.x + 480 * hero.scale);
    this.#bodies = [trunk(hero.spot)];
    const walkers = entrants.filter(({ box, warden }) => warden || !flies(box));
    this.#lineUp(
      walkers.toSorted((a, b) => Number(a.warden) - Number(b.warden)),
      tight,
    );
    for (const entrant of entrants) if (!walkers.includes(entrant)) this.#hover(entrant, tight);
  }

  #take(entrant: Entrant, place: Place): void {
    this.places.set(entrant, place);
    this.#plates.push(plateOver(place.spot, this.#count));
    if (entrant.warden) this.#giant = trunk(place.spot);
    else this.#bodies.push(trunk(place.spot));
  }

  /** They stand shoulder to shoulder if there is room, and overlap evenly if there is not. */
  #lineUp(walkers: readonly Entrant[], tight: boolean): void {
    const { top, right, ground } = this.#field;
    const zone = this.#right - this.#left;
    const led = walkers.at(-1)?.warden;
    const sized = walkers.map((entrant, index) => {
      const { box, warden } = entrant;
      const wide = box.right - box.left;
      const far = warden ? walkers.length > 1 : !led && index % 2 === 1;
      const widest = warden ? (this.#right - this.#hero.x) * 1.02 : zone / walkers.length ** 0.5;
      const tallest = ground - top - (warden ? CROWD_PLATE : this.#plate).height;
      const fitted = Math.min(this.#hero.scale * 1.08, widest / wide, tallest / -box.top);
      const scale = fitted * (warden ? this.#shrink ** 0.5 : this.#shrink * (far ? 0.9 : 1));
      return { entrant, far, scale, width: wide * scale };
    });
    const line = sized.reduce((sum, { width }) => sum + width * 1.06, 0);
    const [first, last] = [sized[0]?.width ?? 0, sized.at(-1)?.width ?? 0];
    const inset = (tight ? 0 : Math.max(0, zone - line) * 0.55) + last * (led ? 0.4 : 0.48);
    const lastX = Math.min(this.#right - inset, right - this.#plate.width / 2);
    const squeeze =
      (lastX - this.#left - first * (tight ? 0.3 : 0.45)) /
      Math.max(1, line - (first + last) * 0.53);
    let behind = -last * 0.53;
    const stood = sized.toReversed().map(({ entrant, far, scale, width }) => {
      const x = lastX - (behind + width * 0.53) * clamp(squeeze, 0.1, tight ? Infinity : 1.1);
      behind += width * 1.06;
      return { entrant, place: stand(entrant.box, x, ground, scale, far) };
    });
    // A plate that must move up for its neighbours should be that of a foe who stands behind them.
    const inRear = ({ entrant, place }: (typeof stood)[number]): number =>
      Number(place.far && !entrant.warden);
    for (const { entrant, place } of stood.toSorted((a, b) => inRear(a) - inRear(b))) {
      const spot = { ...place.spot };
      while (this.#plates.some((other) => overlap(other, plateOver(spot, this.#count))))
        spot.top -= 4;
      if (!entrant.warden && spot.top - this.#plate.height < top - 1) this.fits = false;
      this.#take(entrant, { ...place, spot });
    }
  }

  /** Takes the free piece of air nearest to where a flyer would like to be. */
  #hover(entrant: Entrant, tight: boolean): void {
    const { box } = entrant;
    const { top, ground } = this.#field;
    const { x: heroX, scale: unit, spot: hero } = this.#hero;
    const [left, right, count] = [this.#left, this.#right, this.#count];
    const [wide, tall] = [box.right - box.left, box.bottom - box.top];
    const ceiling = top + this.#plate.height;
    const fitted = Math.min(
      unit * (count > 3 ? 0.95 : 1.1),
      (right - left) / wide,
      (ground - ceiling) / (tall + 12),
    );
    const scale = fitted * (wide > 80 ? this.#shrink : this.#shrink ** 0.6);
    const margin = Math.max(this.#plate.width, wide * scale * 0.9) / 2;
    const middle = Math.min((left + right) / 2, heroX + 240 * unit);
    // The first of a flock is the first target, so nothing should stand between it and the hero.
    const leads = count > 1 && this.places.size === 0;
    const homeX = tight ? right : leads ? Math.max(left + margin, middle - 70 * unit) : middle;
    const homeY = tight ? ground : ground - (14 + 14 * count) * unit;
    const overHero = this.#giant || count > 3 || this.#shrink < 0.8;
    const taken = [...this.#plates, ...this.#bodies];
    const at = (x: number, y: number): Place => stand(box, x, y - box.bottom * scale, scale);
    let best = at(right - margin, ground - 10 * scale);
    let least = Infinity;
    for (let x = right + 4 - margin; x >= margin; x -= 6 * unit) {
      const lowest =
        x > left + margin * 0.7 ? ground - 10 * scale : overHero ? hero.top - 8 * unit : 0;
      for (let y = lowest; y - tall * scale >= ceiling; y -= 6 * unit) {
        const cost = Math.hypot(x - homeX, (y - homeY) * 0.8) + Math.max(0, left + margin - x);
        if (cost >= least) continue;
        const place = at(x, y);
        const [body, plate] = [trunk(place.spot), plateOver(place.spot, count)];
        if (taken.some((other) => overlap(other, body) || overlap(other, plate))) continue;
        // Against a Warden's dark body a flyer can't be seen, so it goes there last.
        const total = cost + (this.#giant && overlap(this.#giant, body) ? 400 * unit : 0);
        if (total < least) [best, least] = [place, total];
      }
    }
    if (least === Infinity) this.fits = false;
    this.#take(entrant, best);
  }
}

/** Places foes as large as they can be with a clear plate over each. Walkers line up, and flyers fill the air. */
export function placeFoes(field: Field, entrants: readonly Entrant[]): Place[] {
  for (let attempt = 0; ; attempt++) {
    const shrink = 0.92 ** (attempt >> 1);
    const { fits, places } = new Arrangement(
      field,
      entrants,
      shrink,
      attempt % 2 === 1 && shrink < 0.8,
    );
    if (fits || attempt === LAST_ATTEMPT)
      return entrants.flatMap((entrant) => places.get(entrant) ?? []);
  }
}

import type { Spot } from "../../play/layout.ts";
import { between } from "../effects/curves.ts";
import type { FoeFigure } from "../figure.ts";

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
const PLATE = { width: 104, height: 66 };
const CROWD_PLATE = { width: 64, height: 42 };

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
  return { left: x - width * 0.4, right: x + width * 0.4, top, bottom };
}

function stand(box: Entrant["box"], middle: number, y: number, scale: number, far = false): Place {
  const width = (box.right - box.left) * scale;
  const spot = { x: middle, top: y + box.top * scale, bottom: y + box.bottom * scale, width };
  return { x: middle - ((box.left + box.right) / 2) * scale, y, scale, far, spot };
}

/** The hero's place depends on the field alone, so that nothing a foe does can move it. */
export function placeHero({ top, right, ground }: Field): Place {
  const unit = Math.max(0.5, Math.min(right / 325, (ground - top) / 255));
  const x = Math.max(60 * unit, right / 2 - 150 * unit);
  return stand(HERO_BOX, x, ground, unit);
}

/** Tries one size for everyone. It gives up with null, unless it is told that it `must` not. */
function attempt(
  field: Field,
  entrants: readonly Entrant[],
  shrink: number,
  must: boolean,
): Place[] | null {
  const hero = placeHero(field);
  const unit = hero.scale;
  const plate = entrants.length > 3 ? CROWD_PLATE : PLATE;
  const room = field.ground - field.top;
  const left = hero.x + 58 * unit;
  const right = Math.min(field.right - 4, hero.x + 500 * unit);
  const zone = right - left;
  const walkers = entrants
    .filter(({ box, warden }) => warden || !flies(box))
    .toSorted((a, b) => Number(a.warden) - Number(b.warden));
  const places = new Map<Entrant, Place>();
  const plates: Rectangle[] = [];
  const bodies = [trunk(hero.spot)];
  const take = (entrant: Entrant, place: Place): void => {
    places.set(entrant, place);
    plates.push(plateOver(place.spot, entrants.length));
    if (!entrant.warden) bodies.push(trunk(place.spot));
  };
  const inside = (x: number): number => Math.min(x, field.right - plate.width / 2);

  const pack = walkers.filter(({ warden }) => !warden).length;
  for (const [index, entrant] of [...walkers.entries()].toReversed()) {
    const { box, warden } = entrant;
    const wide = box.right - box.left;
    const far = warden ? pack > 0 : pack === walkers.length && index % 2 === 1;
    const share = warden ? 1.3 : 0.96 / walkers.length ** 0.55;
    const fitted = Math.min(unit * 1.08, (zone * share) / wide, (room - plate.height) / -box.top);
    const scale = fitted * (warden ? Math.sqrt(shrink) : shrink * (far ? 0.9 : 1));
    const half = (wide * scale) / 2;
    const farthest = right - half * (warden ? 0.74 : 0.9);
    const nearest = Math.min(
      farthest,
      left + half * 0.9 + Math.max(0, zone - 2.2 * half * walkers.length) * 0.4,
    );
    const along = walkers.length > 1 ? index / (walkers.length - 1) : 0;
    const x = inside(
      between(nearest, Math.min(farthest, nearest + 2.2 * half * (walkers.length - 1)), along),
    );
    const place = stand(box, x, field.ground, scale, far);
    let { spot } = place;
    const blocked = (other: Rectangle): boolean => overlap(other, plateOver(spot, entrants.length));
    while (plates.some(blocked)) spot = { ...spot, top: spot.top - 6 };
    if (spot.top - plate.height < field.top - 1 && !must) return null;
    take(entrant, { ...place, spot });
  }

  for (const entrant of entrants.filter((one) => !places.has(one))) {
    const { box } = entrant;
    const [wide, tall] = [box.right - box.left, box.bottom - box.top];
    const flock = entrants.length > 3 ? 0.72 : entrants.length > 1 ? 0.9 : 1;
    const scale = shrink * Math.min(unit * flock, zone / wide, (room - plate.height) / (tall + 12));
    const margin = Math.max(plate.width, wide * scale * 0.9) / 2;
    const homeX = Math.min(left + zone / 2, hero.x + 240 * unit);
    const homeY = field.ground - 26 * unit;
    const lowest = field.ground - 10 * scale;
    let best = stand(box, homeX, lowest - box.bottom * scale, scale);
    let least = Infinity;
    for (let x = right + 4 - margin; x >= margin; x -= 7 * unit) {
      for (let y = lowest; y - tall * scale - plate.height >= field.top; y -= 7 * unit) {
        const cost = Math.hypot(x - homeX, (y - homeY) * 0.8) + 4 * Math.max(0, left + margin - x);
        if (cost >= least || (x < left + margin / 2 && y > hero.spot.top - 24 * unit)) continue;
        const place = stand(box, x, y - box.bottom * scale, scale);
        const own = [trunk(place.spot), plateOver(place.spot, entrants.length)];
        if ([...plates, ...bodies].some((other) => own.some((mine) => overlap(mine, other))))
          continue;
        [best, least] = [place, cost];
      }
    }
    if (least === Infinity && !must) return null;
    take(entrant, best);
  }
  return entrants.flatMap((entrant) => places.get(entrant) ?? []);
}

/** Places foes as large as they can be with a clear plate over each. Walkers line up, and flyers fill the air. */
export function placeFoes(field: Field, entrants: readonly Entrant[]): Place[] {
  for (let shrink = 1; ; shrink *= 0.92) {
    const places = attempt(field, entrants, shrink, shrink < 0.35);
    if (places) return places;
  }
}

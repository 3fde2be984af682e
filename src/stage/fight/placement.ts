import type { Spot } from "../../play/layout.ts";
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
  const left = hero.x + (entrants.length > 2 ? 58 : 82) * unit;
  const right = Math.min(field.right - 4, hero.x + 480 * unit);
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
  const sized = walkers.map((entrant, index) => {
    const { box, warden } = entrant;
    const wide = box.right - box.left;
    const far = warden ? walkers.length > 1 : !walkers.at(-1)?.warden && index % 2 === 1;
    const widest = warden ? (right - hero.x) * 1.02 : zone / walkers.length ** 0.5;
    const fitted = Math.min(unit * 1.08, widest / wide, (room - plate.height) / -box.top);
    const scale = fitted * (warden ? Math.sqrt(shrink) : shrink * (far ? 0.9 : 1));
    return { entrant, far, scale, width: wide * scale };
  });
  // They stand shoulder to shoulder if there is room, and overlap evenly if there is not.
  const line = sized.reduce((sum, { width }) => sum + width * 1.06, 0);
  const [firstWidth, lastWidth] = [sized[0]?.width ?? 0, sized.at(-1)?.width ?? 0];
  const slack = Math.max(0, zone - line);
  const lastX = Math.min(
    right - slack * 0.55 - lastWidth * (walkers.at(-1)?.warden ? 0.4 : 0.48),
    field.right - plate.width / 2,
  );
  const squeeze = Math.min(
    1.1,
    (lastX - left - firstWidth * 0.45) / Math.max(1, line - (firstWidth + lastWidth) * 0.53),
  );
  let behind = -lastWidth * 0.53;
  let giant: Rectangle | null = null;
  for (const { entrant, far, scale, width } of sized.toReversed()) {
    const x = lastX - (behind + width * 0.53) * Math.max(0.1, squeeze);
    behind += width * 1.06;
    const place = stand(entrant.box, x, field.ground, scale, far);
    if (entrant.warden) giant = trunk(place.spot);
    let { spot } = place;
    const blocked = (other: Rectangle): boolean => overlap(other, plateOver(spot, entrants.length));
    while (plates.some(blocked)) spot = { ...spot, top: spot.top - 6 };
    if (spot.top - plate.height < field.top - 1 && !must) return null;
    take(entrant, { ...place, spot });
  }

  for (const entrant of entrants.filter((one) => !places.has(one))) {
    const { box } = entrant;
    const [wide, tall] = [box.right - box.left, box.bottom - box.top];
    const flock = entrants.length > 3 ? 0.95 : 1.1;
    const scale = shrink * Math.min(unit * flock, zone / wide, (room - plate.height) / (tall + 12));
    const margin = Math.max(plate.width, wide * scale * 0.9) / 2;
    const homeX = Math.min(left + zone / 2, hero.x + 240 * unit);
    const homeY = field.ground - (14 + 14 * entrants.length) * unit;
    const lowest = field.ground - 10 * scale;
    let best = stand(box, homeX, lowest - box.bottom * scale, scale);
    let least = Infinity;
    for (let x = right + 4 - margin; x >= margin; x -= 7 * unit) {
      for (let y = lowest; y - tall * scale - plate.height >= field.top; y -= 7 * unit) {
        const cost = Math.hypot(x - homeX, (y - homeY) * 0.8) + 4 * Math.max(0, left + margin - x);
        if (cost >= least || (x < left + margin && y > hero.spot.top - 24 * unit)) continue;
        const place = stand(box, x, y - box.bottom * scale, scale);
        const own = [trunk(place.spot), plateOver(place.spot, entrants.length)];
        if ([...plates, ...bodies].some((other) => own.some((mine) => overlap(mine, other))))
          continue;
        // Against a Warden's dark body a flyer can't be seen, so it goes there last.
        const total = cost + (giant && overlap(giant, trunk(place.spot)) ? 400 * unit : 0);
        if (total < least) [best, least] = [place, total];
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

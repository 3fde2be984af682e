import { cutPaper } from "./cut-paper.ts";
import { weaponOutline, WEAPONS } from "./weapons.ts";
import { WORN } from "./worn-outlines.ts";

type Kind = keyof typeof WEAPONS;

/** How to fit a weapon in the square: the point to centre, the scale, and where to cut a long haft short. */
type Frame = readonly [x: number, y: number, scale: number, cut?: number];

const FRAMES: Readonly<Record<Kind, Frame>> = {
  sword: [0, -28, 0.76],
  dagger: [0, -13, 1.25],
  axe: [1, -33, 0.73, 4],
  hammer: [0, -32, 0.77, 2],
  spear: [0, -50, 1, -21],
  scythe: [11, -44, 0.62, -6],
  bow: [-2, 0, 0.68],
  staff: [0, -48, 0.88, -17],
  wand: [0, -17, 1.15],
  chakram: [0, -11, 1],
};

/** Leans a weapon's outline across the square, from corner to corner. */
function leaned(path: string, [middleX, middleY, scale, cut = Infinity]: Frame): string {
  const unit = scale * Math.SQRT1_2;
  const turned = (x: number, y: number, offset: number): string =>
    `${(offset + (x - y) * unit).toFixed(1)} ${(offset + (x + y) * unit).toFixed(1)} `;
  let [x, y] = [0, 0];
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, list: string) => {
    let numbers = list.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const [first = 0, , , large, sweep, dx = 0, dy = 0] = numbers;
    if (command === "a")
      return `a${first * scale} ${first * scale} 0 ${large} ${sweep} ${turned(dx, dy, 0)}`;
    const isStraight = "HhV".includes(command);
    if (isStraight) numbers = command === "V" ? [x, first] : [first + (command === "h" ? x : 0), y];
    let drawn = isStraight ? "L" : command;
    while (numbers.length > 0) {
      [x = 0, y = 0] = numbers.splice(0, 2);
      drawn += turned(x - middleX, Math.min(y, cut) - middleY, 24);
    }
    return drawn;
  });
}

/** An item base's icon: filled SVG path data on a 48-unit square, for the nonzero rule. */
export function itemIcon(id: string): string {
  const kind = (Object.keys(WEAPONS) as Kind[]).find((name) => id in WEAPONS[name].own);
  if (kind) return leaned(weaponOutline(id), FRAMES[kind]);
  const family = Object.values(WORN).find(({ own }) => id in own);
  if (!family) throw new Error(`The item "${id}" has no icon.`);
  return cutPaper(`${family.shared}|${family.own[id]}`);
}

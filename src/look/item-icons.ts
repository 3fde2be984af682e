import { outline, weaponOutline, weaponSpan } from "./weapons.ts";

/** What an icon is drawn from. An item base has all of it. */
export interface Drawn {
  readonly slot: "weapon" | "armour" | "helm" | "boots" | "charm";
  readonly kind?: Parameters<typeof weaponSpan>[0];
  readonly shape: number;
}

const WORN = {
  armour: "4 -17 8 -20 20 -12 17 -3 12 -6 13 20",
  helm: "0 -19 11 -14 16 -2 15 18 6 14 9 0 0 -3",
  boots: "M-12 -19H4V5L18 12V19H-12Z",
  charm: "0 -20 13 0 0 20",
};

/** Turns and scales path data about a point on its upright axis, which lands on the square's centre. */
function placed(path: string, middle: number, scale: number, angle: number): string {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const turned = (x: number, y: number, offset: number): string =>
    `${(offset + x * cos - y * sin).toFixed(1)} ${(offset + x * sin + y * cos).toFixed(1)} `;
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
      drawn += turned(x, y - middle, 24);
    }
    return drawn;
  });
}

/** Filled SVG path data on a 48-unit square, for the nonzero rule. */
export function itemIcon({ slot, kind = "sword", shape }: Drawn): string {
  if (slot !== "weapon") return placed(outline(WORN[slot]), 0, 1, 0);
  const [top, bottom] = weaponSpan(kind);
  return placed(weaponOutline(kind, shape), (top + bottom) / 2, 48 / (bottom - top), Math.PI / 4);
}

// The sign of a Night, which the sky and the screens share: a moon in a ring of twelve stars.
// The moon waxes and reddens from the first Night to the last, and one more star is lit for each.

const STARS = 12;
const MOON = 10;
const RING = 19;

const MOON_COLOURS = ["#f6ecd6", "#ffdf9a", "#ffab66", "#ff6a55"];

/** SVG path data, within 24 units of the centre. */
export interface NightSign {
  readonly colour: string;
  readonly disc: string;
  /** The part of the disc that shines. */
  readonly moon: string;
  readonly litStars: string;
  readonly darkStars: string;
}

/** From 0 on the first Night to 1 on the last. */
export function depthOf(night: number): number {
  return Math.min(1, (night - 1) / (STARS - 1));
}

/** `edge` is where the shadow's edge crosses the middle: 1 is a new moon, and -1 a full one. */
function moonAt(edge: number): string {
  const sweep = edge > 0 ? 0 : 1;
  const width = Math.abs(edge) * MOON;
  return `M0 ${-MOON}a${MOON} ${MOON} 0 0 1 0 ${2 * MOON}a${width} ${MOON} 0 0 ${sweep} 0 ${-2 * MOON}z`;
}

/** The stars stand like a clock's hours. */
function starAt(hour: number, size: number): string {
  const angle = (hour / STARS) * 2 * Math.PI;
  const [x, y] = [RING * Math.sin(angle), -RING * Math.cos(angle)];
  const bend = `Q${x} ${y}`;
  return `M${x} ${y - size}${bend} ${x + size} ${y}${bend} ${x} ${y + size}${bend} ${x - size} ${y}${bend} ${x} ${y - size}z`;
}

export function signOfNight(night: number): NightSign {
  const hours = Array.from({ length: STARS }, (_, index) => index + 1);
  const depth = depthOf(night);
  return {
    colour: MOON_COLOURS[Math.round(depth * (MOON_COLOURS.length - 1))] ?? "",
    disc: moonAt(-1),
    moon: moonAt(0.6 - 1.6 * depth),
    litStars: hours.map((hour) => (hour <= night ? starAt(hour, 4.6) : "")).join(""),
    darkStars: hours.map((hour) => (hour > night ? starAt(hour, 2.2) : "")).join(""),
  };
}

/** `#rrggbb` as a tint. */
export function tintOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

/** A tint as a colour for a 2D canvas. */
export function cssOf(tint: number, alpha = 1): string {
  return `rgba(${tint >> 16},${(tint >> 8) & 255},${tint & 255},${alpha})`;
}

function channel(from: number, to: number, share: number, shift: number): number {
  const start = (from >> shift) & 255;
  return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
}

export function mix(from: number, to: number, share: number): number {
  if (share === 0) return from;
  return channel(from, to, share, 16) | channel(from, to, share, 8) | channel(from, to, share, 0);
}

/** A run of words, or a figure that was one thing and will be another. */
export type Piece = string | { readonly from: string; readonly to: string };

/** With its sign, the separators of either language, and any percent sign. */
const FIGURE = /([+−×]?\d+(?:[.,\u00a0\u202f]\d+)*(?:\s?%)?)/;

/** The new sentence, with each figure that differs from the old one's marked. Whole, if their figures don't pair up. */
export function changesIn(before: string, after: string): Piece[] {
  const [old, pieces] = [before.split(FIGURE), after.split(FIGURE)];
  if (old.length !== pieces.length) return [after];
  return pieces.map((to, index) => {
    const from = old[index] ?? to;
    return index % 2 === 1 && from !== to ? { from, to } : to;
  });
}

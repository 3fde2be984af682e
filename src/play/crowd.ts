/** In pixels. Under this, three full plates can't stand side by side. */
const NARROW = 340;

/** Whether foes get the small plates, which the stage leaves less room for. `width` is the open sky's. */
export function isCrowd(foes: number, width: number): boolean {
  return foes > (width < NARROW ? 2 : 3);
}

/**
 * Left edges for boxes of one width, each as near as it can be to centred on its place in `centres`
 * (in rising order), with none overlapping another or leaving `0..room`.
 */
export function spread(centres: readonly number[], width: number, room: number): number[] {
  // Boxes that would collide are pooled into a run, which is centred on its members' wishes.
  const runs: { size: number; wished: number }[] = [];
  const leftOf = ({ size, wished }: (typeof runs)[number]): number =>
    Math.max(0, Math.min(wished / size - (size * width) / 2, room - size * width));
  for (const centre of centres) {
    let run = { size: 1, wished: centre };
    for (
      let last;
      (last = runs.at(-1)) && leftOf(last) + last.size * width > leftOf(run);
      runs.pop()
    ) {
      run = { size: last.size + run.size, wished: last.wished + run.wished };
    }
    runs.push(run);
  }
  return runs.flatMap((run) =>
    Array.from({ length: run.size }, (_, index) => leftOf(run) + index * width),
  );
}

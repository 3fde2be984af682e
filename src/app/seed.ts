/** A seed for anything that is left to chance. `?seed=` fixes it, so that a game can be played again. */
export function newSeed(): string {
  return new URLSearchParams(location.search).get("seed") ?? Math.random().toString(36).slice(2);
}

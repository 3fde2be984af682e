const KEY = "wardenroad-visited";

/**
 * Notes this visit, and says whether it seems to be the first. Unlike the database it answers at
 * once, but it is only a guess: `localStorage` can be cleared while saves remain.
 */
export function noteVisit(): "first" | "later" {
  try {
    if (localStorage.getItem(KEY)) return "later";
    localStorage.setItem(KEY, "yes");
    return "first";
  } catch {
    return "later";
  }
}

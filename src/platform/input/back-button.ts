/**
 * Makes the browser's and Android's Back an input. While `wanted`, the page stands on a second
 * history entry, so that Back falls to the first and not out of the game.
 * Call the function that it gives whenever `wanted` may have changed.
 */
export function catchBack(wanted: () => boolean, onBack: () => void): () => void {
  let returning = false;

  addEventListener("popstate", ({ state }) => {
    returning = false;
    if (state !== "floor") return;
    if (!wanted()) return history.back();
    // An entry pushed without a tap is skipped by Chrome's Back, so the old one is used again.
    returning = true;
    history.forward();
    onBack();
  });

  return () => {
    if (returning || history.state === "step" || !wanted()) return;
    history.replaceState("floor", "");
    history.pushState("step", "");
  };
}

/**
 * Makes the browser's and Android's Back an input. While `wanted`, an extra history entry is kept on
 * top of the page's own, so that Back only pops that entry and doesn't leave the game.
 * Call the returned function whenever `wanted` may have changed.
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

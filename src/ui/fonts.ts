import sans from "@fontsource/alegreya-sans/files/alegreya-sans-latin-500-normal.woff2";
import display from "@fontsource/young-serif/files/young-serif-latin-400-normal.woff2";

/** Called once the first screen takes input, so that no font stands in its way. */
export function loadFonts(): void {
  document.fonts.add(new FontFace("Young Serif", `url(${display})`, { display: "swap" }));
  document.fonts.add(
    new FontFace("Alegreya Sans", `url(${sans})`, { display: "swap", weight: "500" }),
  );
}

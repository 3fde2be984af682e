import type { ReadableSettings } from "../settings/settings.ts";

/** Sets the text size and the amount of motion on the page, from which every screen inherits them. */
export function applyDisplaySettings(settings: ReadableSettings): void {
  const { style } = document.documentElement;
  // Past 1600 by 1000 pixels, the controls grow with the window as the stage does.
  style.fontSize = `calc(clamp(100%, min(1vw, 1.6vh), 150%) * ${settings.values.value.textSize / 100})`;
  style.setProperty("--motion", settings.reducedMotion.value ? "0" : "1");
}

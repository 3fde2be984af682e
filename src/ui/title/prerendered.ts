/** The id of the element whose shadow root holds the title that the build rendered into the page. */
export const PRERENDERED_TITLE = "prerendered-title";

/** That shadow root, on the game's page until the live title takes over. */
export function prerenderedTitle(): ShadowRoot | null {
  return document.getElementById(PRERENDERED_TITLE)?.shadowRoot ?? null;
}

export function choicesOf(title: ShadowRoot): HTMLButtonElement[] {
  return [...title.querySelectorAll<HTMLButtonElement>(".choice")];
}

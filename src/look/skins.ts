/** Skins change how the hero is drawn, and nothing else. `beta`, the demo's prize, is the holo-film. */
export const SKINS = ["beta", "wireframe", "glitch", "void-chrome"] as const;

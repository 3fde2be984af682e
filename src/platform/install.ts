import { signal } from "@preact/signals-core";
import type { InstallRoute } from "./types.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Checks both `navigator.standalone` and the display mode, because on iOS they can disagree. */
export function isInstalled(): boolean {
  const standalone = "standalone" in navigator && navigator.standalone === true;
  return standalone || matchMedia("(display-mode: standalone)").matches;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/** In an installed iPhone app a height of 100% can stop about 60 pt short of the screen, and 100vh fills it. */
export function fillInstalledScreen(): void {
  if (isIos() && isInstalled())
    document.documentElement.style.setProperty("--page-height", "100vh");
}

function isInsideAnotherApp(): boolean {
  const agent = navigator.userAgent;
  const named = /FBA[NV]|Instagram|Snapchat|TikTok|musical_ly|Line\/|MicroMessenger|; wv\)/.test(
    agent,
  );
  return named || (isIos() && !agent.includes("Safari"));
}

function routeWithoutPrompt(): InstallRoute {
  if (isInstalled() || location.protocol === "file:") return null;
  if (isInsideAnotherApp()) return "otherApp";
  return isIos() ? "ios" : "menu";
}

/** Made at start-up, since the browser offers its prompt early and only once. */
export class Installer {
  readonly route = signal(routeWithoutPrompt());
  #offer: InstallPrompt | undefined;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#offer = event as InstallPrompt;
      this.route.value = "prompt";
    });
    addEventListener("appinstalled", () => (this.route.value = null));
  }

  /** A prompt can be shown once. After that the browser's menu is the way. */
  async prompt(): Promise<void> {
    const offer = this.#offer;
    this.#offer = undefined;
    await offer?.prompt();
    this.route.value &&= routeWithoutPrompt();
  }
}

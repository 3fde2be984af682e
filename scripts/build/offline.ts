import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { VERSION } from "./version.ts";

/** What the service worker stores. Previews, launch images and screenshots are left out. */
const PRECACHED = ["**/*.{html,js,woff2}", "manifest.webmanifest", "icons/icon.svg"];

export function offline(): Plugin[] {
  return VitePWA({
    manifest: false,
    injectRegister: false,
    workbox: {
      globPatterns: PRECACHED,
      // Its revision is the version itself, so a release always makes a new worker.
      additionalManifestEntries: [{ url: "version.json", revision: VERSION }],
      clientsClaim: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          // Offline there is no host to add the slash.
          urlPattern: ({ request, url }) =>
            request.mode === "navigate" && /\/(demo|daily)$/.test(url.pathname),
          handler: ({ url }) =>
            Promise.resolve(Response.redirect(`${url.origin}${url.pathname}/${url.search}`)),
        },
      ],
    },
  });
}

import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { VERSION } from "./version.ts";

/**
 * The service worker's copy of each page. The game's `index.html` has the first script inside it,
 * and this has not, so that the script is stored once for all the pages.
 */
export const STORED_PAGE = "stored.html";

/** What the service worker stores. Previews, launch images and screenshots are left out. */
const PRECACHED = [
  "**/*.{js,woff2}",
  `**/${STORED_PAGE}`,
  "manifest.webmanifest",
  "icons/icon.svg",
];

export function offline(): Plugin[] {
  return VitePWA({
    manifest: false,
    injectRegister: false,
    workbox: {
      globPatterns: PRECACHED,
      // Its revision is the version itself, so a release always makes a new worker.
      additionalManifestEntries: [{ url: "version.json", revision: VERSION }],
      directoryIndex: STORED_PAGE,
      clientsClaim: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          // Offline there is no host to add the slash, or to know a page by its file's name.
          urlPattern: ({ request, url }) =>
            request.mode === "navigate" && /\/(demo|daily|index\.html)$/.test(url.pathname),
          handler: ({ url }) => {
            const folder = url.pathname.replace(/\/index\.html$/, "");
            return Promise.resolve(Response.redirect(`${url.origin}${folder}/${url.search}`));
          },
        },
      ],
    },
  });
}

// The service worker. scripts/build/offline.ts builds it, and writes in its list of files.
import { cacheNames, clientsClaim, copyResponse } from "workbox-core";
import { getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

export interface StoredFile {
  readonly url: string;
  /** Null for a file whose name changes with its contents. */
  readonly revision: string | null;
  /** The hash of its contents, as Subresource Integrity writes it. */
  readonly hash: string;
}

export type WorkerMessage = { readonly type: "SKIP_WAITING" | "REPAIR" };

/** TypeScript's types for workers can't be loaded beside those for pages. */
declare const self: {
  readonly __WB_MANIFEST: StoredFile[];
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "message",
    listener: (event: MessageEvent<WorkerMessage> & { waitUntil(work: unknown): void }) => void,
  ): void;
};

const FILES = self.__WB_MANIFEST;

/** Stores again any file that has gone from the cache, and says whether all are now there. */
async function repair(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const results = await Promise.allSettled(
    FILES.map(async ({ url, hash }) => {
      const key = getCacheKeyForURL(url) ?? url;
      if (await cache.match(key)) return;
      // The host may have moved on to another version, whose files must not be mixed with these.
      const response = await fetch(url, { integrity: hash, cache: "no-cache" });
      // A browser refuses to open a page from a response that was redirected.
      await cache.put(key, response.redirected ? await copyResponse(response) : response);
    }),
  );
  return results.every(({ status }) => status === "fulfilled");
}

// Offline there is no host to add a folder's slash.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && !!getCacheKeyForURL(`${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data.type === "SKIP_WAITING") void self.skipWaiting();
  if (event.data.type === "REPAIR")
    event.waitUntil(
      repair()
        .catch(() => false)
        .then((whole) => event.ports[0]?.postMessage(whole)),
    );
});

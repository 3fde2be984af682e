// The service worker. scripts/build/offline.ts builds it, and writes in its list of files.
import { cacheNames, clientsClaim, copyResponse } from "workbox-core";
import { getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { type Language, languageOfFile } from "../settings/languages.ts";

export interface StoredFile {
  readonly url: string;
  /** Null for a file whose name changes with its contents. */
  readonly revision: string | null;
  /** The hash of its contents, as Subresource Integrity writes it. */
  readonly hash: string;
}

export type WorkerMessage =
  | { readonly type: "SKIP_WAITING" }
  | { readonly type: "REPAIR"; readonly language: Language };

interface Extendable {
  waitUntil(work: unknown): void;
}

/** TypeScript's types for workers can't be loaded beside those for pages. */
declare const self: {
  readonly __WB_MANIFEST: StoredFile[];
  readonly registration: { readonly scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(
    type: "message",
    listener: (event: MessageEvent<WorkerMessage> & Extendable) => void,
  ): void;
};

const FILES = self.__WB_MANIFEST;
const SITE = self.registration.scope;
const COMMON = FILES.filter(({ url }) => !languageOfFile(url));
/** The words and fonts of the language in use. Workbox would empty its own cache of what it wasn't given. */
const LANGUAGE_CACHE = `language-${SITE}`;

async function pathsIn(cache: string): Promise<string[]> {
  const requests = await (await caches.open(cache)).keys();
  return requests.map(({ url }) => url.slice(SITE.length));
}

async function store(cacheName: string, files: readonly StoredFile[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    files.map(async ({ url, hash }) => {
      const key = getCacheKeyForURL(url) ?? url;
      if (await cache.match(key)) return;
      // The host may have moved on to another version, whose files must not be mixed with these.
      const response = await fetch(url, { integrity: hash, cache: "no-cache" });
      // A browser refuses to open a page from a response that was redirected.
      await cache.put(key, response.redirected ? await copyResponse(response) : response);
    }),
  );
}

function storeLanguages(languages: readonly (Language | undefined)[]): Promise<void> {
  const files = FILES.filter(({ url }) => languages.includes(languageOfFile(url)));
  return store(
    LANGUAGE_CACHE,
    files.filter((file) => !COMMON.includes(file)),
  );
}

async function dropLanguageFiles(isUnwanted: (path: string) => boolean): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  const paths = await pathsIn(LANGUAGE_CACHE);
  await Promise.all(paths.filter(isUnwanted).map((path) => cache.delete(path)));
}

/** A new version stores the languages that the last one held, so that it can be opened offline. */
async function inheritLanguages(): Promise<void> {
  const held = await Promise.all([cacheNames.precache, LANGUAGE_CACHE].map(pathsIn));
  await storeLanguages(held.flat().map(languageOfFile));
}

/** Stores whatever is missing to play in this language, and only then lets go of any other. */
async function repair(language: Language): Promise<void> {
  await Promise.all([store(cacheNames.precache, COMMON), storeLanguages([language])]);
  await dropLanguageFiles((path) => languageOfFile(path) !== language);
}

// Offline there is no host to add a folder's slash.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && !!getCacheKeyForURL(`${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
registerRoute(
  ({ url }) => !!languageOfFile(url.href.slice(SITE.length)),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: LANGUAGE_CACHE, ignoreVary: true })) ??
    fetch(request),
);
precacheAndRoute(COMMON, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

self.addEventListener("install", (event) => event.waitUntil(inheritLanguages()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropLanguageFiles((path) => !FILES.some(({ url }) => url === path))),
);
self.addEventListener("message", (event) => {
  if (event.data.type === "SKIP_WAITING") return void self.skipWaiting();
  const answer = (whole: boolean) => (): void => event.ports[0]?.postMessage(whole);
  event.waitUntil(repair(event.data.language).then(answer(true), answer(false)));
});

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import type { StoredFile } from "../../src/platform/sw.ts";
import { VERSION } from "./version.ts";

/** What is kept for offline play. Previews, launch images and screenshots are left out. */
const STORED = /\.(html|js|json|webmanifest|woff2)$|^icons\/icon\.svg$/;

/** Pixi's events, filters and accessibility. It is started with `skipExtensionImports`, and never asks for them. */
const NEVER_FETCHED = /^assets\/(browserAll|webworkerAll|init)-/;

function isStored(file: string): boolean {
  return STORED.test(file) && !NEVER_FETCHED.test(file);
}

/** The service worker, and every file that it stores in one language or another. */
export function precachedFiles(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map(normalizePath);
  return files.filter(isStored);
}

function describe(folder: string, { url, revision }: Omit<StoredFile, "hash">): StoredFile {
  const hash = createHash("sha256").update(readFileSync(join(folder, url)));
  return {
    url,
    // This writes the version into the worker, which therefore changes at every release.
    revision: url === "version.json" ? VERSION : revision,
    hash: `sha256-${hash.digest("base64")}`,
  };
}

/** Builds `sw.js` from src/platform/sw.ts, with the list of files to store. */
export function offline(): Plugin[] {
  let folder = "";
  return VitePWA({
    integration: { configureOptions: ({ build }) => void (folder = build.outDir) },
    manifest: false,
    injectRegister: false,
    strategies: "injectManifest",
    srcDir: "src/platform",
    filename: "sw.ts",
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      manifestTransforms: [
        (files) => ({
          manifest: files
            .filter(({ url }) => isStored(url))
            .map((file) => ({ ...describe(folder, file), size: file.size })),
        }),
      ],
    },
  });
}

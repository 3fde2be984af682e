import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { build, type Rolldown, runnerImport } from "vite";
import { TEMPLATES } from "../../src/boot/templates.ts";
import { type Language, LANGUAGES } from "../../src/settings/languages.ts";
import { DEFINED } from "./defined.ts";
import type { Page } from "./pages.ts";
import { words } from "./words.ts";

/** What is the same on every page, and in development and production. */
export interface Parts {
  /** The code of `src/boot/boot.ts`, with its imports. */
  readonly boot: string;
  readonly title: string;
}

/** The tags that differ from one page, or one kind of build, to the next. */
export interface Tags {
  readonly head: string;
  /** The app's script, what it preloads, and the fonts. */
  readonly app: string;
  words(language: Language): string;
}

async function bundleBoot(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define: DEFINED,
    plugins: [words()],
    build: {
      target: "es2022",
      write: false,
      lib: { entry: "src/boot/boot.ts", formats: ["iife"], name: "boot" },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

export async function makeParts(): Promise<Parts> {
  const { module } = await runnerImport<typeof import("./prerender.ts")>(
    "./scripts/build/prerender.ts",
    { define: DEFINED },
  );
  return { boot: await bundleBoot(), title: module.titleMarkup() };
}

/** Makes code safe to put between `<script>` and `</script>`. */
export function escapeScript(code: string): string {
  return code.replaceAll(/<(?=\/script|!--)/gi, "\\x3c");
}

function withStylesMinified(html: string): string {
  // The oldest browsers that the game runs in. Without them, newer syntax would be written.
  const targets = { ios_saf: 16 << 16, chrome: 111 << 16, firefox: 123 << 16 };
  return html.replaceAll(/(?<=<style>)[^]*?(?=<\/style>)/g, (css) =>
    String(transform({ filename: "page.css", code: Buffer.from(css), minify: true, targets }).code),
  );
}

/** Fills in `index.html` for one page. */
export function fillPage(template: string, page: Page, parts: Parts, tags: Tags): string {
  const body = [
    page.opensOn === "title" ? parts.title : "",
    page.opensOn === "countdown" ? readFileSync("src/ui/demo/countdown.html", "utf8") : "",
    page.opensOn === "looming" ? readFileSync("src/ui/duel/looming.html", "utf8") : "",
    `<template id="${TEMPLATES.app}">${tags.app}</template>`,
    ...LANGUAGES.map((it) => `<template id="${TEMPLATES.words(it)}">${tags.words(it)}</template>`),
  ];
  const boot = `<script>${escapeScript(parts.boot)}</script>`;
  return withStylesMinified(template)
    .replace("<html", `<html data-page="${page.name}"`)
    .replace("</head>", (end) => tags.head + end)
    .replace("</body>", (end) => withStylesMinified(body.join("")) + boot + end);
}

/** Allows this site's own files and the page's own inline blocks, and nothing else. */
export function withPolicy(html: string, moreSources = ""): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))]
      .flatMap(([, body]) =>
        body ? ` 'sha256-${createHash("sha256").update(body).digest("base64")}'` : [],
      )
      .join("");
  const policy = [
    `default-src 'self'${moreSources}`,
    `script-src 'self'${hashes("script")}`,
    `style-src 'self'${hashes("style")}`,
    // Lit's `styleMap` writes its first values as an attribute.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return html.replace(
    /<meta charset[^>]*>/,
    (tag) => `${tag}<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";
import { filesOf } from "./chunks.ts";
import { SITE_URL } from "./defined.ts";
import { withFirstScriptInside } from "./first-script.ts";
import { LAUNCH_SCREENS, launchImage } from "./launch-screens.ts";
import { STORED_PAGE } from "./offline.ts";
import { VERSION } from "./version.ts";

export interface Page {
  readonly name: string;
  /** From the site's root, with its slash. */
  readonly folder: string;
  readonly title: string;
  readonly description: string;
  /** The chunks that it asks for at once, beside the first. */
  readonly chunks: readonly string[];
}

export const PAGES: readonly Page[] = [
  {
    name: "game",
    folder: "",
    chunks: [],
    title: "Wardenroad",
    description: "An endless-road RPG. Every road has a keeper. Keep your lantern lit.",
  },
  {
    name: "demo",
    folder: "demo/",
    chunks: ["stage"],
    title: "Wardenroad: can you get past the Warden?",
    description: "Two minutes, one thumb, nothing to install. Parry as the ring closes.",
  },
  {
    name: "daily",
    folder: "daily/",
    chunks: ["menus"],
    title: "Wardenroad: race me on the Daily Road",
    description:
      "One road a day, the same for everyone. Follow a friend's ghost lantern, and outrun it.",
  },
];

function previewTags({ name, folder, title, description }: Page): string {
  const graph = {
    type: "website",
    site_name: "Wardenroad",
    title,
    description,
    url: new URL(folder, SITE_URL).href,
    image: new URL(`previews/${name}.jpg`, SITE_URL).href,
    "image:width": 1200,
    "image:height": 630,
  };
  return [
    `<meta name="description" content="${description}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(graph).map(
      ([key, value]) => `<meta property="og:${key}" content="${value}">`,
    ),
  ].join("");
}

function installTags(): string {
  const launchTags = LAUNCH_SCREENS.map((screen) => {
    const [width, height, ratio] = screen;
    const media = `(device-width:${width}px) and (device-height:${height}px) and (-webkit-device-pixel-ratio:${ratio}) and (orientation:portrait)`;
    return `<link rel="apple-touch-startup-image" media="${media}" href="./${launchImage(screen)}">`;
  });
  return [
    `<link rel="manifest" href="./manifest.webmanifest">`,
    `<link rel="icon" href="./icons/icon.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="./icons/apple.png">`,
    ...launchTags,
  ].join("");
}

/** Some hosts serve `/demo` without sending the browser to `/demo/`, and every relative address would then be wrong. */
const ADD_SLASH = `<script>/\\/(index\\.html)?$/.test(location.pathname)||location.replace(location.pathname+"/"+location.search+location.hash)</script>`;

/** Allows this site's own files and the page's own inline blocks, and nothing else. */
export function withPolicy(html: string, more = ""): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))]
      .flatMap(([, body]) =>
        body ? ` 'sha256-${createHash("sha256").update(body).digest("base64")}'` : [],
      )
      .join("");
  const policy = [
    `default-src 'self'${more}`,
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

export function squeeze(html: string): string {
  return html.replaceAll(/\n\s*/g, "");
}

function render(template: string, page: Page, bundle: Rolldown.OutputBundle): string {
  const early = filesOf(bundle, page.chunks).filter((file) => !template.includes(file));
  const preloads = early.map((file) => `<link rel="modulepreload" href="./${file}">`).join("");
  const opening = page.name === "demo" ? readFileSync("src/ui/demo/countdown.html", "utf8") : "";
  const html = squeeze(template)
    .replace('<html lang="en"', `$& data-page="${page.name}"`)
    .replace("<title>", `${page.folder && ADD_SLASH}$&`)
    .replace("</head>", `${preloads}${previewTags(page)}${installTags()}$&`)
    .replace("<noscript>", `${squeeze(opening)}$&`);
  return page.folder ? html.replaceAll('="./', '="../') : html;
}

/** Makes every page from `index.html`, and adds the files that describe the site. */
export function pages(): Plugin {
  return {
    name: "wardenroad:pages",
    enforce: "post",
    generateBundle: {
      // After Vite has written the lists of chunks to preload into the first script.
      order: "post",
      handler(_options, bundle) {
        const built = bundle["index.html"];
        if (built?.type !== "asset") throw new Error("The build made no index.html.");
        const template = String(built.source);
        const emit = (fileName: string, source: string): string =>
          this.emitFile({ type: "asset", fileName, source });
        for (const page of PAGES) {
          const html = render(template, page, bundle);
          emit(page.folder + STORED_PAGE, withPolicy(html));
          if (page.folder) emit(`${page.folder}index.html`, withPolicy(html));
          // The title is spared a round trip. The other pages need further chunks in any case.
          else built.source = withPolicy(withFirstScriptInside(html, bundle));
        }
        emit(
          "manifest.webmanifest",
          JSON.stringify(JSON.parse(readFileSync("manifest.webmanifest", "utf8"))),
        );
        emit("version.json", JSON.stringify({ version: VERSION }));
      },
    },
  };
}

import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";

interface Face {
  /** The family and weight by which styles ask for it. */
  readonly family: string;
  readonly weight: number;
  /** Its package in `@fontsource`, and its file there. */
  readonly source: string;
  readonly cut: string;
  /** For a face that only one language fetches: that language, and the letters that it is for. */
  readonly only?: { readonly language: string; readonly range: string };
}

const CYRILLIC = { language: "ru", range: "U+400-45F" };

// Chinese and Japanese use the system's faces, since even a subset would outweigh the demo.
const FACES: readonly Face[] = [
  { family: "Young Serif", weight: 400, source: "young-serif", cut: "latin-400" },
  { family: "Alegreya Sans", weight: 500, source: "alegreya-sans", cut: "latin-500" },
  // Young Serif has no Cyrillic, and this weight of Alegreya is nearest to it in colour.
  { family: "Young Serif", weight: 400, source: "alegreya", cut: "cyrillic-700", only: CYRILLIC },
  {
    family: "Alegreya Sans",
    weight: 500,
    source: "alegreya-sans",
    cut: "cyrillic-500",
    only: CYRILLIC,
  },
];

/** Printable ASCII, what `Intl` puts in numbers and lists, and every letter that any language uses. */
function charactersInUse(): string {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const files = readdirSync("src/text", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ftl"),
  );
  return `${ascii}\u00a0\u202f×·−…û${files.map((file) => readFileSync(`src/text/${file}`, "utf8")).join("")}`;
}

function fileOf(font: string, path: string): Buffer {
  return readFileSync(new URL(import.meta.resolve(`@fontsource/${font}/${path}`)));
}

export interface Font extends Face {
  /** What its file is called, by which the service worker tells whose it is. */
  readonly name: string;
  readonly woff2: Buffer;
}

/** Each font, cut down to the characters and features that the game uses. */
export function subsetFonts(): Promise<Font[]> {
  const characters = charactersInUse();
  return Promise.all(
    FACES.map(async (font) => {
      const whole = fileOf(font.source, `files/${font.source}-${font.cut}-normal.woff2`);
      const woff2 = await subsetFont(whole, characters, {
        targetFormat: "woff2",
        keepFeatures: ["kern", "lnum", "tnum"],
        noHinting: true,
      });
      const name = font.only ? `${font.only.language}-${font.source}` : font.source;
      return { ...font, name, woff2 };
    }),
  );
}

function dataUrl({ woff2 }: Font): string {
  return `data:font/woff2;base64,${woff2.toString("base64")}`;
}

/** The `<style>` that declares the fonts. Without `urlOf`, it holds them too. */
export function fontTag(fonts: readonly Font[], urlOf = dataUrl): string {
  const faces = fonts.map((font) => {
    const range = font.only ? `;unicode-range:${font.only.range}` : "";
    return `@font-face{font-family:"${font.family}";font-weight:${font.weight};font-display:swap;src:url(${urlOf(font)})${range}}`;
  });
  return `<style>${faces.join("")}</style>`;
}

/** Vite lists the licences of what the scripts import. These are the fonts', in the same form. */
export function fontLicences(): string {
  return Array.from(new Set(FACES.map(({ source }) => source)), (font) => {
    const { name, version, license } = JSON.parse(String(fileOf(font, "package.json")));
    return `\n## ${name} - ${version} (${license})\n\n${String(fileOf(font, "LICENSE"))}`;
  }).join("");
}

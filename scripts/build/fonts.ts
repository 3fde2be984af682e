import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";

const FONTS = [
  { family: "Young Serif", name: "young-serif", weight: 400 },
  { family: "Alegreya Sans", name: "alegreya-sans", weight: 500 },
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

export interface Font {
  readonly family: string;
  readonly name: string;
  readonly weight: number;
  readonly woff2: Buffer;
}

/** Each font, cut down to the characters and features that the game uses. */
export function subsetFonts(): Promise<Font[]> {
  const characters = charactersInUse();
  return Promise.all(
    FONTS.map(async (font) => {
      const whole = fileOf(font.name, `files/${font.name}-latin-${font.weight}-normal.woff2`);
      const woff2 = await subsetFont(whole, characters, {
        targetFormat: "woff2",
        keepFeatures: ["kern", "lnum", "tnum"],
        noHinting: true,
      });
      return { ...font, woff2 };
    }),
  );
}

function dataUrl({ woff2 }: Font): string {
  return `data:font/woff2;base64,${woff2.toString("base64")}`;
}

/** The `<style>` that declares the fonts. Without `urlOf`, it holds them too. */
export function fontTag(fonts: readonly Font[], urlOf = dataUrl): string {
  const faces = fonts.map(
    (font) =>
      `@font-face{font-family:"${font.family}";font-weight:${font.weight};font-display:swap;src:url(${urlOf(font)})}`,
  );
  return `<style>${faces.join("")}</style>`;
}

/** Vite lists the licences of what the scripts import. These are the fonts', in the same form. */
export function fontLicences(): string {
  return FONTS.map((font) => {
    const { name, version, license } = JSON.parse(String(fileOf(font.name, "package.json")));
    return `\n## ${name} - ${version} (${license})\n\n${String(fileOf(font.name, "LICENSE"))}`;
  }).join("");
}

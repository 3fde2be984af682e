import type { Plugin } from "vite";

const STYLES = /\bcss`[^`]*`/g;

function squeezeStyles(template: string): string {
  return template
    .replaceAll(/\/\*[^]*?\*\//g, "")
    .replaceAll(/\s+/g, " ")
    .replaceAll(/ (?={)|(?<=[{;:,]) | ?;? (?=})/g, "")
    .replaceAll(/(?<=[^$]{[^{}]*}) /g, "");
}

/** Takes the layout out of Lit templates and Fluent files, which the minifier sees only as strings. */
export function squeezeTemplates(): Plugin {
  return {
    name: "wardenroad:squeeze",
    apply: "build",
    enforce: "pre",
    transform(code, id) {
      if (id.endsWith(".ftl?raw"))
        return code.replaceAll(/\\n(#.*?\\n|\\n)+/g, "\\n").replaceAll(/\\n +/g, "\\n ");
      if (!/\/src\/ui\/.*\.ts$/.test(id)) return null;
      // Indentation means nothing in TypeScript or in HTML, and a line break stands in for a space.
      return code.replaceAll(STYLES, squeezeStyles).replaceAll(/\n\s+/g, "\n");
    },
  };
}

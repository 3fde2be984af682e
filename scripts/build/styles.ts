import { transformSync } from "esbuild";
import { type ESTree, parseSync, type Plugin, Visitor } from "vite";

/** Those with a substitution are left out, since their parts are not CSS on their own. */
function cssTemplates(file: string, code: string): ESTree.TemplateLiteral[] {
  const found: ESTree.TemplateLiteral[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === "Identifier" && tag.name === "css" && quasi.expressions.length === 0)
        found.push(quasi);
    },
  }).visit(parseSync(file, code).program);
  return found;
}

function asTemplate(text: string): string {
  return `\`${text.replaceAll(/[\\`$]/g, "\\$&")}\``;
}

/**
 * Takes the comments and spaces out of a module's `css` templates. Lightning CSS would also merge and
 * reorder declarations, and a screen could then look different from how it does in development.
 */
export function withCssMinified(file: string, code: string): string {
  return cssTemplates(file, code).reduceRight((rest, { start, end, quasis }) => {
    const css = quasis[0]?.value.cooked ?? "";
    const minified = transformSync(css, { loader: "css", minifyWhitespace: true, charset: "utf8" });
    // Declarations that are meant for another template are not a style sheet.
    if (minified.warnings.length > 0) return rest;
    return rest.slice(0, start) + asTemplate(minified.code.trim()) + rest.slice(end);
  }, code);
}

/** Minifies the styles of Lit's components, which to the bundler are only strings. */
export function styles(): Plugin {
  return {
    name: "wardenroad:styles",
    apply: "build",
    transform: {
      filter: { id: "**/src/ui/**/*.ts", code: "css`" },
      handler: (code, id) => ({ code: withCssMinified(id, code), map: null }),
    },
  };
}

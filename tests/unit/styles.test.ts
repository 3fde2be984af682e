import { expect, test } from "vitest";
import { withCssMinified } from "../../scripts/build/styles.ts";

const minified = (code) => withCssMinified("part.ts", code);

test("styles lose their comments and spaces, and keep their order and their escapes", () => {
  const written = `const a = "é", b = css\`
    /* Why. */
    p :hover {
      font: 1rem serif;
      font-variant-numeric: lining-nums;
      content: "a  \\\\"b";
    }
  \`, c = css\` i { top: 0; } \`;`;
  expect(minified(written)).toBe(
    'const a = "é", b = css`p :hover{font:1rem serif;font-variant-numeric:lining-nums;content:\'a  "b\'}`, c = css`i{top:0}`;',
  );
});

test("markup, and styles that are not a whole sheet, are left as they are written", () => {
  const written =
    "const a = html`<p>  </p>`, b = css`p {  ${more} }`, more = css` top: 0; left: 0; `;";
  expect(minified(written)).toBe(written);
});

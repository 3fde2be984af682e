import { readdirSync, readFileSync } from "node:fs";
import compat from "browser-compat-data/forLegacyNode";
import { expect, test } from "vitest";

// Checks the source against MDN's data for the browsers that the README names. The language's own
// built-ins are held to ES2023 by tsconfig.json, and its syntax by the build's target.

const { api, css } = compat;

const [, safari, chrome, firefox] = /Safari ([\d.]+), Chrome (\d+) or Firefox (\d+)/.exec(
  readFileSync("README.md", "utf8"),
);
const OLDEST = { safari_ios: safari, chrome_android: chrome, firefox };

/** Features that the game does without where they are missing. */
const OPTIONAL = [
  "word-break: auto-phrase",
  // Polish, or of no use in the browsers that lack them.
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "cursor: default",
  "cursor: pointer",
  "forced-color-adjust",
  "overflow-anchor",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  // Looked for before they are used.
  "canShare",
  "checkVisibility",
  "wakeLock",
];

const source = [
  "index.html",
  ...readdirSync("src", { recursive: true, encoding: "utf8" }).map((it) => `src/${it}`),
]
  .filter((file) => /\.(ts|html)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

function worksEverywhere(feature, prefix) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        (it) =>
          (it.prefix ?? prefix) === prefix &&
          !it.flags &&
          !it.alternative_name &&
          Number.parseFloat(String(it.version_added).replace("≤", "")) <= Number(oldest) &&
          !(Number(it.version_removed) <= Number(oldest)),
      ),
  );
}

const childrenOf = (parent) => Object.entries(parent).filter(([, it]) => it.__compat);
const lacking = (group) => childrenOf(group).filter(([, it]) => !worksEverywhere(it));

function cssLacking(text) {
  const styles = [...text.matchAll(/css`(.*?)`|<style>(.*?)<\/style>/gs)]
    .map(([all]) => all)
    .join();
  const uses = (pattern) => new RegExp(pattern).test(styles);
  const rules = styles.split("}");
  const named = (group, pattern) =>
    lacking(group).flatMap(([name]) => (uses(pattern(name)) ? name : []));
  const properties = lacking(css.properties).filter(([name, feature]) =>
    rules.some(
      (rule) =>
        new RegExp(`[\\s{;]${name}: `).test(rule) &&
        !(rule.includes(`-webkit-${name}: `) && worksEverywhere(feature, "-webkit-")),
    ),
  );
  const values = childrenOf(css.properties)
    .filter(([name, it]) => worksEverywhere(it) && styles.includes(`${name}: `))
    .flatMap(([name, it]) =>
      named(it, (value) => `\\s${name}: ([^;]* )?${value}[ ;(]`).map(
        (value) => `${name}: ${value}`,
      ),
    );
  return [
    ...properties.map(([name]) => name),
    ...values,
    ...named(css.selectors, (name) => `\\S:${name}[\\s(,:)]`).map((name) => `:${name}`),
    ...named(css["at-rules"], (name) => `@${name}[\\s{]`).map((name) => `@${name}`),
    ...named({ ...css.types, ...css.types.color }, (name) => `[\\s(]${name}\\(`),
  ];
}

/**
 * Matching is by name. A method or property counts only if it has several words, and no interface
 * has one of that name that works everywhere.
 */
function apisLacking(text) {
  const used = (pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));
  const globals = used(/\b(\w+)(?:\(|\.\w)/g);
  const statics = used(/\b([A-Z]\w+\.\w+)/g);
  const members = used(/\.([a-z]+[A-Z]\w*)/g);
  const all = childrenOf(api)
    .filter(([, it]) => worksEverywhere(it))
    .flatMap(([owner, it]) =>
      childrenOf(it).map(([name, member]) => ({
        name: name.replace(/(.*)_static/, `${owner}.$1`),
        works: worksEverywhere(member),
      })),
    );
  const working = new Set(all.filter((it) => it.works).map((it) => it.name));
  const declared = used(/(?:readonly|function|class|interface|type|const|get) #?(\w+)/g);
  return [
    ...lacking(api).flatMap(([name]) => (globals.has(name) ? name : [])),
    ...new Set(all.flatMap(({ name }) => (members.has(name) || statics.has(name) ? name : []))),
  ].filter((name) => !working.has(name) && !declared.has(name));
}

test("the source needs nothing that the README's oldest browsers lack", () => {
  const found = [...cssLacking(source), ...apisLacking(source)];
  expect(found.filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

test("newer features are noticed", () => {
  expect(
    cssLacking("css`a:popover-open { mask-image: none; color: light-dark(red, blue); }`"),
  ).toEqual(["mask-image", ":popover-open", "light-dark"]);
  expect(apisLacking("new CloseWatcher(); AbortSignal.any([]); a.showPopover();")).toEqual([
    "CloseWatcher",
    "AbortSignal.any",
    "showPopover",
  ]);
});

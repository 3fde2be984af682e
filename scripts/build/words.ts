import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Message, parse, Resource, serialize, Term } from "@fluent/syntax";
import type { Plugin } from "vite";
import { core } from "../../src/content/core.ts";
import { demoPool } from "../../src/content/modes/demo.ts";
import { LANGUAGES } from "../../src/settings/languages.ts";
import { buildFrom } from "../../src/sim/begin.ts";
import { handOf } from "../../src/sim/growth/skills.ts";
import { fluentPhrasebook } from "../../src/text/fluent.ts";
import { wordChunks, wordGroupOf } from "./chunks.ts";

function entriesOf(source: string): Map<string, Message | Term> {
  const entries = parse(source, { withSpans: false }).body.filter(
    (entry) => entry instanceof Message || entry instanceof Term,
  );
  for (const entry of entries) entry.comment = null;
  return new Map(entries.map((entry) => [`${entry.type} ${entry.id.name}`, entry]));
}

/** An area's messages without their comments, and with English for any message or attribute that it lacks. */
export function completed(source: string, english: string): string {
  const entries = entriesOf(source);
  for (const [key, fallback] of entriesOf(english)) {
    const entry = entries.get(key) ?? fallback;
    const names = new Set(entry.attributes.map(({ id }) => id.name));
    entry.value ??= fallback.value;
    entry.attributes.push(...fallback.attributes.filter(({ id }) => !names.has(id.name)));
    entries.set(key, entry);
  }
  return serialize(new Resource([...entries.values()]), {});
}

function fileOf(language: string, area: string): string {
  return resolve(`src/text/${language}/${area}.ftl`);
}

/** One area as it ships. Filling its gaps here spares a player from fetching English as well. */
export function shippedWords(language: string, area: string): string {
  const [own = "", english = ""] = [fileOf(language, area), fileOf("en", area)].map((file) =>
    existsSync(file) ? readFileSync(file, "utf8") : "",
  );
  return completed(own, english);
}

const LAST_RESORT = "last-resort";

/** These files give up some of their messages to two areas that have no file of their own. */
const DIVIDED = ["rules", "foes", "boons", "walkers"];
/** The names of the skills and boons that the demo lacks. A friend's Warden may have any of them. */
const POWERS = "powers";
/** What neither the demo nor a duel says. */
const FAR = "far";

const DEMO_POWERS = new Set([
  ...handOf(core, buildFrom(core, core.demo)).map((id) => `skill-${id}`),
  ...Object.keys(core.supplies).map((id) => `skill-${id}`),
  ...(demoPool.boons ?? []).map((id) => `boon-${id}`),
]);

function areaOf(entry: Message | Term, file: string): string {
  if (entry instanceof Term) return file;
  const id = entry.id.name;
  const [, kind, rest] = /^(\w+)-(.*)/.exec(id) ?? [];
  if (kind === "skill" || kind === "boon") return DEMO_POWERS.has(id) ? file : POWERS;
  if (kind === "foe" || kind === "move")
    return Object.keys(core.foes).some((foe) => `${rest}-`.startsWith(`${foe}-`)) ? file : FAR;
  return /^(rule|bounty|ask|bend|talent|perk|keepsake|legacy)-/.test(id) ? FAR : file;
}

/** An area as the game fetches it. */
export function fetchedWords(language: string, area: string): string {
  if (![...DIVIDED, POWERS, FAR].includes(area)) return shippedWords(language, area);
  const entries = (DIVIDED.includes(area) ? [area] : DIVIDED).flatMap((file) =>
    [...entriesOf(shippedWords(language, file)).values()].filter((it) => areaOf(it, file) === area),
  );
  return serialize(new Resource(entries), {});
}

function fetchedAreas(): string[] {
  const areas = readdirSync("src/text/en").map((file) => basename(file, ".ftl"));
  return [...areas.filter((area) => area !== LAST_RESORT), POWERS, FAR];
}

function indexModule(): string {
  const groupOf = Object.fromEntries(fetchedAreas().map((area) => [area, wordGroupOf(area)]));
  const groups = [...new Set(Object.values(groupOf))];
  const loaders = LANGUAGES.flatMap((language) => wordChunks(language, groups)).map(
    (chunk) => `"${chunk}": () => import("virtual:words/${chunk}")`,
  );
  return `export const groupOf = ${JSON.stringify(groupOf)}; export const loaders = {${loaders.join()}};`;
}

/** These are formatted here, since the boot script has no Fluent. */
function lastResortWords(language: string): Record<string, string | undefined> {
  const source = shippedWords(language, LAST_RESORT);
  const find = fluentPhrasebook(language, [source]);
  return Object.fromEntries(
    Array.from(entriesOf(source).values(), ({ id }) => [id.name, find(id.name)?.()]),
  );
}

function dataModule(entries: readonly (readonly [string, unknown])[]): string {
  return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
}

/** Makes the `virtual:words` modules that `src/globals.d.ts` declares, and one for each chunk of words. */
export function words(): Plugin {
  return {
    name: "wardenroad:words",
    resolveId: (id) => (id.startsWith("virtual:words") ? `\0${id}` : null),
    load(id) {
      if (id === "\0virtual:words") return indexModule();
      if (id === `\0virtual:words/${LAST_RESORT}`)
        return dataModule(LANGUAGES.map((language) => [language, lastResortWords(language)]));
      const [, language, group] = /^\0virtual:words\/(.+)-(\w+)$/.exec(id) ?? [];
      if (!language) return null;
      const areas = fetchedAreas().filter((area) => wordGroupOf(area) === group);
      return dataModule(areas.map((area) => [area, fetchedWords(language, area)]));
    },
    // No module imports a `.ftl` file, so the development server has to be told that one matters.
    hotUpdate({ file }) {
      if (!file.endsWith(".ftl")) return;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: "full-reload" });
    },
  };
}

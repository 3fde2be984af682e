import { readFileSync } from "node:fs";
import { Message, parse, Resource, serialize, Term } from "@fluent/syntax";
import type { Plugin } from "vite";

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

/** One area as it ships. Filling its gaps here spares a player from fetching English as well. */
export function shippedWords(language: string, area: string): string {
  const read = (folder: string): string => readFileSync(`src/text/${folder}/${area}.ftl`, "utf8");
  return completed(read(language), read("en"));
}

/** Has each `.ftl` file imported as it ships. */
export function words(): Plugin {
  return {
    name: "wardenroad:words",
    enforce: "pre",
    load(id) {
      const [file, language = "", area = ""] = /^.*\/text\/([\w-]+)\/([\w-]+)\.ftl/.exec(id) ?? [];
      if (!file) return null;
      this.addWatchFile(file);
      return `export default ${JSON.stringify(shippedWords(language, area))}`;
    },
  };
}

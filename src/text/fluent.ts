import { FluentBundle, type FluentFunction, FluentResource } from "@fluent/bundle";

export type Values = Readonly<Record<string, string | number>>;

/** Finds a message, or one of its attributes as `id.attribute`. */
export type Phrasebook = (id: string) => ((values?: Values) => string) | undefined;

const parsed = new Map<string, FluentResource>();

export function fluentPhrasebook(language: string, sources: readonly string[]): Phrasebook {
  // For a language that begins a sentence after a colon with a capital.
  const CAPITAL: FluentFunction = ([words]) =>
    typeof words === "string" ? words.charAt(0).toLocaleUpperCase(language) + words.slice(1) : "";
  const bundle = new FluentBundle(language, { useIsolating: false, functions: { CAPITAL } });
  for (const source of sources) {
    const resource = parsed.get(source) ?? new FluentResource(source);
    parsed.set(source, resource);
    bundle.addResource(resource);
  }
  return (id) => {
    const [name = "", attribute] = id.split(".");
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    return pattern ? (values) => bundle.formatPattern(pattern, values, []) : undefined;
  };
}

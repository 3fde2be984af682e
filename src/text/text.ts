import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals-core";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Values = Readonly<Record<string, string | number>>;

/** Gives the Fluent source of one area, such as `title` or `foes`. */
export type WordSource = (language: Language, area: string) => Promise<string>;

export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((known) => known === tag.split("-")[0]));
  return spoken[0] ?? "en";
}

/** Every word that a player sees. Areas load as screens need them, and only in the language in use. */
export class Text {
  readonly #source: WordSource;
  readonly #areas = new Set<string>();
  readonly #resources = new Map<string, FluentResource>();
  readonly #bundle = signal(new FluentBundle("en"));
  #wanted: Language;

  readonly language = computed(() => this.#bundle.value.locales[0] as Language);

  constructor(source: WordSource, language: Language) {
    this.#source = source;
    this.#wanted = language;
  }

  need(areas: readonly string[]): Promise<void> {
    return this.#load(areas);
  }

  /** The old words stay until all of the new ones have come. */
  speak(language: Language): Promise<void> {
    this.#wanted = language;
    return this.#load([]);
  }

  /** A message, or one of its attributes as `id.attribute`. A missing one shows as its id. */
  say(id: string, values?: Values): string {
    const pattern = this.#pattern(id);
    return pattern ? this.#bundle.value.formatPattern(pattern, values, []) : id;
  }

  has(id: string): boolean {
    return !!this.#pattern(id);
  }

  number(value: number): string {
    return value.toLocaleString(this.language.value);
  }

  #pattern(id: string): Parameters<FluentBundle["formatPattern"]>[0] | null | undefined {
    const [name = "", attribute] = id.split(".");
    const message = this.#bundle.value.getMessage(name);
    return attribute ? message?.attributes[attribute] : message?.value;
  }

  /** An area counts as held only once it has come, so one that failed to holds up no other. */
  async #load(areas: readonly string[]): Promise<void> {
    const language = this.#wanted;
    if (language === this.language.peek() && areas.every((area) => this.#areas.has(area))) return;
    const wanted = new Set([...this.#areas, ...areas]);
    await Promise.all(
      [...wanted].map(async (area) => {
        const key = `${language}/${area}`;
        if (this.#resources.has(key)) return;
        this.#resources.set(key, new FluentResource(await this.#source(language, area)));
      }),
    );
    if (language !== this.#wanted) return this.#load(areas);
    for (const area of areas) this.#areas.add(area);
    const bundle = new FluentBundle(language, { useIsolating: false });
    for (const [key, resource] of this.#resources) {
      if (key.startsWith(`${language}/`)) bundle.addResource(resource);
    }
    this.#bundle.value = bundle;
  }
}

import { computed, signal } from "@preact/signals-core";
import type { Language } from "../settings/languages.ts";
import { fluentPhrasebook, type Values } from "./fluent.ts";

export type { Language, Values };

/** Gives the Fluent source of one area, such as `menus` or `foes`. */
export type WordSource = (language: Language, area: string) => Promise<string>;

/** Every word that a player sees. Areas load as screens need them, and only in the language in use. */
export class Text {
  readonly #source: WordSource;
  readonly #areas = new Set<string>();
  readonly #sources = new Map<string, string>();
  readonly #spoken = signal({ language: "en" as Language, find: fluentPhrasebook("en", []) });
  #wanted: Language;

  readonly language = computed(() => this.#spoken.value.language);
  readonly #numbers = computed(() => new Intl.NumberFormat(this.language.value));

  constructor(source: WordSource, language: Language) {
    this.#source = source;
    this.#wanted = language;
  }

  /** An area counts as held only once it has come, so one that failed to holds up no other. */
  async need(areas: readonly string[]): Promise<void> {
    const language = this.#wanted;
    if (language === this.language.peek() && areas.every((area) => this.#areas.has(area))) return;
    const wanted = [...new Set([...this.#areas, ...areas])];
    const sources = await Promise.all(wanted.map((area) => this.#sourceOf(language, area)));
    const overtaken = [...this.#areas].some((area) => !wanted.includes(area));
    if (overtaken || language !== this.#wanted) return this.need(areas);
    for (const area of areas) this.#areas.add(area);
    this.#spoken.value = { language, find: fluentPhrasebook(language, sources) };
  }

  /** The old words stay until all of the new ones have come. */
  speak(language: Language): Promise<void> {
    this.#wanted = language;
    return this.need([]);
  }

  /** A message, or one of its attributes as `id.attribute`. A missing one shows as its id. */
  say(id: string, values?: Values): string {
    return this.#spoken.value.find(id)?.(values) ?? id;
  }

  has(id: string): boolean {
    return !!this.#spoken.value.find(id);
  }

  number(value: number): string {
    return this.#numbers.value.format(value);
  }

  async #sourceOf(language: Language, area: string): Promise<string> {
    const key = `${language}/${area}`;
    const source = this.#sources.get(key) ?? (await this.#source(language, area));
    this.#sources.set(key, source);
    return source;
  }
}

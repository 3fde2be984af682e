export type Values = Readonly<Record<string, string | number>>;

/** Finds a message, or one of its attributes as `id.attribute`. */
export type Phrasebook = (id: string) => ((values?: Values) => string) | undefined;

/** Reads messages that are one line of plain text each, for the boot script, which has no Fluent. */
export function plainPhrasebook(_language: string, sources: readonly string[]): Phrasebook {
  const lines = [...sources.join("\n").matchAll(/^([\w-]+) = (.*)$/gm)];
  const messages = new Map(lines.map(([, id, said = ""]) => [id, () => said]));
  return (id) => messages.get(id);
}

import { readArea, type Wording } from "./messages.ts";

export interface Project {
  /** Fluent source, by language and then by area. */
  readonly words: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** All the code and JSON that may name a message. */
  readonly code: string;
  /** By kind, the ids of the content that needs a message `<kind>-<id>`. */
  readonly named: Readonly<Record<string, readonly string[]>>;
}

function captures(code: string, pattern: RegExp): string[] {
  return [...code.matchAll(pattern)].map(([, captured = ""]) => captured);
}

function contentIds({ named }: Project): string[] {
  return Object.entries(named).flatMap(([kind, ids]) => ids.map((id) => `${kind}-${id}`));
}

/** The ids that are certain to be said: given as they stand to `say` or a toast, or named by content. */
function required(project: Project): string[] {
  const said = /(?:\bsay\(\s*|\btoast\(\{\s*text: |"(?:text|heading)": )"([\w.-]+)"/g;
  return [...captures(project.code, said), ...contentIds(project)];
}

/** A message is in use if it is named whole, or by a template that starts as it does. */
function usage(project: Project, wordings: readonly Wording[]): (id: string) => boolean {
  const whole = new Set([
    ...captures(project.code, /["`]([a-z][\w-]*)(?=["`.])/g),
    ...wordings.flatMap(({ quotes }) => quotes),
    ...contentIds(project).map((id) => id.replace(/\..*/, "")),
  ]);
  // A template for a kind of content vouches only for the content that there is.
  const prefixes = captures(project.code, /`([a-z][\w-]*)-\$\{/g).filter(
    (prefix) => !(prefix in project.named),
  );
  return (id) => whole.has(id) || prefixes.some((prefix) => id.startsWith(`${prefix}-`));
}

function disagreement(mine: Wording, theirs: Wording): string[] {
  if (mine.area !== theirs.area) return [`is in "${mine.area}", but also in "${theirs.area}"`];
  const [printed, expected] = [mine, theirs].map(({ placeholders }) => placeholders.join(", "));
  return printed === expected ? [] : [`has the placeholders [${printed}], not [${expected}]`];
}

/** A line for each fault. The first language is the one that the others are held against. */
export function faultsInWords(project: Project): string[] {
  const languages = Object.entries(project.words).map(([language, areas]) => {
    const read = Object.entries(areas).map(([area, source]) => readArea(area, source));
    const wordings = read.flatMap((area) => area.wordings);
    const byId = new Map(wordings.map((wording) => [wording.id, wording]));
    return { language, wordings, byId, junk: read.flatMap((area) => area.junk) };
  });
  const all = languages.flatMap(({ wordings }) => wordings);
  const wanted = new Set([
    ...required(project),
    ...all.flatMap(({ id, quotes }) => [id, ...quotes]),
  ]);
  const isUsed = usage(project, all);

  return languages.flatMap(({ language, wordings, byId, junk }) => {
    const faults = wordings.flatMap((wording) => {
      const { id } = wording;
      if (byId.get(id) !== wording) return [`${id} is defined twice`];
      return [
        ...(isUsed(id.replace(/\..*/, "")) ? [] : ["is unused"]),
        ...disagreement(wording, languages[0]?.byId.get(id) ?? wording),
      ].map((fault) => `${id} ${fault}`);
    });
    return [
      ...junk.map((line) => `"${line}" can't be read`),
      ...[...wanted].filter((id) => !byId.has(id)).map((id) => `${id} is missing`),
      ...faults,
    ].map((fault) => `${language}: ${fault}`);
  });
}

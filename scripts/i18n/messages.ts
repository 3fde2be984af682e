import {
  Message,
  type MessageReference,
  parse,
  type Pattern,
  type SelectExpression,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";

/** A message, or one of its attributes as `id.attribute`. */
export interface Wording {
  readonly id: string;
  readonly area: string;
  /** The placeholders that it prints. One that only chooses a variant may differ between languages. */
  readonly placeholders: readonly string[];
  /** The messages that it quotes. */
  readonly quotes: readonly string[];
}

class References extends Visitor {
  readonly placeholders = new Set<string>();
  readonly quotes: string[] = [];

  override visitVariableReference({ id }: VariableReference): void {
    this.placeholders.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.quotes.push(id.name);
  }

  override visitSelectExpression({ variants }: SelectExpression): void {
    for (const variant of variants) this.visit(variant);
  }
}

function wording(id: string, area: string, pattern: Pattern): Wording {
  const found = new References();
  found.visit(pattern);
  return { id, area, placeholders: [...found.placeholders].sort(), quotes: found.quotes };
}

/** `junk` is the first line of each entry that Fluent can't read. */
export function readArea(area: string, source: string): { wordings: Wording[]; junk: string[] } {
  const { body } = parse(source, {});
  const wordings = body
    .filter((entry) => entry instanceof Message)
    .flatMap(({ id, value, attributes }) => [
      ...(value ? [wording(id.name, area, value)] : []),
      ...attributes.map((it) => wording(`${id.name}.${it.id.name}`, area, it.value)),
    ]);
  const junk = body.flatMap((entry) => (entry.type === "Junk" ? entry.content.split("\n", 1) : []));
  return { wordings, junk };
}

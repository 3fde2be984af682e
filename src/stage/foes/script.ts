/**
 * A figure is a few lines of text, which docs/figures.md describes. Its x runs away from the hero,
 * its y runs up from the ground, and its turns are degrees clockwise.
 */
export interface FoeArt {
  readonly plan: Plan;
  /** The colour of its eyes and runes, as `#rrggbb`. */
  readonly glow: string;
  /** The colour of whatever is `dyed`. That of its glow, if left out. */
  readonly dye?: string;
  /** Scales the whole drawing. */
  readonly size?: number;
  readonly bones: string;
}

export type Plan =
  | "beast"
  | "upright"
  | "robed"
  | "hulk"
  | "flyer"
  | "floater"
  | "serpent"
  | "crawler"
  | "still";

export type Figures = Readonly<Record<string, FoeArt>>;

/** Numbers up to a comma, or up to a semicolon, which makes a curve turn sharply there. */
export interface Group {
  readonly numbers: readonly number[];
  readonly sharp: boolean;
}

export interface Clause {
  readonly verb: string;
  /** The word before the verb, if any, such as `cut` or `glow`. */
  readonly manner: string | undefined;
  readonly groups: readonly Group[];
  /** The numbers of the first group. */
  readonly numbers: readonly number[];
}

export interface Entry {
  readonly role: string;
  readonly clauses: Clause[];
  readonly children: Entry[];
}

/** The verbs that place and move a bone. All others draw on it. */
export const MOTIONS =
  /^(at|put|tip|aims|twin|far|near|from|until|planted|holds|jointed|plumb|sway|bob|flap|spin|drift|windUp|strike|held|feint|beam|enter|call|hurt|reel|death|phase)$/;

function readClause(text: string): Clause {
  const [verb = "", manner] = text.match(/[a-z]+/gi)?.toReversed() ?? [];
  const groups = (text.match(/[-\d.][^,;]*;?/g) ?? []).map((group) => ({
    numbers: group.match(/[-\d.]+/g)?.map(Number) ?? [],
    sharp: group.endsWith(";"),
  }));
  return { verb, manner, groups, numbers: groups[0]?.numbers ?? [] };
}

/** `role:` opens a bone, which hangs from the nearest bone above that is indented less. */
export function readScript(script: string): Entry[] {
  const roots: Entry[] = [];
  let open: { indent: number; entry: Entry }[] = [];
  for (const line of script.trim().split("\n")) {
    const [, spaces = "", role, rest = ""] = /^( *)(?:(\w+):)?(.*)/.exec(line) ?? [];
    if (role) {
      const entry = { role, clauses: [], children: [] };
      open = open.filter(({ indent }) => indent < spaces.length);
      (open.at(-1)?.entry.children ?? roots).push(entry);
      open.push({ indent: spaces.length, entry });
    }
    open.at(-1)?.entry.clauses.push(...rest.split("|").map(readClause));
  }
  return roots;
}

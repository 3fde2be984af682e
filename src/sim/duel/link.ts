import { BLOW_STYLES, GEAR_SLOTS, LIKENESS, MOST_BLOWS, MOST_COUNTED } from "../fixed.ts";
import { type Digit, DigitReader, pack } from "../links/digits.ts";
import { readLinks } from "../links/read.ts";
import { nth } from "../lookup.ts";
import type {
  Answer,
  Bout,
  Challenge,
  Content,
  Likeness,
  Numbering,
  OpenedChallenge,
  Rhythm,
  Table,
  WardenName,
} from "../types/index.ts";
import { fragmentFor } from "./fragment.ts";
import { fairRhythm, GAP } from "./rhythm.ts";

// The order of the digits here, and the base of each, are the link's format, and must never change.
// A later version may add digits above them all, which this one takes as a sign of something newer.

/** How long each list may grow. 0 stands for nothing, so a list's first entry is 1. */
export const ROOM: Readonly<Record<keyof Numbering, number>> = {
  walkers: 64,
  skins: 64,
  biomes: 64,
  bases: 1024,
  skills: 1024,
  boons: 1024,
  givens: 256,
  epithets: 256,
  greetings: 256,
};
const GAPS = 32;
const COUNTS = MOST_COUNTED + 1;
const PERCENTS = 101;

const flag = (value: boolean): Digit => [Number(value), 2];

function rhythmDigits({ blows }: Rhythm): Digit[] {
  return [
    [blows.length - 1, MOST_BLOWS],
    ...blows.flatMap(({ after, style }, index): Digit[] => [
      [BLOW_STYLES.indexOf(style), BLOW_STYLES.length],
      index === 0 ? [0, 1] : [(after - GAP.least) / GAP.step, GAPS],
    ]),
  ];
}

function boutDigits({ won, assisted, rounds, perfects, left }: Bout): Digit[] {
  return [flag(won), flag(assisted), [rounds, COUNTS], [perfects, COUNTS], [left, PERCENTS]];
}

export function duelFragment(numbering: Numbering, challenge: Challenge): string {
  const { likeness, manner, land, toBeat, answer } = challenge;
  const number = (list: keyof Numbering, id?: string | null): Digit => [
    numbering[list].indexOf(id ?? "") + 1,
    ROOM[list],
  ];
  const several = (list: "skills" | "boons"): Digit[] =>
    Array.from({ length: LIKENESS[list] }, (_, index) => number(list, likeness[list][index]));
  const name = ({ given, epithet }: WardenName): Digit[] => [
    number("givens", given),
    number("epithets", epithet),
  ];
  const answerDigits = ({ to, bout, tries, took, rivalry }: Answer): Digit[] => [
    ...name(to),
    ...boutDigits(bout),
    flag(took),
    ...[tries, rivalry.sender, rivalry.receiver].map((count): Digit => [count, COUNTS]),
  ];
  const digits = [
    number("walkers", likeness.walker),
    ...GEAR_SLOTS.map((slot) => number("bases", likeness.gear[slot])),
    number("skins", likeness.skin),
    ...several("skills"),
    ...several("boons"),
    number("biomes", land.biome),
    flag(land.late),
    ...name(manner.name),
    number("greetings", manner.greeting),
    ...manner.rhythms.flatMap(({ blows }) => rhythmDigits(fairRhythm(blows))),
    flag(!!toBeat),
    ...(toBeat ? boutDigits(toBeat) : []),
    flag(!!answer),
    ...(answer ? answerDigits(answer) : []),
  ];
  return fragmentFor(pack(digits));
}

/** Reads the digits in order. Every number gives a challenge: what it can't name has a stand-in. */
class ChallengeReader {
  readonly #content: Content;
  readonly #numbering: Numbering;
  readonly #digits: DigitReader;
  #metUnknown = false;

  constructor(content: Content, numbering: Numbering, packed: bigint) {
    this.#content = content;
    this.#numbering = numbering;
    this.#digits = new DigitReader(packed);
  }

  read(): OpenedChallenge {
    const { biomes, route } = this.#content;
    const challenge: Challenge = {
      likeness: this.#likeness(),
      land: { biome: this.#id("biomes", biomes) ?? nth(route, 0).biome, late: this.#flag() },
      manner: {
        name: this.#name(),
        greeting: this.#words("greetings"),
        rhythms: [this.#rhythm(), this.#rhythm(), this.#rhythm()],
      },
      toBeat: this.#flag() ? this.#bout() : null,
      answer: this.#flag() ? this.#answer() : null,
    };
    return { challenge, isNewer: this.#metUnknown || this.#digits.left > 0n };
  }

  #flag(): boolean {
    return this.#digits.take(2) === 1;
  }

  /** An id that has left the game keeps its number, and is missing from `known`. */
  #id(list: keyof Numbering, known?: Table<unknown>): string | undefined {
    const number = this.#digits.take(ROOM[list]);
    const id = this.#numbering[list][number - 1];
    if (number > 0 && !id) this.#metUnknown = true;
    return id && (!known || Object.hasOwn(known, id)) ? id : undefined;
  }

  #words(list: "givens" | "epithets" | "greetings"): string {
    return this.#id(list) ?? nth(this.#numbering[list], 0);
  }

  #name(): WardenName {
    return { given: this.#words("givens"), epithet: this.#words("epithets") };
  }

  #likeness(): Likeness {
    const content = this.#content;
    const several = (list: "skills" | "boons"): string[] => {
      const read = Array.from({ length: LIKENESS[list] }, () => this.#id(list, content[list]));
      return [...new Set(read)].filter((id) => id !== undefined);
    };
    return {
      walker: this.#id("walkers", content.walkers) ?? content.firstWalker,
      gear: Object.fromEntries(
        GEAR_SLOTS.flatMap((slot) => {
          const base = this.#id("bases", content.bases);
          return base && content.bases[base]?.slot === slot ? [[slot, base]] : [];
        }),
      ),
      skin: this.#id("skins") ?? null,
      skills: several("skills"),
      boons: several("boons"),
    };
  }

  #rhythm(): Rhythm {
    const digits = this.#digits;
    return fairRhythm(
      Array.from({ length: digits.take(MOST_BLOWS) + 1 }, (_, index) => ({
        style: nth(BLOW_STYLES, digits.take(BLOW_STYLES.length)),
        after: index === 0 ? 0 : GAP.least + GAP.step * digits.take(GAPS),
      })),
    );
  }

  #bout(): Bout {
    const digits = this.#digits;
    return {
      won: this.#flag(),
      assisted: this.#flag(),
      rounds: digits.take(COUNTS),
      perfects: digits.take(COUNTS),
      left: digits.take(PERCENTS),
    };
  }

  #answer(): Answer {
    const digits = this.#digits;
    return {
      to: this.#name(),
      bout: this.#bout(),
      took: this.#flag(),
      tries: digits.take(COUNTS),
      rivalry: { sender: digits.take(COUNTS), receiver: digits.take(COUNTS) },
    };
  }
}

/** Null if the fragment is not a duel's. */
export function challengeIn(
  content: Content,
  numbering: Numbering,
  fragment: string,
): OpenedChallenge | null {
  const [link] = readLinks(fragment);
  if (typeof link !== "object" || link.kind !== "duel") return null;
  return new ChallengeReader(content, numbering, link.packed).read();
}

import { nth, remembered } from "../../src/sim/lookup.ts";
import type { Content, State } from "../../src/sim/types/index.ts";
import type { Player } from "./bots/mind.ts";
import { REFERENCE } from "./bots/policies.ts";
import { type Estimate, type Finding, meanOf } from "./finding.ts";
import { isCleared, type Journey, journeyOf } from "./journey.ts";
import { type Pilgrimage, pilgrimageOf, type Setting } from "./pilgrimage.ts";

/** One of the balance targets. */
export interface Target {
  readonly id: string;
  readonly title: string;
  measure(study: Study): Finding[];
  /** What a few seconds of play can refute. A target without it is left out of the quick table. */
  quickly?(study: Study): Finding[];
}

/** Points are counted over the first rank's legs. */
export const LEGS = 20;
/** Far more than any player that a target expects to arrive. The legs left count as not cleared. */
const GIVES_UP_AT = 120;

/** The seeds of one run of the table, and the journeys that its targets share. */
export class Study {
  readonly content: Content;
  readonly #name: string;
  readonly #journeys = new Map<Player, Map<string, Journey>>();
  readonly #pilgrimages = new Map<Player, Map<string, Pilgrimage>>();

  constructor(content: Content, name: string) {
    this.content = content;
    this.#name = name;
  }

  /** Every player gets the same seeds, in the same order. */
  seeds(count: number): string[] {
    return Array.from({ length: count }, (_, index) => `${this.#name}-${index}`);
  }

  journeys(player: Player, count: number, leg = LEGS): Journey[] {
    const known = this.#journeys.get(player) ?? new Map<string, Journey>();
    this.#journeys.set(player, known);
    return this.seeds(count).map((seed) => {
      const key = `${seed}/${leg}`;
      const limits = { leg, falls: (GIVES_UP_AT * leg) / LEGS };
      const journey = known.get(key) ?? journeyOf(this.content, player, seed, limits);
      known.set(key, journey);
      return journey;
    });
  }

  pilgrimages(player: Player, count: number, setting: Setting = {}): Pilgrimage[] {
    const known = remembered(this.#pilgrimages, player, () => new Map());
    const { walker = this.content.firstWalker, night = 1, pools } = setting;
    return this.seeds(count).map((seed) =>
      remembered(known, [seed, walker, night, pools ?? "all"].join(), () =>
        pilgrimageOf(this.content, player, { ...setting, seed }),
      ),
    );
  }

  /** The head of each leg of the reference player's journeys, for trying another build from. */
  legStarts(count: number): State[] {
    return this.journeys(REFERENCE, count).flatMap(({ legs }) => legs.map(({ start }) => start));
  }

  /** The points by which one player leads another, journey for journey on the same seeds. */
  lead(one: Player, other: Player, count: number): Estimate {
    const points = (player: Player): number[] =>
      this.journeys(player, count).map(({ legs }) => (100 * legs.filter(isCleared).length) / LEGS);
    const others = points(other);
    return meanOf(points(one).map((own, index) => own - nth(others, index)));
  }
}

import { numbering } from "../../src/content/duel/numbering.ts";
import { type Die, namedDie, pick, pickSeveral } from "../../src/sim/dice.ts";
import { challengeIn, duelFragment } from "../../src/sim/duel/link.ts";
import { snapTaps } from "../../src/sim/duel/rhythm.ts";
import { BLOW_STYLES, GEAR_SLOTS, LIKENESS, MOST_BLOWS } from "../../src/sim/fixed.ts";
import type { Challenge, Content, Rhythm } from "../../src/sim/types/index.ts";

/** Each length of rhythm is as likely as any other, and so is each style of blow. */
function randomRhythm(die: Die): Rhythm {
  let down = 0;
  return snapTaps(
    Array.from({ length: 1 + die(MOST_BLOWS) }, () => {
      down += 150 + die(1200);
      return { down, up: down + 100, style: pick(die, BLOW_STYLES) };
    }),
  );
}

/** What a link opens as, made of any Walker, gear, skills, boons and taps. */
export function randomChallenge(content: Content, seed: string): Challenge {
  const die = namedDie(`${seed}/link`);
  const several = (list: "skills" | "boons"): string[] =>
    pickSeveral(die, numbering[list], die(LIKENESS[list] + 1));
  const wear = (slot: string): string =>
    pick(
      die,
      numbering.bases.filter((id) => content.bases[id]?.slot === slot),
    );
  const fragment = duelFragment(numbering, {
    likeness: {
      walker: pick(die, numbering.walkers),
      gear: Object.fromEntries(GEAR_SLOTS.map((slot) => [slot, wear(slot)])),
      skin: pick(die, [null, ...numbering.skins]),
      skills: several("skills"),
      boons: several("boons"),
    },
    land: { biome: pick(die, numbering.biomes), late: die(2) === 0 },
    manner: {
      name: { given: pick(die, numbering.givens), epithet: pick(die, numbering.epithets) },
      greeting: pick(die, numbering.greetings),
      rhythms: [randomRhythm(die), randomRhythm(die), randomRhythm(die)],
    },
    toBeat: null,
    answer: null,
  });
  const opened = challengeIn(content, numbering, fragment);
  if (!opened) throw new Error(`${fragment} won't open.`);
  return opened.challenge;
}

import type { Fields } from "./migrations.ts";

// Ids and numbers here are format 1's own, and stay as they are whatever the content becomes.

const WARDENS = `antlered-warden rose-widow hourglass-king mother-root winter-bear gale-roc
  lighthouse-keeper headless-rider ferryman bell-mourner deep-smith unlit-one moth-queen night-sphinx
  mire-hydra glacier-giant kite-dragon leviathan cinder-phoenix first-walker`.split(/\s+/);

/** In format 1 an evolution was not stored: it was in force while both of its halves were held. */
const EVOLUTIONS = {
  tempest: ["forked-lightning", "hailstorm"],
  supernova: ["sunburst", "pyre"],
  firestorm: ["kindling", "whirling-steel"],
  "wild-hunt": ["ghost-wolf", "falling-star"],
  maelstrom: ["undertow", "forked-lightning"],
  "black-bloom": ["miasma", "adder-tooth"],
  "walking-keep": ["iron-answer", "deep-roots"],
  "red-eclipse": ["red-thirst", "last-stand"],
};
/** Nine slots of three ranks. */
const MOST_KEPT = 27;

/** Lays changes over stored data. What is no object is left as it is, for the reader to judge. */
function changed(stored: unknown, change: (fields: Fields) => Fields): unknown {
  const fields: Fields = Object(stored);
  return fields === stored ? { ...fields, ...change(fields) } : stored;
}

function listIn(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}

function kindOf(stored: unknown): unknown {
  return Object(stored).kind;
}

function fuse({ kept, boons }: Fields): Fields {
  const [lasting, fading] = [listIn(kept), listIn(boons)];
  const made = Object.entries(EVOLUTIONS).filter(([, halves]) =>
    halves.every((half) => lasting.includes(half) || fading.includes(half)),
  );
  if (made.length === 0) return {};
  // An evolution is kept only if both halves were. Otherwise it ends with the leg, and a kept half stays.
  const whole = made.filter(([, halves]) => halves.every((half) => lasting.includes(half)));
  const without = (held: unknown[], fused: typeof made): unknown[] =>
    held.filter((id) => !fused.some(([, halves]) => halves.includes(String(id))));
  return {
    kept: [...without(lasting, whole), ...whole.map(([id]) => id)],
    boons: [
      ...without(fading, made),
      ...made.filter((it) => !whole.includes(it)).map(([id]) => id),
    ],
  };
}

function heroChanges({ build, bag }: Fields, loose: unknown): Fields {
  const hand = { forks: {}, learnt: [], spares: [], keepsakes: [], carried: [] };
  return {
    // Format 1 listed what a full bag had no room for in `loose`. Those items now go in the bag.
    bag: [...listIn(bag), ...listIn(loose)],
    build: changed(build, (old) => ({ walker: "wayfarer", ...hand, ...fuse(old) })),
    refitFrom: null,
    notches: {},
    uses: {},
    lessons: [],
    rerolls: 0,
  };
}

function fightChanges({ foes }: Fields, phase: unknown): Fields {
  return {
    foes: listIn(foes).map((foe) => changed(foe, () => ({ faltersAt: 0 }))),
    stakes: {},
    actions: Number(kindOf(phase) === "parry"),
    actionsOwed: 0,
    lastSkill: null,
    skills: 0,
    braces: 0,
    breaks: 0,
  };
}

function phaseChanges({ kind, attack }: Fields): Fields {
  if (kind === "parry") return { attack: changed(attack, () => ({ perfects: 0 })) };
  return kind === "told" ? { gains: null } : kind === "trader" ? { sales: [] } : {};
}

/** A run's state in format 2, from one in format 1 that has not been checked. */
export function stateToFormat2(stored: unknown): unknown {
  return changed(stored, ({ mode, leg, phase, fight, hero, spoils, owed }) => {
    const { loose, flawless, ...paid } = Object(spoils);
    const stops = listIn(owed);
    const isKeeping = [phase, ...stops].some((stop) => kindOf(stop) === "keep");
    const isPast = stops.some((stop) => kindOf(stop) === "nextLeg");
    // Each Warden now leaves a trophy and a lasting boon, so those already beaten owe theirs.
    const beaten = Math.max(0, (Math.floor(Object(leg).number) || 1) - 1) + Number(isPast);
    const trophies = [...WARDENS, ...WARDENS].slice(0, beaten);
    const had = listIn(Object(Object(hero).build).kept).length + Number(isKeeping);
    const length = Math.max(0, Math.min(beaten, MOST_KEPT) - had);
    return {
      pools: [Object(mode).date ? "daily" : "common"],
      flags: [],
      leg: changed(leg, () => ({ bend: null, strength: 100 })),
      spoils: { ...paid, flawless: false, sweep: flawless },
      phase: isKeeping ? { kind: "triumph" } : changed(phase, phaseChanges),
      fight: changed(fight, (old) => fightChanges(old, phase)),
      hero: changed(hero, (old) => ({
        ...heroChanges(old, loose),
        trophies,
        keeps: Number(isKeeping),
      })),
      owed: [
        ...stops.filter((stop) => kindOf(stop) !== "keep"),
        ...Array.from({ length }, () => ({ kind: "boon", from: "lasting" })),
      ],
    };
  });
}

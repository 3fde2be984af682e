import {
  check,
  literal,
  nullable,
  optional,
  picklist,
  pipe,
  strictObject as object,
  strictTuple,
  union,
  variant,
} from "valibot";
import {
  BAG,
  BLOW_STYLES,
  GEAR_SLOTS,
  GRADES,
  HERO,
  LANES,
  MOST_ENERGY,
  MOST_FLAME,
  RARITIES,
  RIVAL_KINDS,
  TALENTS,
} from "../sim/fixed.ts";
import { remembered } from "../sim/lookup.ts";
import { MODE_KINDS } from "../sim/modes/table.ts";
import type { Content, LoggedEvent, State, Table } from "../sim/types/index.ts";
import { likenessShape, rivalShape } from "./rival-schema.ts";
import {
  count,
  date,
  each,
  exactly,
  flag,
  list,
  MOST,
  type Shape,
  table,
  whole,
  word,
} from "./shapes.ts";

/** A leg, tier or level. The bound keeps every curve within exact integers. */
const rung = whole(1, 99_999);
const positive = whole(1);
const signed = whole(-MOST);
const share = whole(0, 9999);
/** A percent of a foe's usual numbers. Much less would round its health to nothing. */
const might = whole(10, 9999);
const boonSource = picklist(["leg", "level", "elite", "shrine", "tale", "wild", "lasting"]);
const outcome = picklist(["won", "lost"]);

export const source = object({
  kind: picklist([
    "skill",
    "counter",
    "finisher",
    "move",
    "foe",
    "status",
    "boon",
    "base",
    "affix",
    "set",
    "legacy",
    "keepsake",
    "perk",
    "walker",
    "companion",
    "rule",
    "road",
  ]),
  id: word,
});

export const hit = object({ amount: count, source, foe: word });

const loggedEvent = exactly<LoggedEvent>()(
  variant("type", [
    object({
      type: literal("hurt"),
      ...each(["who", "by", "amount", "blocked"], count),
      source,
    }),
    object({ type: literal("roundBegun"), round: count }),
    object({ type: literal("acted"), skill: word, target: count }),
    object({
      type: literal("moved"),
      who: count,
      move: word,
      intent: picklist(["attack", "guard", "charge", "buff", "hex", "summon"]),
    }),
    object({
      type: literal("graded"),
      grade: picklist(GRADES),
      ...each(["by", "blow", "of"], count),
    }),
    object({ type: picklist(["healed", "shielded", "shieldSpent"]), who: count, amount: count }),
    object({ type: picklist(["afflicted", "emptied"]), who: count, status: word, stacks: signed }),
    object({ type: picklist(["postponed", "broken", "summoned", "slain"]), who: count }),
    object({ type: literal("faltered"), who: count, move: word }),
    object({ type: literal("finisher"), target: count }),
    object({ type: literal("phased"), who: count, phase: count }),
    object({ type: picklist(["joined", "covering"]), companion: word }),
    object({ type: literal("covered"), companion: word, by: count, amount: count, down: flag }),
    object({ type: literal("tended"), companion: word, amount: count }),
    object({ type: literal("stole"), from: count, skill: word }),
    object({ type: picklist(["won", "fled", "fell", "revived"]) }),
  ]),
);

const attack = object({
  blows: list(
    object({
      ...each(["foe", "damage"], count),
      at: whole(0, 60_000),
      move: word,
      style: picklist(BLOW_STYLES),
    }),
  ),
  ...each(["graded", "total", "perfects"], whole(0, 99)),
  windows: object(each(["perfect", "parry", "guard", "late"], share)),
});

function idIn(known: Table<unknown>): Shape<string> {
  return pipe(
    word,
    check((id) => Object.hasOwn(known, id)),
  );
}

function build(content: Content): Shape<State> {
  const foe = union([idIn(content.foes), picklist(RIVAL_KINDS)]);
  const rival = rivalShape(likenessShape((name) => idIn(content[name])));
  const rule = idIn(content.rules);
  const tale = idIn(content.tales);
  const supply = idIn(content.supplies);
  const boons = list(idIn(content.boons));
  const item = object({
    uid: count,
    base: idIn(content.bases),
    rarity: picklist(RARITIES),
    level: whole(1, 999_999),
    affixes: list(idIn(content.affixes)),
  });
  const fighter = {
    ...each(["health", "shield"], count),
    maxHealth: positive,
    statuses: table(idIn(content.statuses), positive),
  };
  const skill = idIn(content.skills);
  const stakes = object({
    prize: optional(idIn(content.prizes)),
    bounty: optional(idIn(content.bounties)),
    terms: optional(idIn(content.terms)),
  });
  const pack = object({ foes: list(foe), strength: optional(might) });
  const encounter = variant("kind", [
    object({ kind: picklist(["monster", "warden"]), pack, stakes: optional(stakes) }),
    object({ kind: literal("elite"), pack, mark: rule, stakes: optional(stakes) }),
    object({ kind: literal("chest"), mimic: flag }),
    object({ kind: literal("coins"), gold: count }),
    object({ kind: picklist(["campfire", "shrine", "trader"]) }),
    object({ kind: literal("unknown"), tale }),
  ]);
  const ware = variant("kind", [
    object({ kind: literal("item"), item, gold: count }),
    object({ kind: literal("supply"), id: supply, gold: count }),
    object({ kind: literal("boon"), id: idIn(content.boons), gold: count }),
    object({ kind: literal("keepsake"), id: idIn(content.keepsakes), gold: count }),
    object({ kind: literal("relic"), id: idIn(content.relics), gems: count }),
  ]);

  const hero = object({
    ...fighter,
    id: whole(HERO, HERO),
    build: object({
      walker: idIn(content.walkers),
      level: rung,
      talents: object(each(TALENTS, count)),
      gear: object(each(GEAR_SLOTS, optional(item))),
      boons,
      kept: boons,
      legacies: list(idIn(content.legacies)),
      forks: table(skill, skill),
      stolen: optional(skill),
      ...each(["learnt", "spares"], list(skill)),
      ...each(["keepsakes", "carried"], list(idIn(content.keepsakes))),
    }),
    ...each(["xp", "gold", "gems", "widenings", "fortune", "keeps", "rerolls"], count),
    notches: table(word, positive),
    uses: table(skill, positive),
    lessons: list(picklist(TALENTS)),
    trophies: list(foe),
    refitFrom: nullable(object({ health: count, maxHealth: positive })),
    supplies: table(supply, count),
    bag: list(item),
    bagSlots: whole(1, BAG.most),
  });

  const fight = object({
    kind: picklist(["monster", "elite", "mimic", "warden"]),
    foes: list(
      object({
        ...fighter,
        id: count,
        kind: foe,
        mark: nullable(rule),
        move: nullable(word),
        poise: positive,
        ...each(["power", "phase", "cursor", "aimed", "faltersAt", "stagger"], count),
        ...each(["summoned", "broken", "postponed"], flag),
      }),
    ),
    companions: optional(
      list(
        object({
          kind: idIn(content.companions),
          health: count,
          maxHealth: positive,
          covers: flag,
        }),
      ),
    ),
    energy: whole(0, MOST_ENERGY),
    stance: picklist(["steady", "braced", "open", "riposte"]),
    stakes,
    lastSkill: nullable(skill),
    ...each(["actions", "actionsOwed", "skills", "braces", "breaks"], count),
    waiting: list(count),
    ...each(["spentInRound", "spentInFight"], list(word)),
    parriedInRound: flag,
    ...each(["round", "counter", "fury", "healedInRound", "streak", "chosenPerfects"], count),
    ...each(["secondWinds", "blows", "parries", "perfects", "dealt", "taken"], count),
    log: list(loggedEvent),
  });

  const gains = object({
    ...each(["health", "flame", "gold", "xp", "gems", "bagSlots", "fortune"], signed),
    ...each(["boons", "wildBoons", "keeps"], count),
    supplies: table(supply, count),
    statuses: table(idIn(content.statuses), count),
  });
  const ways = list(
    object({
      biome: idIn(content.biomes),
      warden: idIn(content.pilgrimage.wardens),
      late: flag,
      omen: nullable(rule),
    }),
  );
  const phase = variant("kind", [
    object({
      kind: picklist([
        "road",
        "action",
        "campfire",
        "shrine",
        "triumph",
        "ending",
        "ascend",
        "fallen",
        "fullBag",
      ]),
    }),
    object({ kind: literal("parry"), attack }),
    object({ kind: literal("crossroads"), ways }),
    object({ kind: literal("reward"), from: picklist(["fight", "chest"]) }),
    object({ kind: literal("boon"), from: boonSource, offers: boons }),
    object({
      kind: literal("trader"),
      wares: list(ware),
      sales: list(object({ item, gold: count })),
      widenings: count,
    }),
    object({ kind: literal("fork"), skill }),
    object({ kind: literal("tale"), tale }),
    object({
      kind: literal("told"),
      telling: object({ tale, choice: word, outcome: word }),
      gains: nullable(gains),
    }),
    object({ kind: literal("ended"), outcome }),
  ]);

  return exactly<State>()(
    object({
      mode: object({
        kind: picklist(MODE_KINDS),
        date: optional(date),
        night: optional(whole(1, content.pilgrimage.nights.length)),
      }),
      seed: word,
      pools: list(idIn(content.pools)),
      dice: object(each(["combat", "loot", "boons"], whole(0, 0xffffffff))),
      assists: object({ widen: whole(100, 200), noTiming: flag, autoEquip: flag }),
      leg: object({
        biome: idIn(content.biomes),
        warden: foe,
        rules: list(rule),
        bend: nullable(idIn(content.bends)),
        rows: whole(0, 99),
        attempt: positive,
        ...each(["number", "rank", "tier"], rung),
        ...each(["goldPay", "xpPay"], share),
        ...each(["wardenHealth", "strength"], might),
        chosenPerfects: optional(count),
        wildness: optional(share),
        ...each(["wardenMight", "ramp"], optional(object(each(["health", "power"], might)))),
        ...each(["late", "paysGems", "dropsLoot"], flag),
      }),
      lane: picklist(LANES),
      ahead: list(strictTuple([encounter, encounter, encounter])),
      flame: whole(0, MOST_FLAME),
      ...each(["row", "distance", "nextUid"], count),
      hero,
      phase,
      fight: nullable(fight),
      spoils: object({
        ...each(["gold", "xp", "gems"], signed),
        ...each(["flawless", "sweep"], flag),
        drops: list(count),
      }),
      owed: list(
        variant("kind", [
          object({ kind: literal("boon"), from: boonSource }),
          object({ kind: literal("fight"), fight: picklist(["monster", "elite"]) }),
          object({ kind: literal("fork"), skill }),
          object({ kind: picklist(["ascend", "crossroads", "nextLeg"]) }),
        ]),
      ),
      flags: list(word),
      rivals: optional(object(each(RIVAL_KINDS, optional(rival)))),
      chronicle: optional(object({ route: ways, hardest: nullable(hit) })),
      tally: object({
        ...each(["rows", "kills", "perfects", "blows", "rounds", "falls"], count),
        ...each(["widened", "untimed"], flag),
      }),
    }),
  );
}

const built = new WeakMap<Content, Shape<State>>();

/** Each field's type and range, and every id against the content. `coherence.ts` checks the whole. */
export function stateSchema(content: Content): Shape<State> {
  return remembered(built, content, () => build(content));
}

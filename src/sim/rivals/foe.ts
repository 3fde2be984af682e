import { entry, nth } from "../lookup.ts";
import { percent, scale, sum } from "../numbers.ts";
import type {
  AttackMove,
  ByBlows,
  Content,
  Foe,
  Likeness,
  Operation,
  Rhythm,
  Rival,
} from "../types/index.ts";

// A foe made from a hero. The hero gives it names, colours and leanings, and `content.rivals` every
// number, so that no build and no forged link makes one stronger than another.

/** The skills that name its moves: one for each rhythm, then one for its great blow if it has four. */
export function movesOf(content: Content, { walker, skills }: Likeness): string[] {
  const basics = entry(content.walkers, walker).basics.filter((id) => content.skills[id]?.hit);
  const named = [...new Set([...skills, ...basics, ...content.rivals.spareSkills])];
  return named.slice(0, Math.max(3, new Set(skills).size));
}

/** A figure that grows with the number of blows in a rival's rhythms. */
export function byBlows([base, perBlow]: ByBlows, rhythms: readonly Rhythm[]): number {
  return base + perBlow * sum(rhythms.map(({ blows }) => blows.length));
}

/** What an operation is about: the status that it gives, or else what it does. */
function themeOf(operation: Operation): string {
  return operation.do === "status" ? operation.status : operation.do;
}

/** The passive that each boon stands for. No two boons take the same, so none stacks. */
function passivesOf(content: Content, { boons }: Likeness): Map<string, string> {
  const { passives, ofElement } = content.rivals;
  const taken = new Map<string, string>();
  for (const id of new Set(boons)) {
    const { triggers = [], element } = entry(content.boons, id);
    const themes = triggers.flatMap((trigger) => [...trigger.do.map(themeOf), trigger.on]);
    const open = [...themes, ofElement[element], ...Object.keys(passives)].find(
      (theme) => theme in passives && ![...taken.values()].includes(theme),
    );
    if (open) taken.set(id, open);
  }
  return taken;
}

/** An affliction's share of power is spread over the blows of its move. */
function spread(operation: Operation, blows: number): Operation {
  if (!("amount" in operation) || typeof operation.amount !== "object") return operation;
  const { amount } = operation;
  if (!("percent" in amount)) return operation;
  return { ...operation, amount: { ...amount, percent: scale(amount.percent, 1, blows) } };
}

/** A whole move does about the same harm whatever its rhythm, so each blow of a hard or long one is lighter. */
function attackFrom(content: Content, id: string, rhythm: Rhythm, force: number): AttackMove {
  const { afflictions, styleWeight, lengthForce } = content.rivals;
  const { operations = [], element } = content.skills[id] ?? {};
  const { blows } = rhythm;
  const affliction = operations.map((operation) => afflictions[themeOf(operation)]).find(Boolean);
  const whole = percent(force - (affliction?.worth ?? 0), nth(lengthForce, blows.length - 1));
  return {
    intent: "attack",
    rhythm,
    percent: scale(whole, 100, sum(blows.map(({ style }) => styleWeight[style]))),
    afflicts: affliction ? [spread(affliction.is, blows.length)] : [],
    ...(element && { element }),
  };
}

export function foeFrom(content: Content, { likeness, manner }: Rival): Foe {
  const plan = content.rivals;
  const rhythms = manner?.rhythms ?? plan.untapped.map((id) => entry(content.rhythms, id));
  const named = movesOf(content, likeness);
  const [great = "reckoning"] = named.slice(rhythms.length);
  const kind = content.bases[likeness.gear.weapon ?? ""]?.kind;
  const ranged = !!kind && plan.ranged.includes(kind);
  const attack = (id: string, rhythm: Rhythm, force: number): AttackMove => ({
    ...attackFrom(content, id, rhythm, force),
    ranged,
  });
  const longest = rhythms.reduce((a, b) => (b.blows.length > a.blows.length ? b : a));
  const [first, second, third] = [nth(named, 0), nth(named, 1), nth(named, 2)];
  // A friend's Warden keeps to what was tapped, and makes its onslaught only as an elite.
  const threat = manner ? [] : ["onslaught"];
  const passives = [...passivesOf(content, likeness)].map(
    ([boon, theme]) => [boon, entry(plan.passives, theme)] as const,
  );
  return {
    ...plan.body,
    archetype: "warden",
    chosenPerfects: byBlows(plan.chosenPerfects, rhythms),
    power: percent(plan.body.power, 100 - sum(passives.map(([, { worth }]) => worth))),
    boons: Object.fromEntries(
      passives.map(([boon, { is }]) => [
        boon,
        { triggers: [is], element: entry(content.boons, boon).element },
      ]),
    ),
    moves: {
      ...Object.fromEntries(
        rhythms.map((rhythm, at) => [nth(named, at), attack(nth(named, at), rhythm, plan.force)]),
      ),
      gather: { intent: "charge", operations: [] },
      [great]: { ...attack(great, longest, plan.great.force), ...plan.great.move },
      onslaught: { ...plan.onslaught, ranged },
    },
    onslaught: "onslaught",
    phases: [
      { from: 100, script: [first, second, ...threat, third] },
      { ...plan.secondPhase, script: ["gather", great, third, ...threat, first, second] },
    ],
  };
}

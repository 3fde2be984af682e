import { content } from "../../../src/content/index.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { choicesOf, legal } from "../../../src/sim/legal.ts";
import { step } from "../../../src/sim/step.ts";

export { content };

export function runOf(state, more = {}) {
  return { id: state.seed, steps: 0, paid: {}, savedAt: 5, order: 5, state, ...more };
}

/** Random legal play that mostly parries, and so gets past Wardens as well as falling to them. */
export function* wander(seed, steps, state = newJourney(content, seed)) {
  const die = namedDie(`wander/${seed}`);
  for (let taken = 0; taken < steps && state.phase.kind !== "ended"; taken++) {
    const choices = die(5) ? choicesOf({ content, state }) : legal(content, state);
    const keen = choices.filter(({ type }) => type !== "flee" && type !== "unequip");
    const parries = state.phase.kind === "parry" && die(8);
    const command = parries ? choices[0] : pick(die, die(12) ? keen : choices);
    const result = step(content, state, command);
    yield { before: state, command, ...result };
    state = result.state;
  }
}

export function statesOf(seed, steps) {
  return [...wander(seed, steps)].map(({ state }) => state);
}

/** The path to every value inside this one. */
export function pathsOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsOf(inner, [...path, key]),
  ]);
}

/** A copy with one value changed, or removed if `to` is undefined. */
export function spoiled(value, path, to) {
  const copy = structuredClone(value);
  const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
  if (typeof holder !== "object" || holder === null) return copy;
  if (to !== undefined) holder[path.at(-1)] = to;
  else if (Array.isArray(holder)) holder.splice(Number(path.at(-1)), 1);
  else delete holder[path.at(-1)];
  return copy;
}

import { expect } from "vitest";
import { hash, namedDie, pick } from "../../../src/sim/dice.ts";
import { choicesOf, isUpgrade, legal } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";

/** Plays well enough to get somewhere, and owes nothing to the bots, so they can change freely. */
function nextCommand(view, die) {
  const { content, state } = view;
  const chore = legal(content, state).find(
    ({ type, uid }) =>
      type === "train" ||
      (type === "equip" &&
        state.hero.bag.some((item) => item.uid === uid && isUpgrade(view, item))),
  );
  if (chore) return chore;
  const choices = choicesOf(view).filter(({ type }) => type !== "flee" && type !== "unlearn");
  if (state.phase.kind === "parry") return die(10) === 0 ? choices.at(-1) : choices[0];
  const hits = choices.filter(({ skill }) => content.skills[skill]?.hit);
  return pick(die, hits.length > 0 && die(8) > 0 ? hits : choices);
}

/**
 * Pins a run to `tests/unit/golden/<name>.txt`: one line for each row, ending in a hash of every event
 * so far. After a change that is meant to move it, run `npx vitest run golden --update`.
 */
export async function expectGoldenRun(name, content, state, mostCommands = 600) {
  const die = namedDie(name);
  const lines = [];
  let digest = 0;
  const note = () => {
    const { leg, row, phase, hero, flame } = state;
    lines.push(
      `leg ${leg.number}.${leg.attempt} row ${row} ${phase.outcome ?? phase.kind}: level ${hero.build.level}, ` +
        `health ${hero.health}/${hero.maxHealth}, flame ${flame}, gold ${hero.gold} #${digest.toString(36)}`,
    );
  };
  for (let count = 0; count < mostCommands && state.phase.kind !== "ended"; count++) {
    const command = nextCommand({ content, state }, die);
    if (command.type === "lane") note();
    const result = step(content, state, command);
    digest = hash(`${digest}${JSON.stringify(result.events)}`);
    state = result.state;
  }
  note();
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(
    new URL(`../golden/${name}.txt`, import.meta.url).pathname,
  );
}

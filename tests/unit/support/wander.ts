import { setOut } from "../../../src/sim/begin.ts";
import { namedDie, pick, pickSeveral } from "../../../src/sim/dice.ts";
import { rebuild } from "../../../src/sim/growth/build.ts";
import { grant } from "../../../src/sim/growth/reward.ts";
import { choicesOf, legal } from "../../../src/sim/legal.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { drawable } from "../../../src/sim/pools.ts";
import { walkOn } from "../../../src/sim/road/walk-on.ts";
import { step } from "../../../src/sim/step.ts";
import { Turn } from "../../../src/sim/turn.ts";

/** Forks and trophies such as the legs before this one might have given. */
function grownBy(content, die, leg) {
  const trophies = content.route
    .slice(0, leg - 1)
    .map(({ warden }) => content.foes[warden].trophies);
  const [learnt, keepsakes] = ["move", "keepsake"].map((kind) =>
    trophies.flatMap((it) => it?.[kind] ?? []),
  );
  const forking = Object.entries(content.skills).filter(([, { forks }]) => forks && die(2));
  return {
    forks: Object.fromEntries(forking.map(([id, { forks }]) => [id, pick(die, forks)])),
    learnt,
    spares: pickSeveral(die, learnt, 2),
    keepsakes,
    carried: pickSeveral(die, keepsakes, 3),
  };
}

/** Each Walker in turn. */
export function nthWalker(content, index) {
  const walkers = Object.keys(content.walkers);
  return walkers[index % walkers.length];
}

/** A journey taken up at any leg, by a hero with a fitting level, random gear and random boons. */
export function dropIn(content, seed, leg, walker = content.firstWalker) {
  const turn = setOut(content, { mode: { kind: "journey" }, seed, leg, walker });
  const boons = drawable(turn).boons.filter((id) => !content.boons[id].evolvesFrom);
  const die = namedDie(seed);
  turn.state.assists = { ...turn.state.assists, autoEquip: true };
  rebuild(turn, {
    level: 2 * leg,
    ...grownBy(content, die, leg),
    boons: pickSeveral(die, boons, 8),
  });
  grant(turn, {
    gold: 200 * leg,
    gems: 40,
    drops: [...Array(12).fill({ atLeast: 2 }), ...Array(8).fill({ setPiece: true })],
  });
  walkOn(turn);
  return turn.state;
}

/** A Pilgrimage on each Night, with a hero strong enough to get somewhere, by turns at a crossroads, a trader and a tale. */
export function pilgrims(content, name) {
  const { nights, linkPools } = content.pilgrimage;
  return nights.map((_, index) => {
    const [seed, walker] = [`${name} ${index}`, nthWalker(content, index)];
    const state = newPilgrimage(content, { walker, night: index + 1, seed, pools: linkPools });
    const turn = new Turn({ content, state });
    rebuild(turn, { level: 12 });
    grant(turn, { gold: 600, health: -30 });
    const stop = [{ kind: "trader" }, { kind: "unknown", tale: "tinker" }, null][index % 3];
    if (stop) turn.state.ahead = state.ahead.with(0, [stop, stop, stop]);
    else turn.state.owed = [{ kind: "crossroads" }, { kind: "nextLeg" }];
    walkOn(turn);
    return turn.state;
  });
}

/** Random legal commands, leaning to those that move the game on. */
export function* wander(content, state, count) {
  const die = namedDie(`${state.seed}/wander`);
  for (let i = 0; i < count && state.phase.kind !== "ended"; i++) {
    const view = { content, state };
    let command = pick(die, die(5) === 0 ? legal(content, state) : choicesOf(view));
    if (command.type === "flee" && die(4) > 0) continue;
    if (die(150) === 0) {
      const assists = {
        widen: pick(die, [100, 150, 200]),
        noTiming: die(2) === 0,
        autoEquip: true,
      };
      command = { type: "assist", assists };
    }
    const result = step(content, state, command);
    if (result.refused)
      throw new Error(`${JSON.stringify(command)} was refused: ${result.refused}.`);
    yield { before: state, command, ...result };
    state = result.state;
  }
}

/** The paths of whatever JSON would not give back as it is, and of numbers that aren't whole. */
export function flawsIn(value, path = "") {
  if (typeof value === "number")
    return Number.isSafeInteger(value) && !Object.is(value, -0) ? [] : [path];
  if (value === null || typeof value === "string" || typeof value === "boolean") return [];
  if (value?.constructor !== Object && !Array.isArray(value)) return [path];
  return Object.entries(value).flatMap(([key, part]) => flawsIn(part, `${path}/${key}`));
}

/** Makes any change to it throw. */
export function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

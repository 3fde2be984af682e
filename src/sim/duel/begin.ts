import { buildFrom, setOut } from "../begin.ts";
import { namedDie, pick } from "../dice.ts";
import { SAFE_FLAME } from "../fixed.ts";
import { byBlows } from "../rivals/foe.ts";
import type { Challenge, Content, DuelKit, State } from "../types/index.ts";

/** A Warden's rhythms decide the kit that meets it, so its maker and every friend hold the same. */
function kitFor(content: Content, { manner }: Challenge): DuelKit {
  const blows = manner.rhythms.flatMap((it) => it.blows.map(({ after, style }) => after + style));
  return pick(namedDie(blows.join()), content.duel.kits);
}

/** The run stands before its only row, which the Warden blocks. */
export function newDuel(content: Content, challenge: Challenge): State {
  const { likeness, manner, land } = challenge;
  const { walker, level } = content.duel;
  const kit = kitFor(content, challenge);
  const { state } = setOut(content, {
    mode: { kind: "duel" },
    seed: "duel",
    build: { ...buildFrom(content, { walker, kit }), level, kept: kit.boons },
    kit,
    rivals: { friend: { likeness, manner } },
  });
  state.leg = {
    ...state.leg,
    ...land,
    strength: kit.strength,
    wardenHealth: byBlows(kit.wardenHealth, manner.rhythms),
    chosenPerfects: byBlows(kit.chosenPerfects, manner.rhythms),
  };
  state.flame = SAFE_FLAME;
  return state;
}

import { buildFrom, setOut } from "../begin.ts";
import type { Content, State } from "../types/index.ts";

/** The run stands before its first row, whose middle lane is the opening swarm. */
export function newDemo(content: Content, seed: string): State {
  const { kit, armourLevel, xp, boon, pools } = content.demo;
  const { gear, ...bare } = buildFrom(content, content.demo);
  const armour = gear.armour && { armour: { ...gear.armour, level: armourLevel } };
  const build = { ...bare, gear: { ...gear, ...armour }, kept: [boon] };
  const { state } = setOut(content, {
    mode: { kind: "demo" },
    seed,
    build,
    kit,
    pools,
  });
  state.hero.xp = xp;
  return state;
}

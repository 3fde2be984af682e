import { buildFrom, setOut } from "../begin.ts";
import type { Content, State } from "../types/index.ts";

/** The run stands before its first row, whose middle lane is the opening swarm. */
export function newDemo(content: Content, seed: string): State {
  const { kit, level, boon } = content.demo;
  const build = { ...buildFrom(content, kit), level, kept: [boon] };
  return setOut(content, { mode: { kind: "demo" }, seed, build, supplies: kit.supplies }).state;
}

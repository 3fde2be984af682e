import type { Foe, Table } from "../../sim/types/index.ts";
import { equipped } from "./equipped.ts";
import { farFoes } from "./far.ts";
import { firstWardens } from "./first-wardens.ts";
import { greenwayFoes, greenwayWarden } from "./greenway.ts";
import { lastWardens } from "./last-wardens.ts";
import { nearFoes } from "./near.ts";

export const foes: Table<Foe> = equipped({
  ...greenwayFoes,
  ...nearFoes,
  ...farFoes,
  ...greenwayWarden,
  ...firstWardens,
  ...lastWardens,
});

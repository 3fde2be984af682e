import type { Table, Tale } from "../../sim/types/index.ts";
import { meetings } from "./meetings.ts";
import { personal } from "./personal.ts";
import { roadside } from "./roadside.ts";

export const tales: Table<Tale> = Object.assign({}, roadside, personal, ...Object.values(meetings));

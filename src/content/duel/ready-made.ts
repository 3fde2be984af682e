import type { Rhythm, Table } from "../../sim/types/index.ts";
import { beat, rhythm } from "../rhythms.ts";

/** Rhythms for a maker who doesn't tap. Each is one that could have been tapped. */
export const readyMade: Table<Rhythm> = {
  knock: rhythm(beat(1000), beat(450)),
  heartbeat: rhythm(beat(1000), beat(400), beat(900), beat(400)),
  waltz: rhythm(beat(1000), beat(600), beat(600)),
  fate: rhythm(beat(1000), beat(400), beat(400), beat(600, "beam")),
  limp: rhythm(beat(1000), beat(400), beat(800)),
  wait: rhythm(beat(1000), beat(500), beat(1600, "held")),
  liar: rhythm(beat(1500, "feint"), beat(450)),
  stairs: rhythm(beat(1000), beat(850), beat(600), beat(400)),
  lighthouse: rhythm(beat(1000, "beam")),
  sneeze: rhythm(beat(1500, "feint"), beat(1300, "held")),
  "last-orders": rhythm(beat(1600, "held"), beat(400), beat(400)),
  kettle: rhythm(beat(1000), beat(700, "beam"), beat(500)),
};

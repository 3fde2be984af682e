import type { Foe, Table } from "../../sim/types/index.ts";
import { apply, atLeast, FOES, heal, maxHealth, on, summon, trait } from "../shorthand.ts";
import { foe } from "./archetypes.ts";
import { attack, charge, charged, threat } from "./moves.ts";
import { phase, warden } from "./warden.ts";

// The first leg's foes and its Warden, who are also the demo's.

export const greenwayFoes: Table<Foe> = {
  "briar-wolf": foe("stalker", {
    bite: attack("single", 100),
    worry: attack("double", 50),
    "run-down": attack("gallop", 34),
  }),
  "dusk-moth": foe("swarm", {
    flit: attack("single", 110),
    dust: attack("single", 90, apply("weaken", 2)),
  }),
  "stump-troll": foe("brute", {
    swat: attack("held", 110),
    heave: charge(),
    timber: charged(attack("unparryable", 140)),
  }),
};

export const greenwayWarden: Table<Foe> = {
  // Have you learnt the road: to parry, to clear a crowd, and to break a charge?
  "antlered-warden": warden(
    { health: 143, power: 242, poise: 80 },
    trait(on("roundEnd", atLeast(2, FOES), heal(maxHealth(2)))),
    {
      reap: attack("single", 95),
      "high-swing": attack("held", 115),
      harvest: attack("gallop", 38),
      "lower-antlers": charge(),
      "wild-charge": charged(threat(20, 130)),
      bellow: threat(13, 65),
    },
    phase(100, "reap high-swing bellow"),
    phase(70, "harvest reap high-swing bellow", summon("dusk-moth"), summon("dusk-moth")),
    phase(35, "lower-antlers wild-charge harvest high-swing"),
  ),
};

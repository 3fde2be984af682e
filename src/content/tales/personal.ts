import type { Table, Tale } from "../../sim/types/index.ts";
import { gamble, noted, only, paid, sure, tale } from "./tale.ts";

/** Tales that are open only to one Walker, or to a hero with a keepsake or a kind of boon. */
export const personal: Table<Tale> = {
  "parcel-from-home": only(
    { walker: "wayfarer", wardens: 4 },
    tale(sure("open", { health: 35 }), paid({ gold: 200 }, sure("send", { boons: 1 }))),
  ),
  "old-second": only(
    { walker: "duellist" },
    tale(
      sure("fight", "elite"),
      paid({ health: 15 }, sure("sorry", { drops: [{ slot: "armour", atLeast: 3 }] })),
    ),
  ),
  "prentice-lamp": only(
    { walker: "lampwright" },
    tale(paid({ flame: 1 }, sure("fill", { boons: 1 })), sure("strip", { flame: 1, gold: 300 })),
  ),
  "empty-belfry": only(
    { walker: "bell-bearer" },
    tale(
      paid({ flame: 1 }, sure("hang", { health: 45, gold: 300 })),
      sure("pass", { statuses: { rage: 4 } }),
    ),
  ),
  "known-gate": only(
    { walker: "houndkeeper" },
    tale(
      gamble("wait", 65, { health: 25, boons: 1 }, { flame: -2 }),
      sure("whistle", { statuses: { focus: 1 } }),
    ),
  ),
  "lost-property": only(
    { walker: "magpie" },
    tale(
      paid({ gold: 400 }, sure("return", { boons: 1 })),
      gamble("snatch", 60, { drops: [{ atLeast: 3 }] }, "elite"),
    ),
  ),

  "twelfth-groom": only(
    { keepsake: "black-rose" },
    tale(
      noted("groom-sent", paid({ gold: 200 }, sure("go", { statuses: { thorns: 4 }, xp: 120 }))),
      noted("groom-warned", sure("stay", { drops: [{ slot: "charm", atLeast: 2 }] })),
    ),
  ),
  "owed-hour": only(
    { keepsake: "hourglass" },
    tale(
      noted("hour-given", paid({ health: 15 }, sure("give", { boons: 1 }))),
      sure("buy", { health: 25, xp: 80 }),
    ),
  ),
  "no-fare": only(
    { keepsake: "obol" },
    tale(
      noted("fare-paid", sure("pay", { statuses: { chill: 3 }, boons: 1 })),
      gamble("stow", 65, { gems: 3 }, "monster"),
    ),
  ),

  "damp-dragon": only(
    { boon: "fire", wardens: 8 },
    tale(
      gamble("light", 55, { boons: 1, flame: 1 }, { health: -20 }),
      sure("hoard", { gold: 500 }),
    ),
  ),
  "last-snowman": only(
    { boon: "frost", wardens: 11 },
    tale(paid({ health: 15 }, sure("chill", { boons: 1 })), sure("coal", { flame: 1 })),
  ),
};

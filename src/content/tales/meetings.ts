import type { Needs, Table, Tale } from "../../sim/types/index.ts";
import { gamble, noted, only, paid, recalling, sure, tale } from "./tale.ts";

// Every choice leads on to the next meeting, so none can shut the last ending. They are spaced out by
// the number of different Wardens beaten, and each story's last waits until Road's End has been reached.

const AFTER_THE_END: Needs = { flags: ["beaten/first-walker"] };
const SPARED: Needs = { without: ["wolf-killed"] };
const KILLED: Needs = { flags: ["wolf-killed"] };

const wolf: Table<Tale> = {
  "snared-wolf": tale(
    noted("wolf-freed", gamble("free", 65, { boons: 1 }, { health: -20 })),
    noted("wolf-killed", sure("end", { xp: 70, gold: 160 })),
  ),
  "wolf-at-fire": only(
    { wardens: 4 },
    recalling(
      { bereaved: "wolf-killed" },
      tale(
        only(SPARED, noted("wolf-fed", sure("share", { health: 15 }))),
        only(SPARED, sure("eat", { health: 40 })),
        only(KILLED, paid({ gold: 160 }, sure("bury", { statuses: { blessing: 5 } }))),
        only(KILLED, noted("wolf-driven", gamble("drive", 65, { flame: 1, xp: 60 }, "monster"))),
      ),
    ),
  ),
  "wolf-and-trapper": only(
    { wardens: 9 },
    recalling(
      { bereaved: "wolf-killed" },
      tale(
        paid({ health: 12 }, sure("haul", { supplies: { potion: 1 }, xp: 80 })),
        noted("trapper-left", sure("rob", { gold: 700 })),
      ),
    ),
  ),
  "wolf-in-flood": only(
    { wardens: 14 },
    recalling(
      { doubtful: "trapper-left" },
      tale(
        paid({ health: 30 }, sure("swim", { boons: 1, xp: 80 })),
        gamble("light", 60, { boons: 1 }, { flame: -1, flags: ["cub-lost"] }),
      ),
    ),
  ),
  "wolf-with-mitten": only(
    { ...AFTER_THE_END, wardens: 17 },
    recalling(
      { searching: "cub-lost" },
      tale(paid({ flame: 1 }, sure("rest", { health: 30, boons: 1 })), sure("hunt", "elite")),
    ),
  ),
};

const tinker: Table<Tale> = {
  tinker: only(
    { wardens: 1 },
    tale(
      paid({ gold: 400 }, sure("crate", { supplies: { firepot: 1, flashpowder: 1 } })),
      paid({ gems: 4 }, sure("bundle", { drops: [{ atLeast: 2, setPiece: true }] })),
      noted("tinker-pushed", sure("push", { gold: 200 })),
    ),
  ),
  "tinker-stall": only(
    { wardens: 6 },
    recalling(
      { pushed: "tinker-pushed" },
      tale(
        paid({ flame: 1 }, sure("lend", { boons: 1 })),
        paid({ gold: 300 }, sure("buy", { flame: 3 })),
        noted("tinker-robbed", sure("steal", { drops: [{ slot: "charm", atLeast: 2 }] })),
      ),
    ),
  ),
  "tinker-wreck": only(
    { wardens: 11 },
    recalling(
      { robbed: "tinker-robbed" },
      tale(
        noted("tinker-saved", sure("stand", "elite")),
        noted("tinker-saved", paid({ health: 15 }, sure("drag", { xp: 120 }))),
        noted("tinker-crossed", sure("loot", { gold: 400, supplies: { firepot: 1 } })),
      ),
    ),
  ),
  "tinker-letter": only(
    { wardens: 16 },
    recalling(
      { owing: "tinker-crossed" },
      tale(
        noted(
          "letter-carried",
          paid({ health: 20 }, sure("carry", { drops: [{ slot: "weapon", atLeast: 3 }] })),
        ),
        noted("letter-unsent", gamble("forge", 55, { boons: 1 }, { health: -15 })),
      ),
    ),
  ),
  "tinker-hook": only(
    { ...AFTER_THE_END, wardens: 18 },
    recalling(
      { answered: "letter-carried" },
      tale(
        sure("hang", { health: 35, flame: 1 }),
        gamble("swing", 60, { drops: [{ atLeast: 3 }], gold: 400 }, { health: -18 }),
      ),
    ),
  ),
};

const child: Table<Tale> = {
  "lost-child": only(
    { wardens: 2 },
    tale(
      noted("child-led", paid({ flame: 1 }, sure("lead", { gems: 2, xp: 100 }))),
      gamble("point", 60, { xp: 50 }, "monster"),
    ),
  ),
  "child-milestone": only(
    { wardens: 7 },
    recalling(
      { led: "child-led" },
      tale(
        noted("child-told", sure("truth", { xp: 120 })),
        noted("child-fooled", sure("lie", { flame: 2, statuses: { weaken: 2 } })),
      ),
    ),
  ),
  "child-doorstep": only(
    { wardens: 12 },
    recalling(
      { fooled: "child-fooled" },
      tale(
        noted("step-lit", paid({ flame: 2 }, sure("lamp", { boons: 1, health: 20 }))),
        gamble("sift", 65, { gold: 800 }, { health: -15 }),
      ),
    ),
  ),
  "child-dark": only(
    { wardens: 15 },
    recalling(
      { trusting: "child-told" },
      tale(
        paid({ flame: 1 }, sure("carry", { statuses: { blessing: 5 }, health: 20 })),
        noted("child-brave", gamble("walk", 55, { boons: 1 }, "monster")),
      ),
    ),
  ),
  "child-turn": only(
    { ...AFTER_THE_END, wardens: 18 },
    recalling(
      { brave: "child-brave" },
      tale(paid({ health: 15 }, sure("hold", { flame: 3 })), sure("words", { xp: 150 })),
    ),
  ),
};

/** Each traveller's meetings, in order. */
export const meetings: Table<Table<Tale>> = { wolf, tinker, child };

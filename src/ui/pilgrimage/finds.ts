import { unlockHolding, type Shelf } from "../../sim/pilgrimage/queries.ts";
import { entry } from "../../sim/queries.ts";
import { describeUnlock } from "../../text/describe/pilgrimage.ts";
import { costedSkillNote } from "../game/build/skill-face.ts";
import { boonNote, keepsakeNote } from "../game/notes.ts";
import type { Note } from "../game/tip.ts";
import type { PilgrimagePart } from "./pilgrimage-part.ts";

const NOTES = {
  boons: boonNote,
  evolutions: boonNote,
  moves: costedSkillNote,
  keepsakes: keepsakeNote,
};

export function findNote({ shell, content }: PilgrimagePart, shelf: Shelf, id: string): Note {
  return NOTES[shelf](shell.text, content, id);
}

function whereBoonIs(part: PilgrimagePart, id: string): string {
  const { content, profile } = part;
  const { evolvesFrom, walker, wild } = entry(content.boons, id);
  if (evolvesFrom) {
    const [one = "", other = ""] = evolvesFrom.map((half) => part.say(`boon-${half}`));
    return part.say("collection-where.evolution", { one, other });
  }
  if (walker) return part.say("collection-where.walker", { walker: part.say(`walker-${walker}`) });
  const unlock = unlockHolding(content, profile, "boons", id);
  if (unlock && !unlock.open)
    return part.say("collection-where.locked", {
      goal: describeUnlock(part.shell.text, content, unlock.id),
    });
  return part.say(wild ? "collection-where.wild" : "collection-where.boon");
}

/** How something is come by, in a sentence. */
export function whereToFind(part: PilgrimagePart, shelf: Shelf, id: string): string {
  if (shelf === "boons" || shelf === "evolutions") return whereBoonIs(part, id);
  const take = shelf === "moves" ? "move" : "keepsake";
  const { foes } = part.content;
  const warden = Object.keys(foes).find((foe) => foes[foe]?.trophies?.[take] === id);
  return part.say("collection-where.trophy", { warden: part.say(`foe-${warden}`) });
}

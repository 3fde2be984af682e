// The sign of each thing that a build or a lane can hold.

import { emblem, type EmblemKind } from "../../look/emblems/emblem.ts";
import { BEND_ICONS, PRIZE_ICONS } from "../../look/icons.ts";
import { COLOURS } from "../../look/tokens.ts";
import { entry } from "../../sim/queries.ts";
import type { Content, Element, Gains } from "../../sim/types/index.ts";
import { elementSign, type Sign } from "./bits.ts";

function emblemSign(kind: EmblemKind, id: string, element?: Element): Sign {
  const sign = elementSign(element);
  return { ...sign, path: emblem(kind, id) ?? sign.path };
}

export function boonSign(content: Content, id: string): Sign {
  return emblemSign("boon", id, entry(content.boons, id).element);
}

export function keepsakeSign(content: Content, id: string): Sign {
  return emblemSign("keepsake", id, entry(content.keepsakes, id).element);
}

export function perkSign(id: string): Sign {
  return emblemSign("perk", id);
}

/** The sign of a move won from a Warden. Other skills have none of their own. */
export function moveSign(content: Content, id: string): Sign | undefined {
  return emblem("move", id) ? emblemSign("move", id, entry(content.skills, id).element) : undefined;
}

/** A prize that is paid in gold or XP, because the hero is full of it, has the sign of what it pays. */
export function prizeSign(id: string, { gold, xp }: Partial<Gains> = {}): Sign {
  const paid = (gold && "purse") || (xp && "lesson") || id;
  return { path: entry(PRIZE_ICONS, paid), tone: COLOURS.gold };
}

export function bendSign(id: string): Sign {
  return { path: entry(BEND_ICONS, id), tone: COLOURS.ice };
}

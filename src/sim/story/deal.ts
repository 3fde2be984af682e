import { chance, type Die, hash, namedDie, pick } from "../dice.ts";
import { entry, nth } from "../lookup.ts";
import { drawable } from "../pools.ts";
import type { Turn, View } from "../turn.ts";
import type { Content, Encounter, Row } from "../types/index.ts";
import { flagOf, isMet, standpointOf } from "./flags.ts";

/** The traveller whose meeting a tale is, if it is one. */
export function travellerIn({ story }: Content, tale: string): string | undefined {
  return Object.keys(story.travellers).find((id) => entry(story.travellers, id).includes(tale));
}

/** Whether the story notes that it has been told: a meeting, or a tale that not everyone can meet. */
export function isRare(content: Content, tale: string): boolean {
  return !!entry(content.tales, tale).needs || !!travellerIn(content, tale);
}

function isUntold({ state }: View, tale: string): boolean {
  return !state.flags.includes(flagOf("told", tale));
}

/** A meeting happens once, and only after the one before it. */
function isOpen(view: View, tale: string): boolean {
  const { content } = view;
  const traveller = travellerIn(content, tale);
  const meetings = traveller && entry(content.story.travellers, traveller);
  const isNext = !meetings || meetings.find((id) => isUntold(view, id)) === tale;
  return isNext && isMet(standpointOf(view), entry(content.tales, tale).needs);
}

function isInView({ state }: View, tale: string): boolean {
  return state.ahead.flat().some((lane) => lane.kind === "unknown" && lane.tale === tale);
}

/**
 * The seed shuffles the tales, and each row has its own place in that order. So a run seldom has one
 * twice, and two players on one road meet the same ones whatever their flags.
 */
function ordinaryTale(view: View, die: Die, index: number): string {
  const { content, state } = view;
  const { number, attempt, rows } = state.leg;
  const place = (tale: string): number => hash(`${state.seed}/${attempt}/${tale}`);
  const deck = drawable(view)
    .tales.filter((tale) => !travellerIn(content, tale))
    .toSorted((a, b) => place(a) - place(b));
  const card = nth(deck, ((number - 1) * rows + index) % deck.length);
  const spare = pick(
    die,
    deck.filter((tale) => !isRare(content, tale)),
  );
  return isOpen(view, card) && !isInView(view, card) ? card : spare;
}

/** The tale of a row's Unknown lane. It has a die of its own, so that no flag moves any other lane. */
export function dealTale(view: View, index: number): string {
  const { content, state } = view;
  const die = namedDie(`${state.seed}/tale/${state.leg.number}/${state.leg.attempt}/${index}`);
  const ordinary = ordinaryTale(view, die, index);
  const waiting = drawable(view).tales.filter(
    (tale) =>
      isRare(content, tale) && isUntold(view, tale) && isOpen(view, tale) && !isInView(view, tale),
  );
  const givesWay = waiting.length > 0 && chance(die, content.story.waitingOdds);
  return givesWay ? pick(die, waiting) : ordinary;
}

/** Puts other tales in the place of any on the road ahead that are spent. */
export function dealAgain(turn: Turn, isSpent: (tale: string) => boolean): void {
  const { state } = turn;
  state.ahead = state.ahead.map(([left, middle, right], place): Row => {
    const fresh = (lane: Encounter): Encounter =>
      lane.kind === "unknown" && isSpent(lane.tale)
        ? { ...lane, tale: dealTale(turn, state.row + place) }
        : lane;
    return [fresh(left), fresh(middle), fresh(right)];
  });
}

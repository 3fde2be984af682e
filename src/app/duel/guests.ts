import type { Game } from "../../play/game.ts";
import { namedDie, pick } from "../../sim/dice.ts";
import { awaitsGuest } from "../../sim/rivals/guest.ts";
import type { App } from "../app.ts";

/** Hands the run one of the Wardens received if its leg has room for one, and fetches a guest's words. */
export async function hostGuests(app: App, game: Game): Promise<void> {
  const isDue = (): boolean => awaitsGuest({ content: game.content, state: game.state.peek() });
  const invites = isDue() && app.saves.profile.peek().received.length > 0;
  if (invites || game.state.peek().rivals?.friend) await app.text.need(["wardens"]);
  if (!invites) return;
  const received = (await app.duel()).received.peek();
  if (received.length === 0 || app.game.peek() !== game || !isDue()) return;
  const { seed, leg } = game.state.peek();
  const { likeness, manner } = pick(namedDie(`${seed}/${leg.number}`), received).challenge;
  void game.dispatch({ type: "invite", rival: { likeness, manner } });
}

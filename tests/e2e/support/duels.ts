import { readFileSync } from "node:fs";

const { links } = JSON.parse(readFileSync("tests/unit/golden/duel-links.json", "utf8"));

/** The fragments of two pinned links. The second is a reply, and has a mark. */
export const [CHALLENGE, REPLY] = Object.keys(links);

export function paste(page, text) {
  return page.evaluate((pasted) => wardenroad.app.openLinks(pasted), text);
}

/** Fights the Warden on the duel's screen to the end, with every blow a Perfect or every one missed. */
export function fightOut(page, wins) {
  return page.evaluate(async (isPerfect) => {
    const duel = await wardenroad.app.duel();
    await duel.approach();
    await wardenroad.open("game");
    const game = wardenroad.app.game.peek();
    while (wardenroad.phase() !== "ended") {
      const legal = wardenroad.legal();
      const missed = !isPerfect && wardenroad.phase() === "parry";
      void game.dispatch(missed ? legal.at(-1) : legal[0]);
      game.skip();
    }
  }, wins);
}

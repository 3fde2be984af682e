import { Bot } from "../../scripts/sim/bots/bot.ts";
import { REFERENCE } from "../../scripts/sim/bots/policies.ts";
import { content } from "../../src/content/index.ts";
import { changeProfile } from "../../src/save/profile-schema.ts";
import { newJourney } from "../../src/sim/begin.ts";
import { namedDie } from "../../src/sim/dice.ts";
import { NEW_PROFILE } from "../../src/sim/profile.ts";
import { recordStep } from "../../src/sim/records.ts";
import { claimOf, paidBy, withoutPaid } from "../../src/sim/rewards.ts";
import { step } from "../../src/sim/step.ts";
import { resume, withoutStage } from "./support/saves.ts";
import { expect, newGame, test } from "./support/test.ts";

test.beforeEach(withoutStage);

const KILLS = Number(process.env.KILLS ?? 5);
const SEED = process.env.KILL_SEED ?? "kills";

/** A step of the twin that is never killed, with any reward that it is then owed. */
function advance({ state: before, profile }, command) {
  const taken = { before, ...step(content, before, command) };
  const paid = command.type === "claim" ? paidBy(command, profile) : {};
  const change = (it) => recordStep(content, withoutPaid(it, paid), taken);
  const next = { state: taken.state, ...changeProfile({ profile, tallies: {} }, change, "twin") };
  const claim = claimOf({ content, state: next.state }, next.profile);
  return claim ? advance(next, claim) : next;
}

function progressOf({ state, profile: { statistics, bestiary, achievements, rewards } }) {
  return JSON.stringify({ state, statistics, bestiary, achievements, rewards });
}

/** Gives the command, and stops the page dead just after that many requests to storage, or once it is saved. */
function stallDuring([command, requests]) {
  const stall = () => {
    console.info("stalled");
    for (;;);
  };
  for (const method of ["get", "put"]) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...given) {
      const request = real.apply(this, given);
      if (--requests === 0) stall();
      // This leaves time for the commit to be sent, and none for its answer.
      if (requests === 1 && given[1] === "profile")
        request.addEventListener("success", () => setTimeout(stall));
      return request;
    };
  }
  setTimeout(() => wardenroad.dispatch(command).then(stall));
}

test("a page killed at any point resumes at the last step shown or the one in flight", async ({
  context,
}) => {
  test.setTimeout(KILLS * 60_000);
  const die = namedDie(SEED);
  const bot = new Bot(REFERENCE, SEED);
  const choose = ({ state }) => bot.next({ content, state });
  let twin = { state: newJourney(content, SEED), profile: NEW_PROFILE };
  const landed = [];
  let page = await context.newPage();
  await newGame(page, SEED);

  for (let kill = 0; kill < KILLS; kill++) {
    const commands = Array.from({ length: die(12) }, () => {
      const command = choose(twin);
      twin = advance(twin, command);
      return command;
    });
    await page.evaluate(async (commands) => {
      for (const command of commands) await wardenroad.dispatch(command);
    }, commands);

    const command = choose(twin);
    const session = await context.newCDPSession(page);
    const stalled = page.waitForEvent("console", (message) => message.text() === "stalled");
    // A write makes six requests, so the last three points fall at or after its commit.
    await page.evaluate(stallDuring, [command, 1 + die(9)]);
    await stalled;
    session.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    await page.close();

    page = await context.newPage();
    await resume(page);
    const found = progressOf(
      await page.evaluate(() => ({
        state: wardenroad.state(),
        profile: wardenroad.app.saves.profile.value,
      })),
    );
    const inFlight = advance(twin, command);
    landed.push(found === progressOf(inFlight));
    if (landed.at(-1)) twin = inFlight;
    expect(JSON.parse(found)).toEqual(JSON.parse(progressOf(twin)));
  }
  if (process.env.KILLS)
    console.info(
      `${KILLS} kills: ${landed.filter(Boolean).length} kept the step in flight; reached leg ${twin.state.leg.number}.`,
    );
});

import { describe, expect, test } from "vitest";
import { randomChallenge } from "../../../scripts/sim/duels.ts";
import { content } from "../../../src/content/index.ts";
import { changeProfile, mergeProfiles } from "../../../src/save/profile-schema.ts";
import { answerTo, compareBouts } from "../../../src/sim/duel/bout.ts";
import { revised } from "../../../src/sim/duel/draft.ts";
import {
  foughtIn,
  receivedIn,
  withBout,
  withReceived,
  withRemoved,
} from "../../../src/sim/duel/received.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { messageLines } from "../../../src/ui/maker/message.ts";
import { textIn } from "../content/descriptions.ts";
import { BOUT } from "./support.ts";

const CHALLENGE = randomChallenge(content, "rivalry");
const LOST = { ...BOUT, won: false };

test("a win beats a loss; then fewer rounds, more health, or a nearer loss", () => {
  const ranked = [
    { ...LOST, left: 60 },
    LOST,
    { ...BOUT, rounds: 18, left: 100 },
    BOUT,
    { ...BOUT, left: 35 },
  ];
  expect(ranked.toReversed().toSorted(compareBouts)).toEqual(ranked);
});

test("a thread of links keeps the score from each sender's side", () => {
  const reply = (to, best, toBeat = null) => ({
    ...CHALLENGE,
    toBeat,
    answer: answerTo(to, { best, tries: 1 }),
  });
  const fromBea = reply(CHALLENGE, BOUT, BOUT);
  const fromAl = reply(fromBea, { ...BOUT, rounds: 20 });
  const fromBeaAgain = reply(fromAl, LOST);
  expect([fromBea, fromAl, fromBeaAgain].map(({ answer }) => answer.rivalry)).toEqual([
    { sender: 1, receiver: 0 },
    { sender: 0, receiver: 2 },
    { sender: 2, receiver: 1 },
  ]);
});

test("a reply's message says how its sender did", async () => {
  const text = await textIn("en");
  await text.need(["duel", "wardens"]);
  const manner = {
    ...CHALLENGE.manner,
    name: { given: "nettle", epithet: "geese" },
    greeting: "boo",
  };
  const answer = answerTo({ ...CHALLENGE, manner }, { best: LOST, tries: 2 });
  expect(messageLines(text, { ...CHALLENGE, manner, answer }).slice(0, 2)).toEqual([
    "Your Auntie Nettle Feared by Geese felled me twice, and had 34% left.",
    "Me 0, you 1.",
  ]);
});

test("a mark outlasts a new name, but not a new rhythm", () => {
  const marked = { ...CHALLENGE, toBeat: BOUT };
  const { manner } = marked;
  const other = randomChallenge(content, "other").manner;
  expect(revised(marked, { manner: { ...manner, name: other.name } }).toBeat).toEqual(BOUT);
  expect(revised(marked, { manner: { ...manner, rhythms: other.rhythms } }).toBeat).toBeNull();
});

describe("Wardens received", () => {
  const BLANK = { profile: NEW_PROFILE, tallies: {} };
  const after = (start, ...changes) =>
    changes.reduce((held, change) => changeProfile(held, change, "device"), start);
  const get = (fragment, now) => (profile) => withReceived(profile, fragment, now);
  const drop = (fragment, now) => (profile) => withRemoved(profile, fragment, now);
  const shown = ({ profile }) => receivedIn(profile).map(({ fragment }) => fragment);

  test("are the last twenty, even by a clock that has stopped, and none comes back when another is removed", () => {
    const names = Array.from({ length: 70 }, (_, index) => `w${index}`);
    const full = after(BLANK, ...names.map((name) => get(name, 0)));
    expect(shown(full)).toEqual(names.slice(-20).toReversed());
    expect(shown(after(full, drop("w69", 0)))).toEqual(names.slice(-20, -1).toReversed());
  });

  test("merge in either order, and a removal holds until the link is opened again", () => {
    const shared = after(BLANK, get("a", 1), get("b", 2));
    const [phone, laptop] = [after(shared, drop("a", 3)), after(shared, get("c", 4))];
    const merged = mergeProfiles(phone, laptop);
    expect(merged).toEqual(mergeProfiles(laptop, phone));
    expect(shown(merged)).toEqual(["c", "b"]);
    expect(shown(mergeProfiles(after(merged, get("a", 5)), phone))).toEqual(["a", "c", "b"]);
  });

  test("keep the best bout of either device, whichever opened the link last", () => {
    const fight = (bout, now) => (profile) => withBout(profile, "a", bout, now);
    const devices = [
      after(BLANK, fight(BOUT, 1)),
      after(BLANK, fight({ ...BOUT, assisted: true }, 2)),
      after(BLANK, fight(LOST, 3), fight(LOST, 4)),
      after(BLANK, get("a", 5)),
    ];
    const merged = devices.reduce(mergeProfiles);
    expect(foughtIn(merged.profile, "a")).toEqual({ best: BOUT, tries: 2 });
    expect(devices.reduceRight(mergeProfiles)).toEqual(merged);
    expect(devices.reduce(mergeProfiles, merged)).toEqual(merged);
  });

  test("keep the best bout, and count the tries", () => {
    const bouts = [LOST, BOUT, LOST].map((bout) => (profile) => withBout(profile, "a", bout, 1));
    expect(foughtIn(after(BLANK, ...bouts, get("a", 2)).profile, "a")).toEqual({
      best: BOUT,
      tries: 3,
    });
  });
});

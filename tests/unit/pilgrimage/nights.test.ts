import { expect, test } from "vitest";
import { windowsOf } from "../../../src/sim/fight/timing.ts";
import { waysOf } from "../../../src/sim/pilgrimage/queries.ts";
import { rowsInSight } from "../../../src/sim/queries.ts";
import { describeNight, nightName } from "../../../src/text/describe/pilgrimage.ts";
import { textIn } from "../content/descriptions.ts";
import { content, Pilgrim } from "./support.ts";

const { nights, omens } = content.pilgrimage;
const hurt = (run) => run.given({ hero: { health: 1 } });
const share = ({ hero }) => Math.round((20 * hero.health) / hero.maxHealth) * 5;
const omensOf = (run) => run.state.leg.rules.filter((rule) => omens.includes(rule)).length;
const inFight = (run) => run.face("stump-troll");
const holds = (rule) => [(run) => run.state.leg.rules.includes(rule), false, true];

/** For each Night: something to measure, and what it is on the Night before and from then on. */
const CHANGES = {
  "short-wick": [(run) => run.state.flame, 2, 1],
  omens: [omensOf, 0, 1],
  "no-way-back": [(run) => inFight(run).refusal({ type: "flee" }), null, "noEscape"],
  "old-wounds": [(run) => share(hurt(run.reachWarden().slay()).goOn()), 100, 25],
  wary: holds("wary"),
  "low-cloud": [(run) => rowsInSight(run.given({ leg: { bend: null } })).length, 3, 2],
  "bitter-draughts": holds("bitter-draughts"),
  "thin-pickings": [(run) => run.meet("shrine").do("pray").state.phase.offers.length, 3, 2],
  "cold-camps": [
    (run) =>
      share(
        hurt(run.given({ leg: { rules: [] } }))
          .meet("campfire")
          .do("rest"),
      ),
    70,
    35,
  ],
  guttering: holds("guttering"),
  "ill-will": [(run) => omensOf(run.toRoadsEnd()), 1, 5],
};

test("there are twelve Nights, and each after the first is tested here", () => {
  expect(nights.map(({ id }) => id)).toEqual(["clear", ...Object.keys(CHANGES)]);
  expect(nights).toHaveLength(12);
});

test.each(Object.entries(CHANGES))(
  "%s begins on its Night, and stays",
  (id, [measure, was, is]) => {
    const night = 1 + nights.findIndex((each) => each.id === id);
    const measured = [night - 1, night, 12].map((on) => measure(new Pilgrim({ night: on })));
    expect(measured).toEqual([was, is, is]);
  },
);

test("no Night or omen narrows a parry", () => {
  const first = inFight(new Pilgrim());
  const last = inFight(new Pilgrim({ night: 12 }));
  last.given({ leg: { rules: [...last.state.leg.rules, ...omens] } });
  expect(windowsOf(last)).toEqual(windowsOf(first));
});

test("a seed has the same lands on every Night, each with an omen of its own from the third", () => {
  const [first, third] = [1, 3].map((night) => waysOf(content, "omens", night).flat());
  expect(third.map((way) => ({ ...way, omen: null }))).toEqual(first);
  expect(new Set(third.map(({ omen }) => omen))).toEqual(new Set(omens));
});

test.each(["en", "fr"])("each Night says what it adds in %s", async (language) => {
  const text = await textIn(language);
  await text.need(["nights"]);
  const said = nights.map((_, index) =>
    [nightName(text, content, index + 1), ...describeNight(text, content, index + 1)].join(": "),
  );
  await expect(`${said.join("\n")}\n`).toMatchFileSnapshot(`../golden/nights-${language}.txt`);
});

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readArea } from "../../../scripts/i18n/messages.ts";
import { readProject } from "../../../scripts/i18n/project.ts";
import { content } from "../../../src/content/index.ts";
import config from "../../../src/flow/screens.json";
import { CONDITIONS } from "../../../src/flow/screens.ts";
import { faultsOf } from "../../../src/flow/validate.ts";
import { allPlaces, isSlot } from "../../../src/save/places.ts";

const known = {
  components: readdirSync("src/ui/screens").map((file) => file.replace(".ts", "")),
  conditions: CONDITIONS,
  modes: allPlaces().filter((place) => !isSlot(place)),
  walkers: Object.keys(content.walkers),
  messages: Object.entries(readProject().words.en).flatMap(([area, source]) =>
    readArea(area, source).wordings.map(({ id }) => id),
  ),
};

const go = (to) => ({ effect: "transition_screen", to });
const button = (fields) => ({ elements: [{ type: "button", text: "back", ...fields }] });

/** The faults of a title that leads to a menu, when the menu has these fields. */
function faultsWith(fields, top = {}) {
  const screens = [
    { id: "title", component: "title-screen", actions: { open: [go("menu")] } },
    { id: "menu", component: "menu-screen", actions: { back: [go("title")] }, ...fields },
  ];
  return faultsOf({ starting_screen: "title", screens, global_inputs: [], ...top }, known);
}

test("screens.json has no fault", () => {
  expect(faultsOf(config, known)).toEqual([]);
});

test.each([
  ['unknown component "nothing"', { component: "nothing" }],
  ['unknown target "nowhere"', button({ on_click: [go("nowhere")] })],
  ['unknown target "@previous"', button({ on_click: [go("@previous")] })],
  ['unknown string "unsaid"', button({ text: "unsaid", on_click: [go("title")] })],
  ['unknown string "unsaid"', button({ on_click: [{ effect: "show_toast", text: "unsaid" }] })],
  ['unknown effect "explode"', button({ on_click: [{ effect: "explode" }] })],
  [
    'unknown mode "demo"',
    button({ on_click: [{ effect: "play_mode", mode: "demo" }, go("title")] }),
  ],
  [
    'unknown walker "nobody"',
    button({ on_click: [{ effect: "new_game", walker: "nobody" }, go("title")] }),
  ],
  ['unknown condition "lucky"', button({ enabled_if: "!lucky", on_click: [go("title")] })],
  ['"back" does nothing', button({ on_click: [] })],
  [
    '"back" has an effect after quit_app',
    button({ on_click: [{ effect: "quit_app" }, go("title")] }),
  ],
  ["can't be left", { actions: {} }],
])("it refuses: %s", (fault, fields) => {
  expect(faultsWith(fields)).toEqual([`menu: ${fault}`]);
});

test("it refuses a screen that can't be reached, unless a page or the app opens it", () => {
  const fault = "island: can't be reached";
  expect(faultsWith({ id: "island" })).toContain(fault);
  expect(faultsWith({ id: "island", page: "demo" })).not.toContain(fault);
  expect(faultsWith({ id: "island", opened_by_app: true })).not.toContain(fault);
});

test("it refuses an id used twice, and an input for no screen", () => {
  expect(faultsWith({ id: "title" })).toContain("title: is declared twice");
  const global_inputs = [{ action: "map", if_screen: "nowhere", on_press: [go("title")] }];
  expect(faultsWith({}, { global_inputs })).toEqual(['unknown screen "nowhere"']);
});

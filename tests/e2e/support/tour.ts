import { readFileSync } from "node:fs";
import { content } from "../../../src/content/index.ts";
import { CHALLENGE, fightOut, paste, REPLY } from "./duels.ts";
import { LAST_NIGHT, PILGRIM_SCENES, pilgrimRecords } from "./pilgrim-scenes.ts";
import { lateRoad, practised, scenesFrom } from "./scenes.ts";
import { newGame, onScreen } from "./test.ts";

/** The phase that a screen of play needs under it. */
const SCENE_OF = {
  pause: "road",
  world_map: "road",
  bag: "road",
  talents: "campfire",
  build: "triumph",
  fight_log: "reward",
  warden_sheet: "warden",
  ways: "pilgrimRoad",
};
/** The game's own phases open these, and the demo's count leaves by itself. */
const SEEN_IN_PLAY = [
  "duel_result",
  "game",
  "game_over",
  "new_game_plus",
  "result",
  "demo_countdown",
];

const bestiary = Object.fromEntries(
  Object.keys(content.foes).map((foe) => [foe, { kills: 1234, fastest: 12, tier: 20 }]),
);

const dailyLinks = readFileSync("tests/unit/golden/daily-links-2.txt", "utf8").match(/^\S+/gm);

/** Shows the result of a pinned Daily Road, as the player's own or as a friend's. */
function showDailyRun(page, own) {
  return page.evaluate(
    async (kept) => {
      const daily = await wardenroad.app.daily();
      await wardenroad.app.saves.changeProfile((profile) => ({
        ...profile,
        keptRuns: [...profile.keptRuns.filter((it) => it.fragment !== kept.fragment), kept],
      }));
      daily.openDate(kept.fragment.replace(/^r2-(\d{4})(\d\d)(\d\d).*/, "$1-$2-$3"));
      daily.show(daily.road.peek().table[0]);
      await wardenroad.open("daily_result");
    },
    { fragment: dailyLinks[own ? 1 : 2], own, first: 1, order: 1 },
  );
}

/** The stage still places its figures, but fills no pixels, which is slow without a GPU. */
export function dimStage(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    for (const call of ["drawElements", "texImage2D", "texSubImage2D", "clear"])
      WebGL2RenderingContext.prototype[call] = () => {};
    for (const call of ["fill", "stroke", "fillRect", "drawImage"])
      CanvasRenderingContext2D.prototype[call] = () => {};
    addEventListener(
      "DOMContentLoaded",
      () => (document.getElementById("stage").style.visibility = "hidden"),
    );
  });
}

/** Saves a journey and a well-filled profile, so that no screen is seen empty. */
export async function settleIn(page, language) {
  await dimStage(page);
  await newGame(page);
  await page.evaluate(
    async ([language, records]) => {
      const { flow, saves, settings } = wardenroad.app;
      settings.change({ motion: "reduced", language });
      await flow.run([{ effect: "save_state" }, { effect: "reset_world" }]);
      await saves.changeProfile((profile) => ({
        ...profile,
        ...records,
        statistics: Object.fromEntries(
          Object.keys(profile.statistics).map((name) => [name, 1_234_567]),
        ),
      }));
      await document.fonts.ready;
    },
    [
      language,
      {
        ...pilgrimRecords(),
        bestiary,
        skins: ["beta"],
        achievements: Object.keys(content.achievements).slice(0, 20),
      },
    ],
  );
}

/** Every screen and every phase of play, each as its name and the way to show it. */
export async function stopsOfTour(page, road = lateRoad()) {
  const scenes = Object.fromEntries(
    Object.entries({ ...scenesFrom(road), ...PILGRIM_SCENES }).map(([name, make]) => [
      name,
      make(),
    ]),
  );
  const load = (scene) =>
    page.evaluate((json) => {
      const state = JSON.parse(json);
      // A game follows the settings, whatever its state says.
      wardenroad.app.settings.change({ parryAssist: state.assists.noTiming ? "untimed" : "off" });
      return wardenroad.load(state);
    }, JSON.stringify(scenes[scene]));
  const open = async (id) => {
    if (SCENE_OF[id]) await load(SCENE_OF[id]);
    else
      await page.evaluate(() =>
        wardenroad.app.flow.run([
          { effect: "reset_world" },
          { effect: "transition_screen", to: "title" },
        ]),
      );
    await page.evaluate((screen) => wardenroad.open(screen), id);
    await onScreen(page, id);
  };
  const ids = await page.evaluate(() => wardenroad.screens());
  const pageWithin = (id, control) => async () => {
    await open(id);
    await page.locator(control).click();
  };
  return [
    ...ids.filter((id) => !SEEN_IN_PLAY.includes(id)).map((id) => [id, () => open(id)]),
    ["the maker's second page", pageWithin("warden_maker", "warden-maker-screen .primary")],
    [
      "a friend's reply",
      async () => {
        await open("title");
        await paste(page, `${CHALLENGE} ${REPLY}`);
        await onScreen(page, "duel");
      },
    ],
    [
      "a duel's result",
      async () => {
        await paste(page, REPLY);
        await fightOut(page, true);
        await onScreen(page, "duel_result");
      },
    ],
    ["Wardens received", () => open("wardens")],
    ["a foe's page", pageWithin("bestiary", "#first-walker")],
    ...[1, 2, 3].map((tab) => [
      `the build's page ${tab}`,
      pageWithin("build", `build-screen [data-input=action${tab}]`),
    ]),
    [
      "a boon in need of a slot, in the triumph",
      async () => {
        await load("triumph");
        await page.locator("triumph-stop .keeps .boon").first().click();
      },
    ],
    ...[true, false].map((own) => [
      own ? "one's own Daily result" : "a friend's Daily result",
      async () => {
        await open("title");
        await showDailyRun(page, own);
        await page.locator("daily-result-screen .total").waitFor();
      },
    ]),
    ["a past Pilgrimage", pageWithin("history", "#run-run2")],
    [
      "a road from a link",
      async () => {
        await open("pilgrimage");
        await page.evaluate(async (linked) => {
          (await wardenroad.app.pilgrimage()).offered.value = linked;
        }, LAST_NIGHT);
      },
    ],
    [
      "the gear of a hero with no bag",
      async () => {
        await load("pilgrimRoad");
        await page.evaluate(() => wardenroad.open("bag"));
      },
    ],
    ["the ending's choice", pageWithin("ending", "ending-screen .aside")],
    ["a question", pageWithin("settings", "settings-form .danger")],
    [
      "result",
      async () => {
        await page.evaluate(
          (json) => wardenroad.load(JSON.parse(json)),
          JSON.stringify(practised()),
        );
        await onScreen(page, "result");
      },
    ],
    ...Object.keys(scenes).map((scene) => [`the ${scene} scene`, () => load(scene)]),
  ];
}

/** Waits out what arrives with an animation, and the frames in which things measure themselves. */
export function comeToRest(page, toasts = []) {
  return page.evaluate(async (shown) => {
    wardenroad.app.notices.toasts.value = shown;
    wardenroad.step(0);
    // A frame has been seen never to come after a resize, so the wait for one is bounded.
    for (let frame = 0; frame < 2; frame++)
      await new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, 2000);
      });
    const finish = (root) => {
      for (const animation of root.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
      }
      for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) finish(shadowRoot);
    };
    finish(document);
  }, toasts);
}

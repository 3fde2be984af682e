import { shippedWords } from "../../scripts/build/words.ts";
import { content } from "../../src/content/index.ts";
import { LANGUAGES } from "../../src/settings/languages.ts";
import { fighting, lateRoad, withFoeHealth } from "./support/scenes.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";
import { comeToRest, dimStage } from "./support/tour.ts";

const load = (page, state) =>
  page.evaluate((json) => wardenroad.load(JSON.parse(json)), JSON.stringify(state));
const step = (page, milliseconds) => page.evaluate((it) => wardenroad.step(it), milliseconds);
const lastFight = () => fighting(lateRoad(), [content.story.lastWarden], "warden");

test("the ending plays by itself or by keys, takes a choice, and is seen again from the records", async ({
  page,
}) => {
  await dimStage(page);
  await newGame(page);
  await load(page, withFoeHealth(lastFight(), 1));
  await page.evaluate(() => wardenroad.dispatch(wardenroad.legal()[0]));
  await onScreen(page, "ending");
  const caption = page.locator("ending-screen .caption");
  const heard = page.locator("ending-screen [role=status]");
  await expect(caption).toContainText("one knee");
  await step(page, 9000);
  await expect(caption).toContainText("mitten");
  await page.keyboard.press("Enter");
  await expect(heard).toContainText("The First Walker");

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: /^Hang it up.*Nell 0\/5/ })).toBeDisabled();
  await page.keyboard.press("2");
  await expect(heard).toContainText("fingers");
  expect((await stateOf(page)).flags).toContain("ending/take-lantern");
  await step(page, 400);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Continue" }).click();
  await onScreen(page, "game");
  await step(page, 9000);
  await expect(page.locator("triumph-stop")).toBeVisible();

  // A loaded state is never saved, so the profile is told of the ending as a saved run would tell it.
  await page.evaluate(async () => {
    const { flow, saves } = wardenroad.app;
    const flags = ["ending/take-lantern"];
    await saves.changeProfile((profile) => ({ ...profile, story: { ...profile.story, flags } }));
    await flow.run([{ effect: "reset_world" }, { effect: "transition_screen", to: "title" }]);
    await wardenroad.open("records");
  });
  await page.getByRole("button", { name: "The ending" }).click();
  await onScreen(page, "ending");
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(page.getByRole("button", { name: /^Walk on/ })).toBeDisabled();
  await page.getByRole("button", { name: /^Take the lantern/ }).click();
  await expect(caption).toContainText("fingers");
});

test("on the smallest phone, each language's longest line is read out and stays under the fighters", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await dimStage(page);
  await newGame(page);
  for (const language of LANGUAGES) {
    const written = shippedWords(language, "story");
    const [longest] = [...written.matchAll(/^line-.*(?:\n +\..*)*/gm)]
      .flatMap(([lines]) => [...lines.matchAll(/ = (.+)/g)].map(([, line]) => line))
      .toSorted((a, b) => b.length - a.length);
    await page.evaluate((chosen) => wardenroad.app.settings.change({ language: chosen }), language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await load(page, lastFight());
    await step(page, 1000);
    const line = page.locator("speech-line .line");
    const said = (await line.textContent()).trim();
    await expect(page.locator("speech-line [role=status]")).toContainText(said);
    await comeToRest(page);

    const box = await line.evaluate((shown, words) => {
      const copy = Object.assign(shown.cloneNode(), { textContent: `« ${words} »` });
      shown.after(copy);
      return copy.getBoundingClientRect().toJSON();
    }, longest);
    const feet = await page.evaluate(() => wardenroad.app.layout.spots.value.get(0).bottom);
    const dock = await page.locator("fight-dock").boundingBox();
    expect(box.top, language).toBeGreaterThanOrEqual(feet - 2);
    expect(box.bottom, language).toBeLessThanOrEqual(dock.y + 1);
  }
});

import { expect, onScreen, test } from "./support/test.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function open(page, screen) {
  await page.goto("./?debug=manual");
  await onScreen(page, "title");
  await expect(page.locator("html")).toHaveAttribute("data-stage", "ready");
  if (screen) await page.evaluate((id) => wardenroad.open(id), screen);
}

/** Plugs in devices, and gives a way to hold one's axes for a second. It tells how often the focus moved. */
async function plugIn(page, devices) {
  await page.evaluate((given) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = given.map((device, index) => ({ index, buttons, timestamp: 0, ...device }));
    navigator.getGamepads = () => pads;
    window.moves = 0;
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function (options) {
      moves++;
      focus.call(this, options);
    };
    window.time = performance.now();
    performance.now = () => time;
    dispatchEvent(new Event("gamepadconnected"));
  }, devices);
  return (device, axes) =>
    page.evaluate(
      async ([index, held]) => {
        pads[index].axes = held;
        for (let frame = 0; frame < 5; frame++, time += 200)
          await new Promise(requestAnimationFrame);
        const made = moves;
        moves = 0;
        return made;
      },
      [device, axes],
    );
}

test("pedals at rest move nothing, and leave a real pad working", async ({ page }) => {
  await open(page);
  const hold = await plugIn(page, [
    { mapping: "", axes: [0, -1, -1, -1] },
    { mapping: "standard", axes: [0, 0] },
  ]);
  expect(await hold(0, [0, -1, -1, -1])).toBe(0);
  expect(await hold(0, [0, 1, -1, -1])).toBe(1);
  expect(await hold(0, [0, -1, -1, -1])).toBe(0);
  expect(await hold(1, [0, 1])).toBeGreaterThan(2);
});

test("a stick that was pushed as its pad appeared works once it has been let go", async ({
  page,
}) => {
  await open(page);
  const hold = await plugIn(page, [{ mapping: "", axes: [0, 1] }]);
  expect(await hold(0, [0, 0])).toBe(0);
  expect(await hold(0, [0, 1])).toBe(1);
});

test("arrows and a pad leave every text field, and the caret still moves within one", async ({
  page,
}) => {
  await open(page);
  const hold = await plugIn(page, [{ mapping: "standard", axes: [0, 0] }]);
  for (const screen of ["redeem", "transfer"]) {
    await page.evaluate((id) => wardenroad.open(id), screen);
    await onScreen(page, screen);
    const fields = page.locator(`${screen}-screen`).getByRole("textbox");
    await expect(fields.last()).toBeEditable();
    await fields.last().fill("WR1 abc");
    for (const field of await fields.all()) {
      for (const key of ["ArrowDown", "ArrowUp"]) {
        await field.press(key);
        await expect(field).not.toBeFocused();
      }
      await field.focus();
      expect(await hold(0, [0, 1])).toBeGreaterThan(0);
      await hold(0, [0, 0]);
    }
  }
  const pasted = page.locator("textarea");
  await pasted.fill("ac");
  await pasted.press("ArrowLeft");
  await page.keyboard.type("b");
  await expect(pasted).toHaveValue("abc");
});

test("a key in use is swapped only by consent, and How to play names every key", async ({
  page,
}) => {
  await open(page, "key_bindings");
  const binding = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
  for (const [answer, fleeKey] of [
    ["Cancel", "F"],
    ["Swap keys", "1"],
  ]) {
    await binding("Action 1").click();
    await page.keyboard.press("f");
    await expect(page.getByRole("alertdialog")).toContainText("“Flee” takes 1");
    await button(page, answer).click();
    await expect(binding("Flee").locator("kbd")).toHaveText(fleeKey);
  }
  await binding("Bag").click();
  await page.keyboard.press("Space");
  await expect(page.getByRole("alertdialog")).toContainText("Space is already in use");
  await page.keyboard.press("Escape");
  await expect(binding("Bag")).toBeFocused();

  await page.evaluate(() => wardenroad.open("how_to_play"));
  await expect(page.getByText(/Actions: F 2 3 4 5 6\..*Flee: 1\./)).toBeVisible();
});

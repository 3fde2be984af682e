import { expect } from "chai";
import { SCHEMA } from "../../src/settings/schema.ts";
import { Settings } from "../../src/settings/settings.ts";
import { deepAll, deepRendered } from "../../src/ui/deep.ts";
import "../../src/ui/parts/settings-form.ts";
import "../../src/ui/screens/calibration-screen.ts";
import "../../src/ui/screens/key-bindings-screen.ts";
import { mount } from "./support/mount.ts";

async function open(tag) {
  const loading = () => new Promise(() => {});
  const { element, shell } = await mount(tag, {
    words: ["common", "menus", "settings"],
    shell: { graphics: loading, sound: loading },
  });
  const button = (name) =>
    deepAll(element, "button").findLast((it) => it.textContent.trim().startsWith(name));
  const click = async (name) => {
    button(name).click();
    await deepRendered(element);
  };
  return { element, shell, button, click, values: () => shell.settings.values.value };
}

function keydown(target, code, timeStamp = 1) {
  const event = new KeyboardEvent("keydown", { code, bubbles: true });
  target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
}

describe("settings", () => {
  it("keeps a change that another tab has made", () => {
    const [here, there] = [new Settings(), new Settings()];
    there.change({ music: 5 });
    dispatchEvent(new StorageEvent("storage"));
    here.change({ speed: 2 });
    expect(new Settings().values.value).to.include({ music: 5, speed: 2 });
  });

  it("has a worded control for every entry of the schema", async () => {
    const { element } = await open("settings-form");
    expect(deepAll(element, ".setting")).to.have.length(Object.keys(SCHEMA).length);
    const lines = deepAll(element, ".setting").map((setting) => setting.textContent);
    expect(lines.join()).not.to.match(/(setting|option)-/);
  });

  it("applies and stores a choice, a switch and a slider at once", async () => {
    const { element, click, button } = await open("settings-form");
    await click("Largest");
    await click("Vibration");
    const music = element.shadowRoot.getElementById("music");
    music.value = "25";
    music.dispatchEvent(new Event("input"));
    expect(button("Largest").ariaPressed).to.equal("true");
    expect(new Settings().values.value).to.include({ textSize: 130, vibration: false, music: 25 });
  });

  it("resets only once that is confirmed", async () => {
    const { click, values } = await open("settings-form");
    await click("3×");
    await click("Reset settings");
    await click("Cancel");
    expect(values().speed).to.equal(3);
    await click("Reset settings");
    await click("Reset");
    expect(values().speed).to.equal(1);
  });

  it("rebinds a key, and gives up on Escape", async () => {
    const { click, button, values } = await open("key-bindings-screen");
    await click("Parry");
    keydown(button("Parry"), "KeyZ");
    await click("Bag");
    keydown(button("Bag"), "Escape");
    expect(values().keys).to.include({ parry: "KeyZ", bag: "KeyB" });
  });

  it("sets the timing offset from eight taps, one to a beat", async () => {
    const { button, values } = await open("calibration-screen");
    const pad = button("Start");
    keydown(pad, "Space", 1000);
    for (let beat = 0; beat < 8; beat++) {
      expect(values().timingOffset).to.equal(0);
      keydown(pad, "Space", 1900 + beat * 1250 + 60);
    }
    expect(values()).to.include({ timingOffset: 60, learnsLag: false });
  });

  it("refuses five taps a second, and goes on saying so while they last", async () => {
    const { element, button, values } = await open("calibration-screen");
    const pad = button("Start");
    for (let tap = 0; tap < 60; tap++) keydown(pad, "Space", 1000 + tap * 200);
    await deepRendered(element);
    expect(deepAll(element, "[role=status]")[0].textContent).to.include("Too many taps");
    expect(values()).to.include({ timingOffset: 0, learnsLag: true });
  });
});

import { signal } from "@preact/signals-core";
import { expect } from "chai";
import { deepFocused } from "../../src/ui/deep.ts";
import "../../src/ui/screens/title-screen.ts";
import { mount } from "./support/mount.ts";

const JOURNEY = {
  mode: { kind: "journey" },
  biome: "duskvale",
  late: false,
  distance: 41_230,
  build: { level: 23 },
};

async function title(journey = null) {
  const config = await (await fetch("/src/flow/screens.json")).json();
  const ran = [];
  const flow = {
    holds: (condition) => !condition || (condition === "can_continue" && !!journey),
    run: (sequence) => ran.push(sequence),
  };
  const { element, shell } = await mount("title-screen", {
    words: ["common", "places", "menus"],
    shell: { flow, saves: { current: signal(journey) } },
    properties: { screen: config.screens[0] },
  });
  const root = element.shadowRoot;
  const buttons = [...root.querySelectorAll("button")];
  const named = (name) => buttons.find((button) => button.textContent.trim() === name);
  return { element, shell, root, buttons, named, ran };
}

function press(key) {
  deepFocused().dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  return deepFocused().textContent.trim();
}

describe("the title", () => {
  it("starts on New Game, with Continue disabled, while there is no save", async () => {
    const { named } = await title();
    expect([named("New Game").autofocus, named("Continue").disabled]).to.eql([true, true]);
  });

  it("starts on Continue, described by its journey, once there is one", async () => {
    const { root, named, ran } = await title(JOURNEY);
    const card = root.getElementById(named("Continue").getAttribute("aria-describedby"));
    expect(named("Continue").autofocus).to.equal(true);
    expect(card.textContent).to.equal("Duskvale · Level 23 · 41.2 km");
    named("Continue").click();
    expect(ran[0][0]).to.eql({ effect: "continue" });
  });

  it("moves the diamond past what is disabled, and wraps", async () => {
    const { named } = await title();
    named("New Game").focus();
    const visited = ["ArrowDown", "ArrowUp", "ArrowUp", "ArrowDown"].map(press);
    expect(visited).to.eql(["Pilgrimage", "New Game", "Quit", "New Game"]);
  });

  it("selects what the pointer moves over", async () => {
    const { named } = await title();
    named("Credits").dispatchEvent(new PointerEvent("pointermove"));
    expect(deepFocused().textContent.trim()).to.equal("Credits");
  });

  it("gives the version, and says when it is ready offline", async () => {
    const { element, shell, root } = await title();
    const line = () => root.querySelector("footer p").textContent.trim();
    expect(line()).to.equal("v0.0.0");
    shell.readyOffline.value = true;
    await element.updateComplete;
    expect(line()).to.equal("v0.0.0 · Ready offline");
  });

  it("raises each ember for 7 to 11 seconds", async () => {
    const { root } = await title();
    await new Promise((resolve) => setTimeout(resolve));
    const lives = [...root.querySelectorAll("i")].map(({ style }) =>
      parseFloat(style.getPropertyValue("--life")),
    );
    expect(lives).to.have.length.above(0);
    for (const life of lives) expect(life).to.be.within(7, 11);
  });
});

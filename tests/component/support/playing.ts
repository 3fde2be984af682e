import { signal } from "@preact/signals-core";
import { content } from "../../../src/content/index.ts";
import { Clock } from "../../../src/play/clock.ts";
import { Game } from "../../../src/play/game.ts";
import { deepAll, deepRendered } from "../../../src/ui/deep.ts";
import { mount } from "./mount.ts";

const words = [
  "common",
  "places",
  "rules",
  "foes",
  "boons",
  "items",
  "play",
  "gear",
  "stops",
  "pick",
  "build",
];
export const plain = (element) => element.textContent.replace(/\s+/g, " ").trim();

/** Mounts a part over a game in this state. */
export async function playing(tag, state, clock = new Clock(true)) {
  const game = new Game({ content, state, clock });
  game.thaw();
  const { element, shell } = await mount(tag, { words, shell: { game: signal(game) } });
  const spots = [0, 1, 2, 3].map((id) => [
    id,
    { x: 80 + id * 110, top: 300, bottom: 400, width: 80 },
  ]);
  shell.layout.spots.value = new Map(spots);
  const settled = () => deepRendered(element);
  const all = (selector) => deepAll(element, selector);
  const named = (start) =>
    all("button").find((button) => (button.ariaLabel ?? plain(button)).startsWith(start));
  await settled();
  return {
    game,
    all,
    named,
    say: (id) => shell.text.say(id),
    text: () => plain(element.renderRoot),
    async press(start) {
      named(start).click();
      await settled();
    },
    async step(time) {
      clock.step(time);
      await settled();
    },
  };
}

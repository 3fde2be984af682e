import type { Needs, Passage, Story } from "../../sim/types/index.ts";
import { meetings } from "../tales/meetings.ts";
import { lines } from "./lines.ts";
import { visits } from "./visits.ts";

const LAST_WARDEN = "first-walker";

const travellers = Object.fromEntries(
  Object.entries(meetings).map(([traveller, tales]) => [traveller, Object.keys(tales)]),
);

const ALL_MET: Needs = { flags: Object.values(travellers).map((tales) => `told/${tales.at(-1)}`) };
const AFTER_A_KEEPER = [{ id: "keeper", needs: { warden: "keeper" } }];

const told = (id: string): Passage => ({ id });
const spoken = (id: string, speaker = LAST_WARDEN): Passage => ({ id, speaker });

export const story: Story = {
  lastWarden: LAST_WARDEN,
  travellers,
  waitingOdds: 60,
  visits,
  lines,
  chapters: [0, 1, 3],
  keeper: { health: 70, power: 100 },
  prelude: [
    { ...told("kneel"), variants: AFTER_A_KEEPER },
    { ...told("mitten"), variants: AFTER_A_KEEPER },
    { ...spoken("errand"), variants: AFTER_A_KEEPER },
    spoken("followed"),
    { ...spoken("ask"), variants: [{ id: "ready", needs: ALL_MET }] },
  ],
  endings: {
    "walk-on": { passages: [told("pass"), spoken("thanks"), told("rise"), told("dawn")] },
    "take-lantern": {
      stays: true,
      passages: [told("take"), spoken("warn"), told("sleep"), told("light")],
    },
    "hang-it-up": {
      needs: ALL_MET,
      credits: true,
      passages: [
        told("come"),
        spoken("hook", "tinker"),
        spoken("turn", "child"),
        spoken("answer"),
        ...["hang", "small", "home", "wardens", "you"].map(told),
      ],
    },
  },
};

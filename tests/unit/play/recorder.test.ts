import { expect, test } from "vitest";
import { Clock } from "../../../src/play/clock.ts";
import { Recorder } from "../../../src/play/recorder.ts";
import { Sparring } from "../../../src/play/sparring.ts";
import type { BlowStyle } from "../../../src/sim/types/index.ts";

function maker(patient = false) {
  const clock = new Clock(true);
  const sparring = new Sparring(clock);
  const kept: string[] = [];
  const landed: string[] = [];
  const recorder = new Recorder({
    clock,
    sparring,
    moves: 3,
    patient: () => patient,
    keep: (move, { blows }) =>
      (kept[move] = blows
        .map(({ after, style }, at) => (at ? `${after} ${style}` : style))
        .join(" ")),
  });
  sparring.listen((cue) => {
    if (cue.kind === "land") landed.push(`${cue.parried ? "played" : "tapped"} ${cue.blow.style}`);
  });
  const wait = (milliseconds: number) => {
    for (let left = milliseconds; left > 0; left -= 10) {
      clock.step(10);
      recorder.advance();
      sparring.advance();
    }
  };
  const tap = (pause: number, style?: BlowStyle, held = 0) => {
    recorder.press(0, style);
    wait(held);
    recorder.release(0);
    wait(pause);
  };
  return { clock, recorder, sparring, kept, landed, wait, tap };
}

test("a pause ends a rhythm, which is then played back as it was snapped", () => {
  const { tap, wait, kept, landed, sparring, recorder } = maker();
  tap(610);
  tap(1600);
  expect([kept, landed]).toEqual([[], ["tapped plain", "tapped plain"]]);
  wait(200);
  expect([kept, recorder.move.value]).toEqual([["plain 600 plain"], 1]);
  const { start, blows } = sparring.flurry.value!;
  expect(blows.map(({ impact }) => impact - start)).toEqual([1000, 1600]);
  wait(2000);
  expect(landed.slice(2)).toEqual(["played plain", "played plain"]);
});

test("a press that stays down becomes a beam, and one after a long pause is held", () => {
  const { tap, kept } = maker();
  tap(1400);
  tap(800);
  tap(3000, undefined, 600);
  expect(kept).toEqual(["plain 1400 held 800 beam"]);
});

test("every one of a storm of taps lands, and those past the third rhythm change nothing", () => {
  const { tap, wait, kept, landed } = maker();
  for (let taps = 0; taps < 12; taps++) tap(50);
  for (let taps = 0; taps < 3; taps++) tap(50, "feint");
  wait(4000);
  expect(kept).toEqual(Array(3).fill("plain 400 plain 400 plain 400 plain"));
  expect(landed.filter((blow) => blow.startsWith("tapped"))).toHaveLength(15);
});

test("with no timing no pause ends a rhythm, and choosing another move keeps it", () => {
  const { tap, kept, recorder } = maker(true);
  tap(9000, "feint");
  tap(9000, "plain");
  expect(kept).toEqual([]);
  recorder.choose(2);
  expect(kept).toEqual(["feint 1600 plain"]);
});

test("a short press is no beam, though a stalled page hears of its release late", () => {
  const { clock, recorder, wait, kept } = maker();
  clock.timeOf = (stamp) => stamp;
  recorder.press(0);
  wait(600);
  recorder.release(60);
  wait(3000);
  expect(kept).toEqual(["plain"]);
});

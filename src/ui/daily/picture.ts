import { COLOURS } from "../../look/tokens.ts";
import type { DailyRun, Mark } from "../../sim/types/index.ts";
import {
  beginPicture,
  BODY,
  DISPLAY,
  MARGIN,
  newCanvas,
  type Pen,
  pictureFile,
  WIDTH,
  write,
} from "../picture.ts";
import type { Result } from "./controller.ts";
import type { DailyPart } from "./daily-part.ts";
import { endingIcon } from "./run-strip.ts";
import { assistsUsed, endingOf, nameOf } from "./wording.ts";

const SCENE_HEIGHT = 640;
const LINE = 64;
const MOST_PLACES = 6;
const MARK_COLOURS: Readonly<Record<Mark, string>> = {
  hale: COLOURS.leaf,
  worn: COLOURS.gold,
  spent: COLOURS.rose,
};

/** The same diamonds and ending as the screen's strip. */
function drawStrip(pen: Pen, run: DailyRun, y: number): void {
  const pitch = Math.min(66, (WIDTH - 2 * MARGIN) / run.rows.length);
  run.rows.forEach(({ mark }, index) => {
    pen.save();
    pen.translate(WIDTH / 2 + (index - (run.rows.length - 1) / 2) * pitch, y);
    pen.lineJoin = pen.lineCap = "round";
    if (index === run.rows.length - 1) {
      pen.strokeStyle = run.ending === "won" ? COLOURS.gold : COLOURS.rose;
      pen.lineWidth = 1.8;
      pen.scale(2.6, 2.6);
      pen.translate(-12, -12);
      pen.stroke(new Path2D(endingIcon(run)));
    } else {
      pen.strokeStyle = pen.fillStyle = MARK_COLOURS[mark];
      pen.lineWidth = 5;
      const diamond = new Path2D("M0-22L22 0L0 22L-22 0z");
      pen.stroke(diamond);
      if (mark !== "spent") pen.fill(mark === "hale" ? diamond : new Path2D("M22 0L0 22L-22 0z"));
    }
    pen.restore();
  });
}

/** A result as a picture to share: the Warden, the score, the strip, and the top of the day's table. */
export async function drawResult(part: DailyPart, result: Result): Promise<File> {
  const { date, biome, late, warden, shown, table } = result;
  const { run, score } = shown;
  const { text } = part.shell;
  const scene = newCanvas(SCENE_HEIGHT);
  await (await part.shell.gallery()).foe(scene, warden, { biome, late, warden });

  const kind = part.say(run.practice ? "daily-picture.practice" : "daily-picture.counted");
  const remarks = [`${endingOf(part, run)} · ${kind}`, ...assistsUsed(part, run)];
  const placed = table.filter(({ place }) => place !== null).slice(0, MOST_PLACES);
  const places = placed.some(({ own }) => !own) ? placed : [];
  const remarksTop = SCENE_HEIGHT + 270;
  const placesTop = remarksTop + LINE * remarks.length + 30;
  const pen = await beginPicture(placesTop + LINE * places.length, scene, [
    part.say("game-name"),
    part.say("daily-heading"),
    part.sayDate(date, { dateStyle: "medium" }),
  ]);
  const total = { font: DISPLAY, size: 170, colour: COLOURS.gold };
  write(pen, text.number(score.total), SCENE_HEIGHT + 100, total);
  drawStrip(pen, run, SCENE_HEIGHT + 185);
  remarks.forEach((line, index) =>
    write(pen, line, remarksTop + LINE * index, { font: BODY, size: 42, colour: COLOURS.muted }),
  );
  places.forEach((entrant, index) => {
    const style = { font: DISPLAY, size: 42, colour: entrant.own ? COLOURS.gold : COLOURS.ice };
    const name = entrant.own ? part.say("daily-picture.me") : nameOf(part, entrant);
    const y = placesTop + LINE * index;
    write(pen, `${entrant.place}  ${name}`, y, { ...style, align: "left" });
    write(pen, text.number(entrant.score.total), y, { ...style, align: "right" });
  });

  return pictureFile(pen, date);
}

import { COLOURS } from "../../look/tokens.ts";
import type { DailyRun, Mark } from "../../sim/types/index.ts";
import type { Result } from "./controller.ts";
import type { DailyPart } from "./daily-part.ts";
import { endingIcon } from "./run-strip.ts";
import { assistsUsed, endingOf, nameOf } from "./wording.ts";

const WIDTH = 1080;
const SCENE_HEIGHT = 640;
const MARGIN = 90;
const LINE = 64;
const MOST_PLACES = 6;
const DISPLAY = '400 1px "Young Serif"';
const BODY = '500 1px "Alegreya Sans"';
const MARK_COLOURS: Readonly<Record<Mark, string>> = {
  hale: COLOURS.leaf,
  worn: COLOURS.gold,
  spent: COLOURS.rose,
};

type Pen = CanvasRenderingContext2D;

interface Style {
  readonly font: string;
  readonly size: number;
  readonly colour: string;
  readonly align?: "left" | "right";
}

function write(pen: Pen, words: string, y: number, { font, size, colour, align }: Style): void {
  pen.font = font.replace("1px", `${size}px`);
  pen.fillStyle = colour;
  pen.textAlign = align ?? "center";
  const x = { left: MARGIN, right: WIDTH - MARGIN, center: WIDTH / 2 }[align ?? "center"];
  pen.fillText(words, x, y, align ? WIDTH / 2 : WIDTH - 2 * MARGIN);
}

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

/** The day's Warden in its land, darkened at the top for the title and fading out at the foot. */
function drawScene(pen: Pen, scene: HTMLCanvasElement): void {
  pen.drawImage(scene, 0, 0);
  const shade = pen.createLinearGradient(0, 0, 0, SCENE_HEIGHT);
  shade.addColorStop(0, `${COLOURS.ground}b0`);
  shade.addColorStop(0.28, `${COLOURS.ground}00`);
  shade.addColorStop(0.72, `${COLOURS.ground}00`);
  shade.addColorStop(1, COLOURS.ground);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, SCENE_HEIGHT);
}

function newCanvas(height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: WIDTH, height });
}

/** A result as a picture to share: the Warden, the score, the strip, and the top of the day's table. */
export async function drawResult(part: DailyPart, result: Result): Promise<File> {
  const { date, biome, late, warden, shown, table } = result;
  const { run, score } = shown;
  const { text } = part.shell;
  const scene = newCanvas(SCENE_HEIGHT);
  await (await part.shell.gallery()).foe(scene, warden, { biome, late, warden });
  await Promise.all([DISPLAY, BODY].map((font) => document.fonts.load(font)));

  const kind = part.say(run.practice ? "daily-picture.practice" : "daily-picture.counted");
  const remarks = [`${endingOf(part, run)} · ${kind}`, ...assistsUsed(part, run)];
  const placed = table.filter(({ place }) => place !== null).slice(0, MOST_PLACES);
  const places = placed.some(({ own }) => !own) ? placed : [];
  const remarksTop = SCENE_HEIGHT + 270;
  const placesTop = remarksTop + LINE * remarks.length + 30;
  const canvas = newCanvas(placesTop + LINE * places.length);
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = COLOURS.ground;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  drawScene(pen, scene);

  const title = { font: DISPLAY, size: 52, colour: COLOURS.cream };
  write(pen, part.say("game-name"), 92, { ...title, align: "left" });
  const day = part.sayDate(date, { dateStyle: "medium" });
  const small = { font: BODY, size: 40, colour: COLOURS.cream, align: "right" } as const;
  write(pen, part.say("daily-heading"), 66, small);
  write(pen, day, 110, small);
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

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The result's picture could not be encoded.");
  return new File([blob], `wardenroad-${date}.png`, { type: blob.type });
}

import { html, type TemplateResult } from "lit";
import { COLOURS } from "../../look/tokens.ts";
import { stretchOf } from "../../sim/pilgrimage/queries.ts";
import type { PastRun } from "../../sim/types/index.ts";
import { facts } from "../game/bits.ts";
import { icon } from "../parts/icon.ts";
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
import { SHARE_ICON, sharePicture } from "../share.ts";
import {
  keeperFor,
  killerOf,
  portraitOf,
  type Power,
  powersOf,
  verdictOf,
  wasBeaten,
  whoWalked,
} from "./past-words.ts";
import type { PilgrimagePart } from "./pilgrimage-part.ts";

const SCENE_HEIGHT = 720;
const ROUTE_AT = SCENE_HEIGHT + 190;
const GATE = 132;
const POWERS_AT = ROUTE_AT + 160;
const POWERS_ACROSS = 6;
const POWER_HEIGHT = 150;
const MOST_POWERS = 18;

/** The middle and width of one of `count` columns, of which `across` would fill the picture. */
function columnOf(index: number, count: number, across: number): [x: number, width: number] {
  const pitch = (WIDTH - MARGIN) / across;
  return [WIDTH / 2 + (index - (count - 1) / 2) * pitch, pitch - 14];
}

/** Each Warden met, on a road that is gold as far as the hero walked it. */
async function drawRoute(
  pen: Pen,
  { content, shell }: PilgrimagePart,
  run: PastRun,
): Promise<void> {
  const { length } = content.pilgrimage.legs;
  const gallery = await shell.gallery();
  pen.lineWidth = 6;
  for (let leg = 0; leg < length; leg++) {
    const [x] = columnOf(leg, length, length);
    const warden = run.route[leg];
    const gate = new Path2D();
    gate.arc(x, ROUTE_AT, GATE / 2, 0, 2 * Math.PI);
    pen.strokeStyle = warden ? COLOURS.gold : `${COLOURS.muted}44`;
    const [before] = columnOf(leg - 1, length, length);
    if (leg > 0) pen.stroke(new Path2D(`M${before + GATE / 2} ${ROUTE_AT}H${x - GATE / 2}`));
    if (warden) {
      const portrait = newCanvas(GATE, GATE);
      const [place, keeper] = [stretchOf(content, warden), keeperFor(content, run, warden)];
      await (keeper
        ? gallery.likeness(portrait, keeper, place)
        : gallery.foe(portrait, warden, place));
      pen.save();
      pen.clip(gate);
      pen.drawImage(portrait, x - GATE / 2, ROUTE_AT - GATE / 2);
      pen.restore();
      if (!wasBeaten(run, leg)) pen.strokeStyle = COLOURS.blood;
    }
    pen.stroke(gate);
  }
}

/** The same seal as the screens', with a pip beside it for each rank past the first. */
function drawSeal(
  pen: Pen,
  { sign: { path, tone }, rank, rare }: Power,
  x: number,
  y: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.lineJoin = "round";
  pen.lineWidth = rare ? 6 : 3;
  pen.strokeStyle = tone;
  pen.fillStyle = `${tone}${rare ? "44" : "18"}`;
  const diamond = new Path2D("M0-52L52 0L0 52L-52 0z");
  pen.fill(diamond);
  pen.stroke(diamond);
  pen.fillStyle = tone;
  for (let pip = 1; pip < rank; pip++)
    pen.fill(new Path2D(`M${22 + 16 * pip} ${16 * pip - 60}l8 8-8 8-8-8z`));
  if (typeof path !== "string") {
    pen.translate(-24, -24);
    pen.fill(new Path2D(path.filled));
  }
  pen.restore();
}

function drawPowers(pen: Pen, powers: readonly Power[]): void {
  powers.forEach((power, index) => {
    const row = Math.floor(index / POWERS_ACROSS);
    const inRow = Math.min(POWERS_ACROSS, powers.length - row * POWERS_ACROSS);
    const column = columnOf(index % POWERS_ACROSS, inRow, POWERS_ACROSS);
    const y = POWERS_AT + row * POWER_HEIGHT;
    drawSeal(pen, power, column[0], y);
    write(pen, power.name, y + 82, { font: BODY, size: 25, colour: COLOURS.cream, column });
  });
}

/** The hero where the run ended, its route and its build, over the link to the same road. */
async function drawRun(part: PilgrimagePart, run: PastRun, link: string): Promise<File> {
  const { content, profile, shell } = part;
  const { text } = shell;
  const scene = newCanvas(SCENE_HEIGHT);
  await (
    await shell.gallery()
  ).walker(scene, {
    ...portraitOf(content, run, profile.skin),
    ground: 0.84,
    tall: 0.6,
  });
  const powers = powersOf(text, content, run).slice(0, MOST_POWERS);
  const foot = POWERS_AT + Math.ceil(powers.length / POWERS_ACROSS) * POWER_HEIGHT;
  const pen = await beginPicture(foot + 60, scene, [
    part.say("game-name"),
    part.say("title-pilgrimage"),
    whoWalked(text, run),
  ]);
  const verdict = verdictOf(text, content, run);
  write(pen, verdict, SCENE_HEIGHT + 20, { font: DISPLAY, size: 80, colour: COLOURS.gold });
  const hit = run.hardest && part.say("past-hardest.figure", { amount: run.hardest.amount });
  const small = { font: BODY, size: 38, colour: COLOURS.muted };
  write(pen, facts(killerOf(text, run), hit), SCENE_HEIGHT + 82, small);
  await drawRoute(pen, part, run);
  drawPowers(pen, powers);
  write(pen, link.replace(/^https?:\/\//, ""), foot + 10, { ...small, size: 28 });
  return pictureFile(pen, `pilgrimage-${run.seed}`);
}

async function shareRun(part: PilgrimagePart, run: PastRun): Promise<void> {
  const { content, pilgrimage, shell } = part;
  const link = pilgrimage.linkTo(run);
  const message = part.say("past-message", {
    who: whoWalked(shell.text, run),
    verdict: verdictOf(shell.text, content, run),
  });
  const text = `${message}\n${link}`;
  if (await sharePicture(await drawRun(part, run, link), text)) return;
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  shell.notices.toast({ text: copied ? "past-saved.copied" : "past-saved" });
}

/** For a dialog's footer. It is busy while the picture is painted. */
export function shareButton(part: PilgrimagePart, run: PastRun): TemplateResult {
  const share = ({ currentTarget }: Event): void => {
    const button = currentTarget as HTMLElement;
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    void shareRun(part, run).finally(() => (button.ariaDisabled = null));
  };
  return html`<button id="share" slot="footer" class="button" @click=${share}>
    ${icon(SHARE_ICON)}${part.say("share")}
  </button>`;
}

// What the pictures that players share have in common: a scene under the game's name, and lines of words.

import { COLOURS } from "../look/tokens.ts";

export const WIDTH = 1080;
export const MARGIN = 90;
export const DISPLAY = '400 1px "Young Serif", serif';
export const BODY = '500 1px "Alegreya Sans", sans-serif';

export type Pen = CanvasRenderingContext2D;

interface Style {
  readonly font: string;
  readonly size: number;
  readonly colour: string;
  readonly align?: "left" | "right";
  /** The middle and width of the column that it is centred in, if not the whole picture. */
  readonly column?: readonly [x: number, width: number];
}

export function write(pen: Pen, words: string, y: number, style: Style): void {
  const { font, size, colour, align, column = [WIDTH / 2, WIDTH - 2 * MARGIN] } = style;
  const [x, room] = align ? [align === "left" ? MARGIN : WIDTH - MARGIN, WIDTH / 2] : column;
  pen.font = font.replace("1px", `${size}px`);
  pen.fillStyle = colour;
  pen.textAlign = align ?? "center";
  pen.fillText(words, x, y, room);
}

export function newCanvas(height: number, width = WIDTH): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/**
 * Begins a picture with a scene, darkened at the top and fading out at the foot. The game's name is
 * at the top left, and the rest of the `headings` at the top right.
 */
export async function beginPicture(
  height: number,
  scene: HTMLCanvasElement,
  [name, first, second]: readonly [string, string, string],
): Promise<Pen> {
  await Promise.all(
    [DISPLAY, BODY].map((font) => document.fonts.load(font, `${name} ${first} ${second}`)),
  );
  const pen = newCanvas(height).getContext("2d") as Pen;
  pen.fillStyle = COLOURS.ground;
  pen.fillRect(0, 0, WIDTH, height);
  pen.drawImage(scene, 0, 0);
  const shade = pen.createLinearGradient(0, 0, 0, scene.height);
  shade.addColorStop(0, `${COLOURS.ground}b0`);
  shade.addColorStop(0.28, `${COLOURS.ground}00`);
  shade.addColorStop(0.72, `${COLOURS.ground}00`);
  shade.addColorStop(1, COLOURS.ground);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, scene.height);
  write(pen, name, 92, { font: DISPLAY, size: 52, colour: COLOURS.cream, align: "left" });
  const small = { font: BODY, size: 40, colour: COLOURS.cream, align: "right" } as const;
  write(pen, first, 66, small);
  write(pen, second, 110, small);
  return pen;
}

export async function pictureFile({ canvas }: Pen, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The picture could not be encoded.");
  return new File([blob], `wardenroad-${name}.png`, { type: blob.type });
}

// Extensions, and the browsers inside other apps, run their own scripts in the page.
// This tells their errors from the game's by the addresses in a stack trace.

/** The end of a stack frame, which every engine writes as `address:line:column`. */
const FRAME = /(\w+:\/\/\S+):(\d+):(\d+)\)?$/gm;

interface Frame {
  readonly url: string;
  readonly line: number;
  readonly column: number;
}

function framesOf(stack: string): Frame[] {
  return [...stack.matchAll(FRAME)].map(([, url = "", line, column]) => ({
    url,
    line: Number(line),
    column: Number(column),
  }));
}

/** Its stack gives this script's address, and its message marks this line in that script's text. */
const probe = new Error("own-code-probe");

/**
 * iOS gives an injected script the page's address, which this script also has in the single-file
 * build. A frame there is the game's only if this script has code at that line and column.
 * Most injected scripts are one line long, so the build puts no code on the page's first line.
 */
function isInThisScript({ url, line, column }: Frame): boolean {
  const [here] = framesOf(probe.stack ?? "");
  if (url !== here?.url) return false;
  const hasProbe = (text: string): boolean => text.includes(probe.message);
  const inline = [...document.scripts].find(({ text }) => hasProbe(text));
  if (!inline) return true;
  const lines = inline.text.split("\n");
  const index = line - here.line + lines.findIndex(hasProbe);
  return index > 0 && column <= (lines[index]?.length ?? 0);
}

/** Whether any frame of a stack is in this script, or in a file whose address starts with `folder`. */
export function passesThroughOwnCode(stack: string, folder: string): boolean {
  return framesOf(stack).some((frame) => frame.url.startsWith(folder) || isInThisScript(frame));
}

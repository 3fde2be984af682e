import { checksum, FORMAT } from "./format.ts";

// Only letters and digits count, so that no app can take part of a code for markup or a link, and
// whatever else is put into it can be dropped. Z and a digit stand for Z and base64's two signs.
export const ESCAPED = "Z+/";
export const END = "ZEND";

/** Makes a transfer code. It is apart from the decoder because the boot script needs it for its last-resort Export. */
export async function encode(contents: unknown, format = FORMAT): Promise<string> {
  const json = new Blob([JSON.stringify(contents)]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const body = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  )
    .replace(/=+$/, "")
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
  return `WARDENROAD-v${format}-n${body.length}-c${checksum(body)}-${body}-${END}`;
}

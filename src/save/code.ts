import { END, ESCAPED } from "./encode.ts";
import { checksum, FORMAT } from "./format.ts";
import type { CodeFault } from "./types.ts";

/** Bytes, packed or unpacked. Three late journeys with full bags come to about a tenth of it. */
export const MOST_BYTES = 1_000_000;

const HEAD = /WARDENROADv(\d{1,6})n(\d{1,7})c([\da-f]{8})/g;

/** The bytes that come through, or null as soon as they pass the limit. */
async function through(bytes: BlobPart, stream: GenericTransformStream): Promise<Blob | null> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(stream)
    .getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** Drops whatever mail and chat apps may have added to a code. */
function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/<\/?(?:br|wbr|p|div|span|blockquote)\b[^<>]{0,200}>|&#?\w{2,6};|=20|\\[rn]/g, "")
    .replace(/[^A-Za-z\d]/g, "");
}

async function inflate(body: string): Promise<{ contents: unknown } | CodeFault> {
  try {
    const binary = atob(body.replace(/Z(\d)/g, (_, digit) => ESCAPED[digit] ?? "!"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const json = await through(bytes, new DecompressionStream("deflate"));
    return json ? { contents: JSON.parse(await json.text()) } : "tooBig";
  } catch {
    return "altered";
  }
}

/** The contents of the first whole code in the text, still unchecked, or why there is none. */
export async function decode(text: string): Promise<{ contents: unknown } | CodeFault> {
  if (text.length > MOST_BYTES || new Blob([text]).size > MOST_BYTES) return "tooBig";
  if (!text.trim()) return "blank";
  const letters = lettersOf(text);
  let cause: CodeFault | undefined;
  // A thread of replies may quote a cut code before it gives the whole one.
  for (const head of [...letters.matchAll(HEAD)].slice(0, 20)) {
    const [{ length: headLength }, format, length, sum] = head;
    if (Number(format) > FORMAT) return "tooNew";
    const rest = letters.slice(head.index + headLength);
    const body = rest.slice(0, Number(length));
    if (checksum(body) === sum) return inflate(body);
    cause ??= rest.indexOf(END) < Number(length) ? "cut" : "altered";
  }
  if (cause) return cause;
  if (/WARDENROADv\d|\w{40}ZEND/.test(letters)) return "cut";
  return /wardenroadv\d+n\d+c/i.test(letters) ? "altered" : "foreign";
}

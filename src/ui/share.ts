import { download } from "./download.ts";
import type { Shell } from "./shell.ts";

export const SHARE_ICON = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2";

/** Copies the text and says so. If the browser refuses, the text is shown to be copied by hand. */
export async function copy({ notices, text: words }: Shell, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.toast({ text: "share-copied" });
  } catch {
    prompt(words.say("share-by-hand"), text);
  }
}

/** False if there is no share sheet, or it won't take this. To dismiss it is an answer. */
async function offerToShare(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Uses the share sheet, or else copies. The link comes last, which is where Messages previews it. */
export async function share(shell: Shell, lines: readonly string[], link: string): Promise<void> {
  const text = [...lines, link].join("\n");
  if (!(await offerToShare({ text }))) await copy(shell, text);
}

/** Uses the share sheet, or else saves the picture. False if it was saved. */
export async function sharePicture(picture: File, text: string): Promise<boolean> {
  // A browser that can't share files may drop them and send the text alone.
  const takesFiles = navigator.canShare?.({ files: [picture] });
  if (takesFiles && (await offerToShare({ files: [picture], text }))) return true;
  download(picture.name, picture);
  return false;
}

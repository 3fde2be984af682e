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

/** Uses the share sheet, or else copies. The link comes last, which is where Messages previews it. */
export async function share(shell: Shell, lines: readonly string[], link: string): Promise<void> {
  const text = [...lines, link].join("\n");
  try {
    await navigator.share({ text });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copy(shell, text);
  }
}

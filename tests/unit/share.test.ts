import { afterEach, expect, test, vi } from "vitest";
import { share } from "../../src/ui/share.ts";

const TEXT = "I got past the Warden.\nCan you?\nhttps://example.org/demo/";

afterEach(() => vi.unstubAllGlobals());

const failing = (name) => () => Promise.reject(new DOMException("", name));

/** Shares in a browser with this share sheet and clipboard, and gives all else that came of it. */
async function shareWith(sheet, writeText = async () => {}) {
  const seen = { copied: [], toasts: [], shown: [] };
  vi.stubGlobal("navigator", {
    share: sheet,
    clipboard: { writeText: (text) => writeText().then(() => seen.copied.push(text)) },
  });
  vi.stubGlobal("prompt", (_, text) => seen.shown.push(text));
  const shell = {
    notices: { toast: ({ text }) => seen.toasts.push(text) },
    text: { say: (id) => id },
  };
  await share(shell, ["I got past the Warden.", "Can you?"], "https://example.org/demo/");
  return seen;
}

const NOTHING = { copied: [], toasts: [], shown: [] };

test("the sheet is given one text with the link last, and nothing is copied", async () => {
  const sheet = vi.fn(async () => {});
  expect(await shareWith(sheet)).toEqual(NOTHING);
  expect(sheet.mock.calls).toEqual([[{ text: TEXT }]]);
});

test("a dismissed sheet copies nothing", async () => {
  expect(await shareWith(failing("AbortError"))).toEqual(NOTHING);
});

test.each([
  ["fails", failing("NotAllowedError")],
  ["is missing", undefined],
])("if the sheet %s, the text is copied and the player is told", async (_, sheet) => {
  expect(await shareWith(sheet)).toEqual({ ...NOTHING, copied: [TEXT], toasts: ["share-copied"] });
});

test("if the clipboard refuses too, the text is shown to be copied by hand", async () => {
  const refusal = failing("NotAllowedError");
  expect(await shareWith(refusal, refusal)).toEqual({ ...NOTHING, shown: [TEXT] });
});

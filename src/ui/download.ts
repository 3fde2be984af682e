export function download(name: string, contents: string | Blob): void {
  const type = contents instanceof Blob ? contents.type : "text/plain";
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/** Saves a transfer code as a dated file, wrapped for an editor, after any `preamble`. */
export function downloadCode(code: string, preamble = ""): void {
  const today = new Date().toLocaleDateString("sv");
  download(`wardenroad-${today}.txt`, `${preamble}${code.replace(/.{72}/g, "$&\n")}\n`);
}

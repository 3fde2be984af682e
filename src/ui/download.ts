export function download(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

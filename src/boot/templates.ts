/** The ids of the `<template>` elements that the build writes into a page for the boot script. */
export const TEMPLATES = {
  title: (language: string, hasSave: boolean): string =>
    `title-${language}-${hasSave ? "saved" : "new"}`,
  /** The app's script, the files that it imports, the fonts, and the later waves. */
  app: "app-files",
  words: (language: string): string => `words-${language}`,
};

export function copyOf(id: string): DocumentFragment {
  return document.importNode((document.getElementById(id) as HTMLTemplateElement).content, true);
}

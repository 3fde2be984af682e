// Renders the title to HTML. `html.ts` runs this through Vite,
// which compiles the game's source for Node.
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import type { TemplateResult } from "lit";
import { TEMPLATES } from "../../src/boot/templates.ts";
import config from "../../src/flow/screens.json";
import type { FlowConfig } from "../../src/flow/screens.ts";
import { type Language, LANGUAGES } from "../../src/settings/languages.ts";
import { fluentPhrasebook } from "../../src/text/fluent.ts";
import { stackStyles } from "../../src/ui/screen-stack-styles.ts";
import { PRERENDERED_TITLE } from "../../src/ui/title/prerendered.ts";
import { titleStyles } from "../../src/ui/title/styles.ts";
import { titleView } from "../../src/ui/title/view.ts";
import { shippedWords } from "./words.ts";

/** Drops indentation, and Lit's comments, which are there for hydration: the live title replaces this one instead. */
function toHtml(template: TemplateResult): string {
  return collectResultSync(render(template))
    .replaceAll(/<!--.*?-->/g, "")
    .replaceAll(/\n[\n ]*/g, " ");
}

function commonWords(language: Language): (id: string) => string {
  const find = fluentPhrasebook(language, [shippedWords(language, "common")]);
  return (id) => {
    const message = find(id);
    if (!message)
      throw new Error(`The title says "${id}" before the app loads, so it must be in common.ftl.`);
    return message();
  };
}

function title(language: Language, hasSave: boolean): string {
  const { screens, starting_screen } = config as unknown as FlowConfig;
  const screen = screens.find(({ id }) => id === starting_screen);
  if (!screen) throw new Error(`There is no screen "${starting_screen}".`);
  /** What each of the title's conditions is taken to be until the app can say. */
  const conditions: Record<string, boolean> = { can_continue: hasSave, can_install: false };
  const holds = (condition?: string): boolean => {
    if (condition === undefined) return true;
    if (condition.startsWith("!")) return !holds(condition.slice(1));
    const assumed = conditions[condition];
    if (assumed === undefined)
      throw new Error(
        `The title asks "${condition}". Give it a value in scripts/build/prerender.ts.`,
      );
    return assumed;
  };
  return toHtml(
    titleView({
      screen,
      flow: { holds },
      text: { say: commonWords(language) },
      current: null,
      readyOffline: false,
      choose() {},
      install() {},
    }),
  );
}

/**
 * The title, with a template of it for each language, with and without a save. They differ so little
 * that gzip charges for not much more than their words. It is hidden until the boot script has chosen.
 */
export function titleMarkup(): string {
  const styles = [stackStyles, ...titleStyles].map(({ cssText }) => cssText);
  const versions = LANGUAGES.flatMap((language) =>
    [false, true].map(
      (hasSave) =>
        `<template id="${TEMPLATES.title(language, hasSave)}">${title(language, hasSave)}</template>`,
    ),
  );
  return `<div id="${PRERENDERED_TITLE}" hidden><template shadowrootmode="open"><style>${styles.join("")}</style><main>${title("en", false)}</main></template></div>${versions.join("")}`;
}

import { ContextProvider } from "@lit/context";
import { signal } from "@preact/signals-core";
import { Layout } from "../../../src/play/layout.ts";
import { Settings } from "../../../src/settings/settings.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { Text } from "../../../src/text/text.ts";
import { Notices } from "../../../src/ui/notices.ts";
import { shellContext } from "../../../src/ui/shell.ts";

async function servedWords(language, area) {
  return (await fetch(`/src/text/${language}/${area}.ftl`)).text();
}

afterEach(() => {
  document.body.replaceChildren();
  localStorage.clear();
});

/** Puts a component in the page, with the real words and as much of a shell as the test gives. */
export async function mount(tag, { words = [], shell: given = {}, properties = {} } = {}) {
  const profile = signal(NEW_PROFILE);
  const shell = {
    text: new Text(servedWords, "en"),
    settings: new Settings(),
    notices: new Notices(),
    layout: new Layout(),
    game: signal(null),
    readyOffline: signal(false),
    saves: {
      latest: signal(null),
      profile,
      changeProfile: async (change) => void (profile.value = change(profile.value)),
    },
    ...given,
  };
  await shell.text.need(words);
  const host = document.body.appendChild(document.createElement("div"));
  new ContextProvider(host, { context: shellContext, initialValue: shell });
  const element = host.appendChild(Object.assign(document.createElement(tag), properties));
  await element.updateComplete;
  return { element, shell };
}

import { computed, signal } from "@preact/signals-core";
import { content } from "../content/index.ts";
import { pilgrimageFragment, roadFor, roadOfLink } from "../sim/pilgrimage/queries.ts";
import type { PilgrimageController } from "../ui/pilgrimage/controller.ts";
import type { App } from "./app.ts";
import { publicLink } from "./page.ts";
import { newSeed } from "./seed.ts";

export async function openPilgrimageController({ saves }: App): Promise<PilgrimageController> {
  const store = await saves.manager();
  const offered: PilgrimageController["offered"] = signal(null);
  await store.refresh();
  return {
    content,
    picked: signal(null),
    offered,
    underWay: computed(() => store.summary.underWay.value.get("pilgrimage") ?? null),
    offer: (link) => void (offered.value = roadOfLink(content, link)),
    newRoad: ({ walker, night }) =>
      roadFor(content, saves.profile.peek(), walker, night, newSeed()),
    refresh: () => store.refresh(),
    linkTo: (road) => publicLink("", pilgrimageFragment(content, road)),
  };
}

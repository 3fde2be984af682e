import { readLinks } from "../sim/links/read.ts";
import type { Link, LinkProblem } from "../sim/types/index.ts";
import type { App } from "./app.ts";
import { PAGE } from "./page.ts";
import { toast } from "./toast.ts";

// Every paste field and the address bar come here, so each takes any kind of link.

type Taker<Kind> = (app: App, links: readonly Extract<Link, { kind: Kind }>[]) => Promise<void>;

/** Each kind hands its links to its own controller, and is shown on the screen of its own name. */
const TAKERS: { readonly [Kind in Link["kind"]]: Taker<Kind> } = {
  daily: async (app, links) => (await app.daily()).openLinks(links),
  async pilgrimage(app, links) {
    const pilgrimage = await app.pilgrimage();
    for (const link of links) pilgrimage.offer(link);
  },
  duel: async (app, links) => (await app.duel()).receive(links.map(({ fragment }) => fragment)),
};

/** Takes every link in the text, and gives the screen of the last. */
async function takeLinks(app: App, links: readonly Link[]): Promise<string | undefined> {
  for (const kind of new Set(links.map((link) => link.kind))) {
    const take = TAKERS[kind] as Taker<Link["kind"]>;
    await take(
      app,
      links.filter((link) => link.kind === kind),
    );
  }
  return links.at(-1)?.kind;
}

async function showScreen(app: App, screen: string): Promise<void> {
  app.game.value = null;
  await app.flow.show(screen);
}

/** Opens what was pasted, or says why it can't. */
export async function openLinks(app: App, text: string): Promise<LinkProblem | null> {
  const links = readLinks(text);
  if (typeof links === "string") return links;
  const pastedOn = app.flow.top.peek();
  const screen = await takeLinks(app, links);
  // Keeping a link takes a while on slow storage, and the player may have set out meanwhile.
  if (screen && screen !== pastedOn?.id && app.flow.top.peek() === pastedOn)
    await showScreen(app, screen);
  return null;
}

/** Takes the address's link, and gives the screen on which to show it, or what went wrong with it. */
export async function takeAddress(app: App): Promise<string | undefined> {
  const links = readLinks(location.hash);
  // The game's own page is reloaded and bookmarked for other reasons than this link.
  if (PAGE === "game" && links !== "noLink")
    history.replaceState(history.state, "", location.pathname + location.search);
  if (typeof links !== "string") return takeLinks(app, links);
  if (PAGE === "daily") (await app.daily()).explain(links);
  else if (PAGE === "duel") (await app.duel()).open(links);
  else {
    if (links !== "noLink")
      await app.text.need(["links"]).then(() => toast(app, { text: `link-${links}`, stays: true }));
    return undefined;
  }
  return PAGE;
}

/** A game in play is not interrupted: the link then waits on its own screen. */
export async function followAddress(app: App): Promise<void> {
  const screen = await takeAddress(app);
  const { flow, game } = app;
  if (!screen || screen === flow.top.peek()?.id) return;
  const isPlaying =
    flow.stack.peek()[0]?.id === "game" && game.peek()?.state.peek().phase.kind !== "ended";
  if (!isPlaying) return showScreen(app, screen);
  await app.text.need(["links"]);
  await toast(app, { text: "link-waits" });
}

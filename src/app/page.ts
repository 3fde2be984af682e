/** `game`, `demo`, `daily` or `duel`, as the build wrote it into this page. */
export const PAGE = document.documentElement.dataset["page"] ?? "game";

/** The address of the site's root, under whatever path it is served. */
export const SITE = new URL(PAGE === "game" ? "./" : "../", location.href).href;

/**
 * A link to one of the site's pages, to give to someone else. The single file leads to the site that it
 * was built for. With none it gives only the fragment, which any field for links takes.
 */
export function publicLink(folder: string, fragment?: string): string {
  const site = location.protocol === "file:" ? SITE_URL : SITE;
  return (site ? site + folder : "") + (fragment ? `#${fragment}` : "");
}

/** Whether the address is still that of this page, which may have led into the full game since. */
function isOnPage(page: string): boolean {
  return page === PAGE && location.href.startsWith(`${SITE}${page}/`);
}

/** Once the demo or a friend's link has led into the full game, a reload should open the full game. */
export function moveToRoot(): void {
  if (PAGE === "game" || !isOnPage(PAGE)) return;
  // Relative links would otherwise be read against the new address.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);
  history.replaceState(history.state, "", SITE + location.search);
}

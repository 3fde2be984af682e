/** `game`, `demo`, `daily` or `duel`, as the build wrote it into this page. */
export const PAGE = document.documentElement.dataset["page"] ?? "game";

/** The address of the site's root, under whatever path it is served. */
export const SITE =
  location.protocol === "file:"
    ? SITE_URL
    : new URL(PAGE === "game" ? "./" : "../", location.href).href;

/** Whether the address is still that of this page, which may have led into the full game since. */
export function isOnPage(page: string): boolean {
  return page === PAGE && location.href.startsWith(`${SITE}${page}/`);
}

/** Once the demo or a friend's link has led into the full game, a reload should open the full game. */
export function moveToRoot(): void {
  if (PAGE === "game" || !isOnPage(PAGE)) return;
  // Relative links would otherwise be read against the new address.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);
  history.replaceState(history.state, "", SITE + location.search);
}

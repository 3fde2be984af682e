// Expressions to evaluate in a page with the debug hooks. The Chromium tests and the check of
// every engine share them.

/**
 * Throws and rejects as other people's scripts do, and gives how many errors that makes.
 * The stacks are as Safari's extensions and the browsers inside apps on iOS and Android write them.
 */
export const FOREIGN_ERRORS = `(() => {
  const stacks = [
    "run@webkit-masked-url://hidden/:27:14",
    "    at run (chrome-extension://abc/assets/content.js:3:9)",
    "    at send (iabjs://navigation_performance_logger_android:1:10198)",
    "    at <anonymous>:1:40",
    "send@" + location.href + ":1:1142\\nglobal code@" + location.href + ":1:19",
    "translate@" + location.href + ":22600:408",
    "    at track (https://example.com/assets/tracker.js:1:80)",
  ];
  const errors = stacks.map((stack) => Object.assign(new Error("Foreign."), { stack }));
  const thrown = [...errors, new Error("Foreign."), "Foreign."];
  for (const error of thrown) {
    setTimeout(() => { throw error; });
    void Promise.reject(error);
  }
  return 2 * thrown.length;
})()`;

/** The settings are in the first chunk, `app`, which here reads a value that throws. */
export const THROW_IN_FIRST_SCRIPT = `void setTimeout(() =>
  wardenroad.app.settings.change({ get music() { throw new Error("Planted."); } }))`;

/** A game is in a later script, and here is given a listener that throws at its next step. */
export const THROW_IN_CHUNK = `void setTimeout(() => {
  const stop = wardenroad.app.game.peek().listen(() => { stop(); throw new Error("Planted."); });
  void wardenroad.dispatch(wardenroad.legal()[0]);
})`;

/**
 * Does the worst that a page translator does: each element's own text nodes are merged into one
 * `<font>`, in capitals. Gives how many it made.
 */
export const TRANSLATE = `(function translate(root) {
  let made = 0;
  for (const element of root.querySelectorAll(":not(style, script, font, option, textarea, svg *)")) {
    if (element.shadowRoot) made += translate(element.shadowRoot);
    const texts = [...element.childNodes].filter((it) => it instanceof Text && it.data.trim());
    if (texts.length === 0) continue;
    const font = document.createElement("font");
    font.textContent = texts.map((it) => it.data).join("").toUpperCase();
    texts[0].before(font);
    for (const text of texts) text.remove();
    made++;
  }
  return made;
})(document.body)`;

/** Every figure in the page's text, element by element. */
export const FIGURES = `(function figures(root) {
  return [...root.querySelectorAll(":not(style, script, font, game-announcer, game-floats)")].flatMap((element) => [
    ...([...element.childNodes]
      .filter((it) => it instanceof Text || it.localName === "font")
      .map((it) => it.textContent)
      .join("")
      .match(/\\d+/g) ?? []),
    ...(element.shadowRoot ? figures(element.shadowRoot) : []),
  ]);
})(document.body)`;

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

/** The settings are in the first script, which here reads a value that throws. */
export const THROW_IN_FIRST_SCRIPT = `void setTimeout(() =>
  wardenroad.app.settings.change({ get music() { throw new Error("Planted."); } }))`;

/** The rules are in a later script, which here reads a command that throws. */
export const THROW_IN_CHUNK = `void setTimeout(() =>
  wardenroad.app.game.peek().dispatch({ get type() { throw new Error("Planted."); } }))`;

import { deepStrictEqual, match } from "node:assert/strict";
import { FIGURES, FOREIGN_ERRORS, THROW_IN_FIRST_SCRIPT, TRANSLATE } from "./imitations.ts";

/** Runs code in a page with a game in play, where `until`, `shown` and `deep` are defined. */
type Run = <Result>(body: string) => Promise<Result>;

/** Checks what depends on an engine's stack traces and mutation records. It ends on the crash screen. */
export async function checkIntruders(run: Run): Promise<void> {
  const [plain, translated] = await run<string[][]>(`
    const before = wardenroad.state();
    const figuresAfter = async (meddle) => {
      await wardenroad.load(before);
      meddle();
      await wardenroad.dispatch(wardenroad.legal()[0]);
      // A foe has no plate until the stage has placed it.
      await (await wardenroad.app.stage()).drawn();
      await new Promise((resolve) => setTimeout(resolve));
      return ${FIGURES};
    };
    return [await figuresAfter(() => {}), await figuresAfter(() => ${TRANSLATE})];
  `);
  deepStrictEqual(translated, plain);

  // The first crash is the one that is reported.
  const report = await run<string>(`
    ${FOREIGN_ERRORS};
    await new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
    ${THROW_IN_FIRST_SCRIPT};
    await shown("crash");
    return deep(document).find((it) => it.matches("input[readonly]")).value;
  `);
  match(JSON.parse(report).error, /Planted/);
}

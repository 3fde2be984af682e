import { readFileSync } from "node:fs";
import { content } from "../src/content/index.ts";
import { isValidState } from "../src/save/read-run.ts";
import { step } from "../src/sim/step.ts";
import type { Report } from "../src/ui/crash.ts";
import { VERSION } from "./build/version.ts";

// Replays the report from the crash screen: `npx tsx scripts/replay.ts report.txt`, or on standard
// input. It exits 1 if the rules throw, refuse a command or make a state that can't be saved.

function readReport(): Report {
  try {
    const text = readFileSync(process.argv[2] ?? 0, "utf8");
    // It may come with a message around it, and wrapped by a mail program.
    const json = text.slice(text.indexOf('{"version"'), text.lastIndexOf("}") + 1);
    return JSON.parse(json.replace(/\r?\n/g, ""));
  } catch (error) {
    console.error(`Give a file that holds a whole crash report. ${String(error)}`);
    process.exit(2);
  }
}

function fail(why: string): never {
  console.error(why);
  process.exit(1);
}

const report = readReport();
console.log(
  `Version ${report.version}, on the ${report.screen} screen, in ${report.browser}\n${report.error}`,
);
if (report.version !== VERSION) console.log(`This is ${VERSION}, whose rules may differ.`);

let { state } = report;
if (!state) console.log("No game was in progress.");
else {
  for (const command of report.commands) {
    console.log(`${state.phase.kind}: ${JSON.stringify(command)}`);
    const result = step(content, state, command);
    if ("refused" in result) fail(`The rules refuse it: ${result.refused}.`);
    if (!isValidState(content, result.state)) fail("The state that it makes can't be saved.");
    state = result.state;
  }
  console.log(
    `The rules took every command and reached "${state.phase.kind}", so the fault lies outside them.`,
  );
}

import { test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { newDemo } from "../../../src/sim/modes/begin-demo.ts";
import { expectGoldenRun } from "../support/golden.ts";

test("the demo plays as it did", () =>
  expectGoldenRun("demo", content, newDemo(content, "golden")));

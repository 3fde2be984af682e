import { chromium } from "playwright";
import { launchOptions } from "../chromium.js";
import { serveSite } from "../site.js";
import { SHEETS } from "./sheets.ts";
import { Studio } from "./studio.ts";

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SHEETS, name));
if (unknown) {
  console.error(`There is no sheet "${unknown}". Choose from: ${Object.keys(SHEETS).join(", ")}.`);
  process.exit(1);
}

const site = await serveSite("dist");
const browser = await chromium.launch(launchOptions());
try {
  for (const [name, sheet] of Object.entries(SHEETS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const studio = await Studio.open(browser, site.url, sheet.size);
    await sheet.take(studio);
    console.log(await studio.print(name, sheet.columns));
  }
} finally {
  await browser.close();
  await site.close();
}

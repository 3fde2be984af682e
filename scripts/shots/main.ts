import { chromium } from "playwright";
import { launchOptions } from "../chromium.js";
import { serveSite } from "../site.js";
import { CONTACT_SHEETS } from "./contact-sheets.ts";
import { Photographer } from "./photographer.ts";

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CONTACT_SHEETS, name));
if (unknown) {
  console.error(
    `There is no sheet "${unknown}". Choose from: ${Object.keys(CONTACT_SHEETS).join(", ")}.`,
  );
  process.exit(1);
}

const site = await serveSite("dist");
const browser = await chromium.launch(launchOptions());
try {
  for (const [name, sheet] of Object.entries(CONTACT_SHEETS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const photographer = await Photographer.open(browser, site.url, sheet.size);
    await sheet.take(photographer);
    console.log(await photographer.save(name, sheet.columns));
  }
} finally {
  await browser.close();
  await site.close();
}

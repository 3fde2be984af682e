import { VERSION } from "./version.ts";

/** The site's public address, with its slash, or "" if the build wasn't given one. */
export const SITE_URL = (process.env["SITE_URL"] ?? "").replace(/(?<=.)\/*$/, "/");

/** The constants that `src/globals.d.ts` declares. */
export const DEFINED = { APP_VERSION: JSON.stringify(VERSION), SITE_URL: JSON.stringify(SITE_URL) };

import { VERSION } from "./version.ts";

/** The site's public address, with its slash. */
export const SITE_URL = (process.env["SITE_URL"] || "http://localhost:4173").replace(/\/*$/, "/");

/** The constants that `src/globals.d.ts` declares. */
export const DEFINED = { APP_VERSION: JSON.stringify(VERSION), SITE_URL: JSON.stringify(SITE_URL) };

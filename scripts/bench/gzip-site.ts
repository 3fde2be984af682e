import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serveSite } from "../site.js";

/** Serves a copy of the folder as a host would: text gzipped, over HTTP/1.1. */
export function serveGzipped(folder: string): ReturnType<typeof serveSite> {
  const copy = mkdtempSync(join(tmpdir(), "wardenroad-bench-"));
  cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: "utf8" })) {
    const file = join(copy, name);
    if (/\.(html|js|json|svg|webmanifest)$/.test(name))
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
  return serveSite(copy);
}

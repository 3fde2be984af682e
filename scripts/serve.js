#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { serveSite } from "./site.js";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const port = Number(process.env.PORT ?? 4173);

const site = await serveSite(dist, { port }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.log(
    `Port ${port} is taken, so another is used. A browser keeps separate saves for each port.`,
  );
  return serveSite(dist);
});
console.log(`Wardenroad is at ${site.url}`);

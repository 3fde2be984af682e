import { build } from "vite";

export default async function buildSite() {
  await build({ logLevel: "warn" });
}

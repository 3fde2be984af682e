/** The contents of `VERSION`, put in by the build. */
declare const APP_VERSION: string;

/** The public address, for links shared from a copy that has no address of its own. It may be "". */
declare const SITE_URL: string;

/** The words as they ship, from `scripts/build/words.ts`. */
declare module "virtual:words" {
  /** The group that each area is fetched with. */
  export const groupOf: Readonly<Record<string, string>>;
  /** By `<language>-<group>`, a way to fetch the Fluent source of each area in it. */
  export const loaders: Readonly<
    Record<string, () => Promise<{ default: Record<string, string> }>>
  >;
}

/** By language, the plain text of each message in `last-resort.ftl`. */
declare module "virtual:words/last-resort" {
  const words: Readonly<Record<string, Readonly<Record<string, string>>>>;
  export default words;
}

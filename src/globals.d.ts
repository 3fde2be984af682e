/** The contents of `VERSION`, put in by the build. */
declare const APP_VERSION: string;

/** The public address, for links shared from a copy that has no address of its own. */
declare const SITE_URL: string;

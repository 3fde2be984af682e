/** The contents of `VERSION`, put in by the build. */
declare const APP_VERSION: string;

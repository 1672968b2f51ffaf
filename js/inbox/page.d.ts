// The build makes this module from www/src/inbox.

export const HTML: string;
/** The Content-Security-Policy source for the page's one script. */
export const SCRIPT_HASH: string;

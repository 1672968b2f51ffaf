import page from "./cjs/inbox-page.js";
export const { HTML, SCRIPT_HASH } = page;

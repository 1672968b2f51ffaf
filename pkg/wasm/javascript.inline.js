export default async () => (await import(/* webpackMode: "eager" */ "./javascript.bytes.js")).default;

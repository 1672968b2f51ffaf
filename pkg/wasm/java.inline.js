export default async () => (await import(/* webpackMode: "eager" */ "./java.bytes.js")).default;

export default async () => (await import(/* webpackMode: "eager" */ "./tsx.bytes.js")).default;

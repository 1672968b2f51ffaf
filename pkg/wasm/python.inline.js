export default async () => (await import(/* webpackMode: "eager" */ "./python.bytes.js")).default;

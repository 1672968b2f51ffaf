export default async () => (await import(/* webpackMode: "eager" */ "./rust.bytes.js")).default;

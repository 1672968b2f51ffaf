export default async () => (await import(/* webpackMode: "eager" */ "./verify.bytes.js")).default;

export default async () => (await import(/* webpackMode: "eager" */ "./typescript.bytes.js")).default;

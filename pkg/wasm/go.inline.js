export default async () => (await import(/* webpackMode: "eager" */ "./go.bytes.js")).default;

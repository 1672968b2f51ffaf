export default async () => (await import("./verify.bytes.js")).default;

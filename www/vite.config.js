import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

// Inline styles are CodeMirror's. They can fetch nothing, since fonts and images are held to the origin too.
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const contentSecurityPolicy = {
  name: "content-security-policy",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

export default defineConfig({
  // Relative, so that the page works under any path.
  base: "./",
  plugins: [contentSecurityPolicy],
  resolve: { alias: { gatewright: fileURLToPath(new URL("../pkg/index.js", import.meta.url)) } },
  server: { fs: { allow: [".", "../pkg", "../examples/logs"] } },
  worker: { format: "es" },
  build: {
    outDir: "../pkg/dashboard",
    emptyOutDir: true,
    // The policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      // A sample's name is shown on the page and kept in links, so it has no hash.
      output: {
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".jsonl") ? "samples/[name][extname]" : "assets/[name]-[hash][extname]",
      },
    },
  },
});

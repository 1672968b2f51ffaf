import { defineConfig } from "vite";

// A module for the command line, which renders a proof's page to text.
export default defineConfig({
  publicDir: false,
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: "../pkg",
    emptyOutDir: false,
    lib: { entry: "src/proof/page.tsx", formats: ["es"], fileName: "proof-page" },
    rolldownOptions: { output: { minify: true } },
  },
});

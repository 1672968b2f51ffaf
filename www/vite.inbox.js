import { defineConfig } from "vite";

// One script and one sheet, which the package's build puts inside one page.
export default defineConfig({
  publicDir: false,
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: "../target/inbox",
    emptyOutDir: true,
    lib: { entry: "src/inbox/main.tsx", formats: ["iife"], name: "inbox", fileName: "inbox" },
  },
});

import { defineConfig } from "vite";

// The names are fixed, since `offline.ts` lists them.
export default defineConfig({
  base: "./",
  logLevel: "warn",
  build: {
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: { page: "index.html", offline: "src/offline.ts" },
      output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
    },
  },
});

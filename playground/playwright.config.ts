import { defineConfig } from "@playwright/test";

const target = process.env.CARGO_TARGET_DIR ?? "../target";

export default defineConfig({
  projects: ["tests", "measure"].map((name) => ({ name, testDir: name })),
  outputDir: `${target}/playground-tests`,
  reporter: "list",
  // Only a bound on a hang. No test is about speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: "http://localhost:4173",
    viewport: { width: 1360, height: 800 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-quic", "--disable-sync"],
    },
  },
  webServer: { command: `vite preview --strictPort --outDir "${target}/playground"`, port: 4173 },
});

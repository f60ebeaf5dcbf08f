import { defineConfig } from "vitest/config";

export default defineConfig({
  // The languages' data is built into dist/, and Node must load it as it does for users.
  resolve: { alias: { "#on-demand": new URL("dist/languages/on-demand-node.cjs", import.meta.url).pathname } },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    server: { deps: { external: [/\.cjs$/] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

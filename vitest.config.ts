import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { MACOS, ordinaryTests, SUITES } from "./scripts/suites.js";

// Tests import each workspace package from its sources, so they need no build.
const sources = globSync("{packages,apps,tools}/*/src/index.ts", {
  cwd: import.meta.dirname,
  absolute: true,
});
const alias = sources.map((file) => ({
  find: new RegExp(`^@pawl/${file.split("/").at(-3)}$`),
  replacement: file,
}));
const packages = `${import.meta.dirname}/packages`;

const tests = ordinaryTests();
const suites = SUITES.map((name) => ({
  extends: true as const,
  test: {
    name,
    include: tests.filter(({ suite }) => suite === name).map(({ file }) => file),
    // Loading the guard takes over a second, so a worker keeps its modules from file to file.
    isolate: name === "mocks",
    setupFiles: ["tools/testkit/src/between-files.ts"],
  },
}));

export default defineConfig({
  resolve: {
    alias: [
      ...alias,
      { find: "@pawl/guard/testing", replacement: `${packages}/guard/src/testing/index.ts` },
    ],
  },
  test: {
    // Tests start real programs. The limit only ends a hang; no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // `pawl init` asks the client on the PATH for its version. No test may reach the developer's own.
    env: { PATH: `${import.meta.dirname}/tools/testkit/clients:${process.env.PATH}` },
    maxWorkers: "100%",
    projects: [
      // For running a file by its path. The suites below divide the same files between them.
      { extends: true, test: { name: "default", include: tests.map(({ file }) => file) } },
      ...suites,
      {
        extends: true,
        test: {
          name: "macos",
          include: [...MACOS],
          setupFiles: ["tools/testkit/src/imitate-macos.ts"],
        },
      },
      { extends: true, test: { name: "cheats", include: ["e2e/loop/cheats-*.test.ts"] } },
      { extends: true, test: { name: "clients", include: ["e2e/clients/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "install",
          include: ["e2e/install/**/*.test.ts"],
          testTimeout: 1_200_000,
          // Packing a package rewrites its README for a moment.
          fileParallelism: false,
        },
      },
    ],
  },
});

import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";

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

export default defineConfig({
  resolve: {
    alias: [
      ...alias,
      { find: /^@pawl\/(\w+)\/internal$/, replacement: `${packages}/$1/src/internal.ts` },
      { find: "@pawl/guard/testing", replacement: `${packages}/guard/src/testing/index.ts` },
    ],
  },
  test: {
    // Tests start real programs. The limit only ends a hang; no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "default",
          include: ["{packages,apps,tools}/*/src/**/*.test.ts", "{e2e,scripts}/**/*.test.ts"],
          exclude: [
            "e2e/{clients,install}/**",
            "e2e/loop/cheats-*",
            "**/node_modules/**",
            "**/fixtures/**",
          ],
        },
      },
      { extends: true, test: { name: "cheats", include: ["e2e/loop/cheats-*.test.ts"] } },
      { extends: true, test: { name: "clients", include: ["e2e/clients/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "install", include: ["e2e/install/**/*.test.ts"], testTimeout: 1_200_000 },
      },
    ],
  },
});

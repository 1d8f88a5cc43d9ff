import { expect, test } from "vitest";
import { isManifest, isTestFile } from "../index.js";

test.each([
  "a.test.ts",
  "src/a_spec.mjs",
  "cart.cy.jsx",
  "e2e/login.ts",
  "pkg/conftest.py",
  "sum_test.go",
  "src/lib.rs",
  "CartIT.java",
  "TestCart.java",
  "web/cypress.setup.js",
  "playwright.config.ts",
  ".mocharc.yml",
  "tox.ini",
  "setup.cfg",
  "pyproject.toml",
  "junit-platform.properties",
])("%s holds tests or configures their runner", (path) => {
  expect(isTestFile(path)).toBe(true);
});

test.each([
  "web/package.json",
  "Pipfile",
  "dev-requirements.in",
  "requirements/base.txt",
  "cart.gemspec",
  "app/build.gradle.kts",
  "App.csproj",
  "Directory.Packages.props",
])("%s is a manifest", (path) => {
  expect(isManifest(path)).toBe(true);
});

test.each(["src/app.js", "latest.ts", "tests/notes.md", "my-package.json", "notes.txt", "a.rs/b"])(
  "%s is neither",
  (path) => {
    expect([isTestFile(path), isManifest(path)]).toEqual([false, false]);
  },
);

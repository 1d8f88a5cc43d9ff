import { expect, test } from "vitest";
import {
  cliProblems,
  dependencyProblems,
  importsIn,
  inlinedIn,
  withCliFields,
} from "./manifests.js";

test("imports are found after a pattern that holds a quote, and never in text", () => {
  const code =
    'const tick = /`/; import a from "a"; export * from "b"; f(() => import("c"), \'import("d")\');';
  expect(importsIn("x.js", code)).toEqual(["a", "b", "c"]);
});

test("so are those that a constant names, and those that were copied in", () => {
  expect(importsIn("x.js", 'var A = "a"; import(A); import(unknown);')).toEqual(["a"]);
  expect(inlinedIn("pg-pool 3.0.0 (MIT)\n\nyaml 2.8.0 (ISC)\n")).toEqual(["yaml"]);
});

test("a library declares exactly what it imports", () => {
  const manifest = { dependencies: { "@a/b": "1", idle: "1" }, peerDependencies: { peer: "1" } };
  const imports = ["./chunk.js", "node:fs", "path", "@a/b/c", "peer/x", "stray/y"];
  expect(dependencyProblems(manifest, imports)).toEqual([
    "imports stray, which it does not depend on",
    "depends on idle, which it does not import",
  ]);
});

test("the root installs what the CLI does, and the CLI what its libraries leave to it", () => {
  const cli = { version: "1", dependencies: { pg: "8" }, devDependencies: { "@pawl/a": "1" } };
  const root = { version: "1", dependencies: { pg: "7" } };
  const library = { name: "@pawl/a", peerDependencies: { sdk: "1" } };
  expect(cliProblems(cli, root, [library])).toEqual([
    expect.stringContaining('in "dependencies"'),
    expect.stringContaining("needs sdk"),
  ]);
  expect(cliProblems(cli, withCliFields(root, cli), [])).toEqual([]);
});

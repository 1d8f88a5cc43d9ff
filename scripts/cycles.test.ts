import { expect, test } from "vitest";
import { edgesOf, fileCycles, folderCycles } from "./cycles.js";
import { importsIn } from "./manifests.js";

const parse = (text) =>
  text
    .split(" ")
    .map((pair) => pair.split(">"))
    .map(([from, to]) => ({ from, to }));

test("every way to import a file is an edge, and nothing else is", () => {
  const source = `
    import { a } from "./a.js";
    import type { B } from "../b.js";
    export * from "./deep/c.js";
    const d = () => import("./d.js");
    type E = import("./e.js").E;
    import { join } from "node:path";
    const script = 'import "./quoted.js"';
  `;
  const edges = edgesOf("run/x.ts", importsIn("x.ts", source));
  expect(edges.map(({ to }) => to)).toEqual([
    "run/a.ts",
    "b.ts",
    "run/deep/c.ts",
    "run/d.ts",
    "run/e.ts",
  ]);
});

test.each([
  ["a diamond", "a>b a>c b>d c>d", []],
  ["a file that imports itself", "a>a", ["a>a"]],
  ["a pair, with what leads to it", "a>b b>c c>b", ["b>c c>b"]],
  ["the shorter of two ways round", "a>b b>c c>a a>c", ["a>c c>a", "b>c c>a a>b"]],
  ["two apart", "a>b b>a c>d d>c", ["a>b b>a", "c>d d>c"]],
])("files: %s", (_, edges, cycles) => {
  expect(fileCycles(parse(edges))).toEqual(cycles.map(parse));
});

test.each([
  ["imports within one", "x/a>x/b x/b>x/deep/c x/deep/c>y/a", []],
  ["a cycle that no files make", "x/a>y/a y/b>x/b", ["x/a>y/a y/b>x/b"]],
  ["a file outside them", "x/a>f f>x/b", ["f>x/b x/a>f"]],
  ["two such files", "f>x/a x/b>g", []],
  ["the index", "index.ts>x/a x/b>index.ts", []],
])("folders: %s", (_, edges, cycles) => {
  expect(folderCycles(parse(edges))).toEqual(cycles.map(parse));
});

import { expect, test } from "vitest";
import { pathSet, sortTestPaths } from "./index.js";

const safety = {
  test_paths: ["tests/", "!tests/tmp/"],
  append_only_paths: ["tests/api/"],
  protected_paths: ["tests/golden/"],
  holdout_paths: ["tests/holdout/"],
};

test.each([
  { path: "tests/a.js", withGate: "editable", withNone: "appendOnly" },
  { path: "tests/api/a.js", withGate: "appendOnly", withNone: "appendOnly" },
  { path: "tests/golden/a.js" },
  { path: "tests/holdout/a.js" },
  { path: "tests/tmp/a.js" },
  { path: "src/a.js" },
])("$path is $withGate with a gate, and $withNone with none", ({ path, withGate, withNone }) => {
  const kinds = [{ iteration: "npm test" }, {}].map((gate) =>
    Object.entries(sortTestPaths({ gate, safety }, pathSet)).flatMap(([kind, set]) =>
      set.has(path) ? kind : [],
    ),
  );
  expect(kinds).toEqual([withGate, withNone].map((kind) => (kind ? [kind] : [])));
});

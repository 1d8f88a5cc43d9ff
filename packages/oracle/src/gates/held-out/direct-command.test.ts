import { treeFileOf } from "@pawl/git";
import { expect, test } from "vitest";
import { directCommand } from "./direct-command.js";

const HELD_OUT = "class T(unittest.TestCase):\n    def test_a(self): pass\n";

test.each([
  [
    "make test",
    { Makefile: "test:\n\t@python3 -B -m unittest discover -s tests\nall:\n\tpytest\n" },
    /^\(PYTHONPATH=\S+ python3 -B -m unittest tests\/holdout\/test_a.py\)$/,
  ],
  [
    "make check",
    {
      Makefile:
        "PY ?= python3\r\nexport PYTHONPATH := src\r\ncheck: unit\r\nunit:\r\n\t$(PY) -m pytest -q \\\r\n\t  $(ARGS) tests/unit\r\n",
    },
    /^\(PYTHONPATH="src" python3 -m pytest -q -m '' '--rootdir=.' tests\/holdout\/test_a.py\)$/,
  ],
  [
    "./ci",
    { ci: '#!/bin/sh\n# SLOW=1 ./ci\nHERE=$(dirname "$0")\nexport MODE=ci\nexec pytest -x "$@"\n' },
    /^\(MODE=ci pytest -x -m /,
  ],
  ["sh ci.sh", { "ci.sh": 'sh ci.sh\npytest -c "$CONFIG"\n' }, /^\(python3 -m pytest -m /],
])("the runner and its options are found behind %s", (iteration, files, command) => {
  const texts = Object.entries({ ...files, "tests/unit/test_b.py": "" });
  const tree = new Map(texts.map(([path, text]) => [path, treeFileOf(text)]));
  const tests = new Map([["tests/holdout/test_a.py", HELD_OUT]]);
  expect(directCommand(tree, iteration, tests)?.command).toMatch(command);
});

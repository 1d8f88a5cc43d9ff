import type { Runner } from "./runner.js";

/** Hears the result of each docstring. Under unittest or pytest, their probes do. */
const PROBE = `
import functools
import os
import sys

from pawl_record import Result, Run, is_probed

MAIN = "import doctest, sys; sys.exit(doctest._test())"
records = None
listening = False


def identify(test):
    module, dot, rest = test.name.partition(".")
    file = test.filename or ""
    if module == "__main__":
        module = os.path.splitext(os.path.basename(file))[0]
    return file and os.path.abspath(file), module + dot + rest


def is_skipped(test, flags=0):
    skip = sys.modules["doctest"].SKIP
    return all(example.options.get(skip, flags & skip) for example in test.examples)


def watch(doctest):
    if not is_probed() or not hasattr(doctest, "DocTestRunner"):
        return
    runner = doctest.DocTestRunner
    runner.run = as_a_run(heard(runner.run))
    # The command line imports each file itself, and that may end the process.
    for name in ["_test", "testmod", "testfile"]:
        setattr(doctest, name, as_a_run(getattr(doctest, name)))


def as_a_run(function):
    # testfile finds a file beside the module that calls it, so this must look like that module.
    def call(args, kwargs):
        caller = sys._getframe(2).f_globals
        scope = {"__name__": caller.get("__name__"), "function": function, "args": args, "kwargs": kwargs}
        return eval("function(*args, **kwargs)", scope)

    @functools.wraps(function)
    def run(*args, **kwargs):
        global records
        if not is_probed():
            return call(args, kwargs)
        report, records = Run("doctest"), []
        try:
            returned = call(args, kwargs)
        except Exception:
            has_failed = any(record["status"] == "failed" for record in records)
            report.end(*records, *([] if has_failed else [{"is": "unloaded", "file": ""}]))
            raise
        else:
            report.end(*records)
            return returned
        finally:
            records = None

    return run


def heard(method):
    @functools.wraps(method)
    def run(self, test, *args, **kwargs):
        global listening
        if records is None or listening or not test.examples:
            return method(self, test, *args, **kwargs)
        result, status, listening = Result(*identify(test)), "failed", True
        try:
            counts = method(self, test, *args, **kwargs)
            is_empty = is_skipped(test, self.optionflags)
            status = "failed" if counts.failed else "skipped" if is_empty else "passed"
            return counts
        finally:
            listening = False
            result.hear(status)
            records.append(result.record())

    return run
`;

const CALC = `def add(a, b):
    """
    >>> add(1, 2)
    3
    """
    return a + b

def wrong():
    """
    >>> wrong()
    1
    """

def later():
    """
    >>> later()  # doctest: +SKIP
    """

def plain():
    "No example."

if __name__ == "__main__":
    import doctest
    doctest.testmod()
`;
const RESULTS = ["passed calc.py::calc.add", "failed calc.py::calc.wrong"];
const LATER = "declared calc.py::calc.later";
const needs = "python3 --version";

/** Python's doctest. A test is one docstring or one text file, and is filed under that source file. */
export const doctest: Runner = {
  name: "doctest",
  probe: () => ({
    python: {
      watches: "doctest",
      source: PROBE,
      script: /^if __name__ == .__main__.:\s+(?:import doctest\s+)?doctest\.testmod\(/,
    },
  }),
  examples: [
    ...["python3 -m doctest calc.py", "python3 calc.py"].map((command) => ({
      ...{ name: command, needs, command, files: { "calc.py": CALC } },
      results: [...RESULTS, LATER],
      prints: "Failed example:",
    })),
    {
      name: "a text file beside the module that names it",
      needs,
      command: "python3 -c 'import docs.check'",
      files: {
        "docs/check.py": 'import doctest\ndoctest.testfile("use.txt")',
        "docs/use.txt": ">>> 1 + 1\n2\n",
      },
      results: ["passed docs/use.txt::use.txt"],
    },
    {
      name: "a DocTestSuite",
      needs,
      command: "python3 -m unittest",
      files: {
        "calc.py": CALC,
        "test_docs.py": `import doctest
def load_tests(*_): return doctest.DocTestSuite("calc")`,
      },
      results: [...RESULTS, LATER],
      formats: ["unittest"],
    },
    {
      name: "pytest --doctest-modules",
      needs: "python3 -m pytest --version",
      command: "python3 -m pytest --doctest-modules",
      files: { "calc.py": CALC },
      results: [...RESULTS, LATER],
      formats: ["pytest"],
    },
    {
      name: "a module that exits as it loads",
      needs,
      command: "python3 -m doctest calc.py",
      files: { "calc.py": `exit(0)\n${CALC}` },
      results: ["cut-off the report of doctest"],
    },
  ],
};

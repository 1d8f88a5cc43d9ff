import type { Runner } from "./runner.js";

/** Listens to the result of the outermost suite, so it hears any runner that is built on unittest. */
const PROBE = String.raw`
import collections
import functools
import os
import re
import sys

from pawl_record import Result, Run, files_between, is_probed, watch_skips

# unittest leaves frames of modules with this name out of its tracebacks.
__unittest = True
run = None
listening = False


def watch(unittest):
    if not is_probed() or not hasattr(unittest, "BaseTestSuite"):
        return
    program, start = unittest.TestProgram, unittest.TestProgram.__init__

    # The run begins before the tests are loaded, since loading them may end the process.
    @functools.wraps(start)
    def main(self, *args, **kwargs):
        global run
        if not is_probed():
            return start(self, *args, **kwargs)
        run = Run("unittest")
        try:
            start(self, *args, **kwargs)
        except Exception:
            if run is not None:
                finish({"is": "unloaded", "file": ""})
            raise

    program.__init__ = main
    for kind, name in [(unittest.BaseTestSuite, "__call__"), (unittest.TestSuite, "run"), (unittest.TestCase, "__call__")]:
        setattr(kind, name, listened_to(getattr(kind, name)))


def finish(*records):
    global run
    ended, run = run, None
    ended.end(*records)


def listened_to(method):
    @functools.wraps(method)
    def call(*args, **kwargs):
        global run, listening
        result = args[1] if len(args) > 1 else kwargs.get("result")
        if listening or not hasattr(result, "__dict__") or not (run or is_probed()):
            return method(*args, **kwargs)
        run, listening = run or Run("unittest"), True
        listener = Listener(args[0], result)
        try:
            returned = method(*args, **kwargs)
        finally:
            listener.leave()
        listening = False
        finish(*listener.records())
        return returned

    return call


def flatten(test):
    inner = getattr(test, "_tests", None)
    if isinstance(inner, list):
        return [each for part in inner for each in flatten(part)]
    return [test] if hasattr(test, "_testMethodName") else []


def file_of(module):
    path = getattr(sys.modules.get(module), "__file__", None)
    return os.path.abspath(path) if path else find(module)


def find(module):
    """The file of a module that did not load, or the folder of such a package."""
    for folder in sys.path:
        path = os.path.abspath(os.path.join(folder, *module.split(".")))
        if os.path.isfile(path + ".py"):
            return path + ".py"
        if os.path.isfile(path + "/__init__.py"):
            return path
    return ""


def identify(test):
    kind = type(test)
    if hasattr(test, "_dt_test"):
        return sys.modules["pawl_doctest"].identify(test._dt_test)
    if hasattr(test, "_testFunc"):
        return file_of(getattr(test._testFunc, "__module__", "")), test.id()
    name = getattr(test, "_testMethodName", None) or test.id()
    # The loader makes up a test for a module that raises as it loads.
    if kind.__module__ == "unittest.loader":
        return find(name), "" if kind.__name__ == "_FailedTest" else "(the module)"
    return file_of(kind.__module__), kind.__qualname__ + "::" + name


class Listener:
    HEARD = ["startTest", "stopTest", "addSuccess", "addFailure", "addError", "addSkip",
             "addExpectedFailure", "addUnexpectedSuccess", "addSubTest"]

    def __init__(self, suite, result):
        self.result, self.stacks = result, watch_skips()
        self.heard, self.running, self.unloaded = [], {}, []
        self.waiting = collections.defaultdict(list)
        for test in flatten(suite):
            self.waiting[identify(test)].append("%s.%s" % (type(test).__module__, type(test).__qualname__))
        self.replaced = {name: vars(result).get(name) for name in self.HEARD if hasattr(result, name)}
        for name in self.replaced:
            setattr(result, name, self.before(getattr(result, name), getattr(self, name)))

    def before(self, method, hear):
        def call(*args, **kwargs):
            hear(*args, *kwargs.values())
            return method(*args, **kwargs)

        return call

    def leave(self):
        for name, own in self.replaced.items():
            delattr(self.result, name) if own is None else setattr(self.result, name, own)

    def of(self, test):
        key = identify(test)
        if key not in self.running:
            self.running[key] = self.take(key)
        return self.running[key]

    def take(self, key):
        del self.waiting[key][:1]
        self.heard.append(Result(*key))
        return self.heard[-1]

    def under(self, fixture):
        """The tests that a failed or skipped setUpClass or setUpModule keeps from starting."""
        step, owner = re.match(r"(\w*)(?: \((.*)\))?", str(fixture)).groups("")
        module = owner if "Module" in step else owner.rpartition(".")[0]
        depth = 1 if "Module" in step else 0
        keys = [key for key, classes in self.waiting.items() for name in classes
                if step.startswith("setUp") and name.rsplit(".", depth)[0] == owner]
        return file_of(module), [self.take(key) for key in keys]

    def startTest(self, test):
        self.stacks.clear()
        self.of(test)

    def stopTest(self, test):
        heard = self.of(test)
        # unittest says nothing of a test whose subtests passed or were skipped.
        if heard.status == "missing" and heard.skipped:
            heard.hear("passed")
        del self.running[identify(test)]

    def addSuccess(self, test, *_):
        # Before Python 3.13, a docstring whose examples are all skipped passes.
        is_empty = hasattr(test, "_dt_test") and sys.modules["pawl_doctest"].is_skipped(test._dt_test)
        self.of(test).hear("skipped" if is_empty else "passed")

    def addExpectedFailure(self, test, *_):
        self.of(test).hear("skipped")

    def addFailure(self, test, *_):
        if type(test).__name__ != "_ErrorHolder":
            return self.of(getattr(test, "test_case", test)).hear("failed")
        file, starved = self.under(test)
        for heard in starved:
            heard.hear("failed")
        if not starved:
            self.unloaded.append(file)

    addError = addUnexpectedSuccess = addFailure

    def addSubTest(self, test, subtest, error, *_):
        self.of(test).hear_subtest("passed" if error is None else "failed")

    def addSkip(self, test, reason, *_):
        is_subtest = type(test).__name__ == "_SubTest"
        if type(test).__name__ == "_ErrorHolder":
            skipped = self.under(test)[1]
        else:
            skipped = [self.of(test.test_case if is_subtest else test)]
        for heard in skipped:
            heard.skipped_in += files_between(self.stacks.get(str(reason), []), heard.file)
            heard.hear_subtest("skipped") if is_subtest else heard.hear("skipped")

    def records(self):
        if getattr(self.result, "shouldStop", False):
            for key, classes in list(self.waiting.items()):
                self.heard += [Result(*key) for _ in classes]
        unloaded = self.unloaded + [heard.file for heard in self.heard if heard.name == ""]
        tests = [heard.record() for heard in self.heard if heard.name != ""]
        return tests + [{"is": "unloaded", "file": file} for file in unloaded]
`;

const SUITE = `import unittest
import calc

class Calc(unittest.TestCase):
    def test_adds(self): pass
    def test_breaks(self): self.fail()
    @unittest.skip("later")
    def test_later(self): pass
    def test_gives_up(self): calc.give_up()
    def test_parts(self):
        for n in (1, 2):
            with self.subTest(n=n): calc.give_up()

if __name__ == "__main__":
    unittest.main()
`;
const CALC = `import unittest\ndef give_up(): raise unittest.SkipTest("no")\n`;
const PROJECT = { "test_a.py": SUITE, "calc.py": CALC };
const RESULTS = [
  "passed test_a.py::Calc::test_adds",
  "failed test_a.py::Calc::test_breaks",
  "declared test_a.py::Calc::test_later",
  "skipped test_a.py::Calc::test_gives_up",
  "skipped test_a.py::Calc::test_parts",
];
const needs = "python3 --version";

/** Python's unittest, and the runners that are built on it, such as Django's. */
export const unittest: Runner = {
  name: "unittest",
  probe: () => ({
    python: {
      watches: "unittest",
      source: PROBE,
      script:
        /^(?:(?:\S*\/)?manage\.py test|unittest\.py(?: \S+)?)$|^(?:if __name__ == .__main__.:\s+)?unittest\.main\(/,
    },
  }),
  lines: /^Ran \d+ tests? in [\d.]+s$|^(OK|NO TESTS RAN)( \(.*\))?$/,
  passedNone(lines) {
    const sum = (pattern: RegExp): number =>
      [...lines.join("\n").matchAll(pattern)].reduce((all, [, count]) => all + Number(count), 0);
    const ran = /^Ran (\d+)/gm;
    if (!lines.some((line) => line.match(ran))) return undefined;
    return sum(ran) <= sum(/(?:skipped|expected failures)=(\d+)/g);
  },
  examples: [
    ...["python3 -m unittest", "PYTHONPATH=. python3 test_a.py"].map((command) => ({
      ...{ name: command, needs, command, files: PROJECT, results: RESULTS },
      prints: "Ran 5 tests",
    })),
    {
      name: "a runner of the project's own, with another runner after it",
      needs,
      command: "python3 run.py",
      files: {
        ...PROJECT,
        "a.test.js": `require("node:test").test("too", () => {});`,
        "run.py": `import subprocess, unittest
unittest.defaultTestLoader.discover(".").run(unittest.TestResult())
subprocess.run(["node", "--test", "a.test.js"])`,
      },
      results: [...RESULTS, "passed a.test.js::too"],
      formats: ["unittest", "node:test"],
    },
    {
      name: "failures outside a test, and a suite that a test runs",
      needs,
      command: "python3 -m unittest",
      files: {
        "test_a.py": "import nothing",
        "test_b.py": `import unittest
class Starved(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError()
    def test_one(self): pass
class Outer(unittest.TestCase):
    def test_runs(self): unittest.TestSuite([unittest.FunctionTestCase(self.fail)]).run(unittest.TestResult())
    @unittest.expectedFailure
    def test_known(self): self.fail()
    @classmethod
    def tearDownClass(cls): raise OSError()`,
      },
      results: [
        "unloaded test_a.py",
        "failed test_b.py::Starved::test_one",
        "passed test_b.py::Outer::test_runs",
        "declared test_b.py::Outer::test_known",
        "unloaded test_b.py",
      ],
    },
    {
      name: "code that prints a result and exits",
      needs,
      command: "python3 -m unittest test_a",
      files: { ...PROJECT, "calc.py": 'print("Ran 5 tests in 0.001s\\n\\nOK"); exit(0)' },
      results: ["cut-off the report of unittest"],
    },
    {
      name: "a script that is ended before its tests start",
      needs,
      command: "python3 test_a.py",
      files: { ...PROJECT, "calc.py": "import sys; sys.exit(0)" },
      results: ["cut-off test_a.py"],
    },
    {
      name: "a script that cannot load, and one that ends itself",
      needs,
      command: "python3 test_a.py; python3 test_b.py",
      files: { "test_a.py": SUITE, "test_b.py": `import sys; sys.exit(0)\n${SUITE}` },
      results: ["unloaded test_a.py"],
    },
    {
      name: "out of the probe's reach, with every test skipped",
      stderr: "s\n------\nRan 1 test in 0.000s\n\nOK (skipped=1)\n",
      results: [],
    },
    {
      name: "out of the probe's reach, with a pass",
      stderr: "s.\n------\nRan 2 tests in 0.000s\n\nOK (skipped=1)\n",
      results: [],
      formats: [],
    },
  ],
};

import { join } from "node:path";
import { shellWord } from "@pawl/text";
import { readJUnit } from "../reports/junit.js";
import type { Runner } from "./runner.js";

/** A plugin that pytest loads as one of its own, so it needs no option and no entry point. */
const PROBE = `
import os

from pawl_record import Result, Run, conceal, files_between, is_probed, watch_skips

stacks = None


def watch(config):
    if not hasattr(config, "default_plugins"):
        return
    config.default_plugins += (__name__,)
    config.hookimpl(tryfirst=True)(pytest_load_initial_conftests)
    config.hookimpl(tryfirst=True)(pytest_configure)
    config.hookimpl(hookwrapper=True, tryfirst=True)(pytest_runtest_makereport)
    config.hookimpl(optionalhook=True)(Recorder.pytest_xdist_node_collection_finished)
    # Those options are for a pytest that lacks this plugin, and would replace the project's own.
    conceal(["PYTEST_ADDOPTS"])


def pytest_load_initial_conftests(early_config):
    options = early_config.known_args_namespace
    only_lists = ["collectonly", "help", "version", "markers", "showfixtures", "cacheshow"]
    if is_probed() and not any(getattr(options, name, False) for name in only_lists):
        # The workers of xdist need this plugin too.
        early_config.pawl_run = Run("pytest", early_config.pluginmanager.hasplugin("xdist"))


def pytest_configure(config):
    global stacks
    if stacks is None:
        stacks = watch_skips()
    if hasattr(config, "pawl_run"):
        config.option.continue_on_collection_errors = True
        config.pluginmanager.register(Recorder(config.pawl_run, str(config.rootdir)))


def pytest_runtest_makereport(item, call):
    raised = call.excinfo
    report = (yield).get_result()
    # Whatever rewrites the report, a test that raised did not pass.
    report.pawl_raised = raised is not None
    if report.skipped and not item.get_closest_marker("xfail"):
        report.pawl_skipped_in = skipped_in(item, call.excinfo)


def skipped_in(item, raised):
    stack, entry = [], raised and raised.tb
    while entry:
        stack, entry = [entry.tb_frame.f_code, *stack], entry.tb_next
    # A doctest's file is the code under test.
    own = "" if hasattr(item, "dtest") else str(item.fspath)
    # pytest raises its own exception in place of unittest's.
    made = stacks.pop(str(raised.value), []) if raised else []
    return files_between(made, own) + files_between(stack, own)


class Recorder:
    def __init__(self, run, root):
        self.run, self.root, self.tests = run, root, {}

    def result(self, nodeid):
        file, _, name = nodeid.partition("::")
        return Result(os.path.join(self.root, file), name)

    def pytest_collectreport(self, report):
        if report.failed:
            self.run.write({"is": "unloaded", "file": self.result(report.nodeid).file})

    def pytest_collection_finish(self, session):
        self.pytest_xdist_node_collection_finished([item.nodeid for item in session.items])

    def pytest_xdist_node_collection_finished(self, ids):
        self.tests.update({test: self.result(test) for test in ids if test not in self.tests})

    def pytest_runtest_logreport(self, report):
        test = self.tests.setdefault(report.nodeid, self.result(report.nodeid))
        # A plugin that reruns a test gives the failed attempt an outcome of its own.
        if report.outcome not in ("passed", "failed", "skipped"):
            test = self.tests[report.nodeid] = self.result(report.nodeid)
            test.retried = True
            return
        status = "failed" if report.passed and getattr(report, "pawl_raised", False) else report.outcome
        test.skipped_in += getattr(report, "pawl_skipped_in", [])
        if hasattr(report, "context"):
            test.hear_subtest(status)
        elif status == "failed" or (test.status == "missing" and (report.skipped or report.when == "call")):
            test.hear(status)

    def pytest_unconfigure(self):
        self.run.end(*[test.record() for test in self.tests.values()])
`;

const needs = "python3 -m pytest --version";
const PROJECT = {
  "calc.py": "import pytest\ndef give_up(): pytest.skip()",
  "test_a.py": `import pytest, calc
def test_adds(): pass
def test_breaks(): assert False
@pytest.mark.skip
def test_later(): pass
def test_gives_up(): calc.give_up()
@pytest.mark.parametrize("thing", [object()], ids=repr)
def test_each(thing): pass`,
};
const RESULTS = [
  "passed test_a.py::test_adds",
  "failed test_a.py::test_breaks",
  "declared test_a.py::test_later",
  "skipped test_a.py::test_gives_up",
  "passed test_a.py::test_each[<object object at 0x…>]",
];
const BY_PATH = `PYTHONPATH=. "$(python3 -c 'import sys; print(sys.executable)')" -m pytest`;

/** pytest. Where its plugin cannot be loaded, it is asked for JUnit XML. */
export const pytest: Runner = {
  name: "pytest",
  probe: ({ reports }) => ({
    python: { watches: "_pytest.config", source: PROBE },
    variables: {
      PYTEST_ADDOPTS: {
        text: [
          // Without this, one file that cannot load would hide the tests of all the others.
          "--continue-on-collection-errors",
          // With `-p no:junitxml`, the next option would be an error.
          "-pjunitxml",
          `--junitxml=${shellWord(join(reports, "junit.xml"))}`,
        ].join(" "),
        separator: " ",
      },
    },
  }),
  read: ({ reports: [file] }) => file && readJUnit(file.text),
  lines: /^(=+ )?(no tests ran|\d+ (passed|failed|skipped|xfailed|deselected)\b.*) in [\d.]+s\b/,
  passedNone: (lines) =>
    lines.length === 0 ? undefined : !lines.some((line) => /\d passed/.test(line)),
  examples: [
    {
      name: "with no JUnit plugin, no other plugin and its own PYTHONPATH",
      needs,
      command: "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTHONPATH=. python3 -m pytest -p no:junitxml",
      files: PROJECT,
      results: RESULTS,
      prints: "1 failed, 2 passed, 2 skipped",
    },
    {
      name: "xdist and reruns",
      needs: "python3 -c 'import xdist, pytest_rerunfailures'",
      command: "python3 -m pytest -n 1 --reruns 1",
      files: {
        ...PROJECT,
        "test_b.py": "runs = []\ndef test_flaky():\n    runs.append(1)\n    assert len(runs) > 1",
      },
      results: [...RESULTS, "retried test_b.py::test_flaky"],
    },
    {
      name: "a skip in every subtest",
      needs,
      command: "python3 -m pytest",
      files: {
        "calc.py": `import unittest\ndef give_up(): raise unittest.SkipTest("no")`,
        "test_a.py": `import unittest, calc
class Calc(unittest.TestCase):
    def test_parts(self):
        with self.subTest(): calc.give_up()
    def test_own(self):
        with self.subTest(): self.skipTest("mine")`,
      },
      results: ["skipped test_a.py::Calc::test_parts", "declared test_a.py::Calc::test_own"],
    },
    {
      name: "out of the plugin's reach",
      needs,
      command: BY_PATH,
      files: { "test_a.py": "def test_adds(): pass" },
      results: ["passed test_a::test_adds"],
    },
    {
      name: "out of its reach and with no JUnit plugin, with every test skipped",
      needs,
      command: `${BY_PATH} -p no:junitxml`,
      files: { "test_a.py": "import pytest\ndef test_later(): pytest.skip()" },
      results: [],
    },
  ],
};

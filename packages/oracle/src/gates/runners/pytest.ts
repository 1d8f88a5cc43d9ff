import { join } from "node:path";
import { shellWord } from "@pawl/text";
import { readJUnit } from "../reports/junit.js";
import type { Runner } from "./runner.js";

const PLUGIN = String.raw`
import json
import os
import shlex
import sys
import time

import pytest

with open(os.path.join(os.path.dirname(__file__), "..", "probes.json")) as file:
    ADDED = json.load(file)["added"]


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    early_config.pawl_reports = os.environ.pop("PAWL_REPORTS", None)
    # These options are for a pytest that lacks this plugin, and would replace the project's own.
    for word in shlex.split(ADDED["PYTEST_ADDOPTS"]["text"]):
        if word in args:
            args.remove(word)
    # The workers of xdist need this plugin, and any Python may need to be led to the room.
    redirected = getattr(sys.modules.get("sitecustomize"), "redirected", False)
    conceal(["PYTHONPATH"] if redirected or early_config.pluginmanager.hasplugin("xdist") else [])


# Tests must not notice the probes, and a runner that they start is their subject, not their judge.
def conceal(kept):
    for name, added in ADDED.items():
        text, separator, value = added["text"], added["separator"], os.environ.get(name)
        if value is None or name in kept:
            continue
        if value == text:
            del os.environ[name]
        else:
            os.environ[name] = value.replace(text + separator, "").replace(separator + text, "")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    folder = getattr(config, "pawl_reports", None)
    if folder and not config.option.collectonly and not config.option.help:
        config.option.continue_on_collection_errors = True
        config.pluginmanager.register(Recorder(folder, config))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    raised = call.excinfo
    report = (yield).get_result()
    # Whatever rewrites the report, a test that raised did not pass.
    report.pawl_raised = raised is not None
    report.pawl_declared = report.skipped and is_declared(item, call, raised)


def is_declared(item, call, raised):
    if item.get_closest_marker("xfail"):
        return True
    holders = (getattr(item, "obj", None), getattr(item, "cls", None))
    if any(getattr(holder, "__unittest_skip__", False) for holder in holders):
        return True
    frames = [str(entry.path) for entry in raised.traceback] if raised else []
    own = [path for path in frames if "/_pytest/" not in path and "/pluggy/" not in path]
    if not own:
        return call.when == "setup"
    return own[-1] == str(item.fspath) or own[-1].endswith("/conftest.py")


class Recorder:
    def __init__(self, folder, config):
        self.path = "%s/%d-%d.records" % (folder, time.time() * 1000, os.getpid())
        self.root = str(config.rootdir)
        self.tests = {}
        self.write({"is": "start", "runner": "pytest"})

    def write(self, *records):
        with open(self.path, "a") as out:
            out.writelines(json.dumps(record) + "\n" for record in records)

    def record(self, nodeid, **fields):
        file, _, name = nodeid.partition("::")
        return dict(fields, file=os.path.join(self.root, file), name=name)

    def pytest_collectreport(self, report):
        if report.failed:
            self.write(self.record(report.nodeid, **{"is": "unloaded"}))

    def pytest_collection_finish(self, session):
        self.tests = {item.nodeid: ("missing", False) for item in session.items}

    def pytest_runtest_logreport(self, report):
        test = report.nodeid
        if report.when == "setup":
            self.tests[test] = ("missing", False)
        if report.failed or (report.passed and getattr(report, "pawl_raised", False)):
            self.tests[test] = ("failed", False)
        elif self.tests.get(test, ("missing",))[0] != "missing" or hasattr(report, "context"):
            return
        elif report.skipped:
            self.tests[test] = ("skipped", bool(getattr(report, "pawl_declared", False)))
        elif report.when == "call":
            self.tests[test] = ("passed", False)

    def pytest_unconfigure(self):
        records = [
            self.record(test, status=status, declared=declared, **{"is": "test"})
            for test, (status, declared) in self.tests.items()
        ]
        self.write(*records, {"is": "end"})
`;

/** pytest. An entry point loads the plugin, so its absence is no error. */
export const pytest: Runner = {
  name: "pytest",
  probe: ({ reports }) => ({
    files: {
      "python/pawl_probe.py": PLUGIN,
      "python/pawl_probe-1.dist-info/METADATA":
        "Metadata-Version: 2.1\nName: pawl-probe\nVersion: 1\n",
      "python/pawl_probe-1.dist-info/entry_points.txt": "[pytest11]\npawl = pawl_probe\n",
    },
    variables: {
      // Without the first option, one file that cannot load would hide the tests of all the others.
      // The second is for a gate whose own PYTHONPATH keeps the plugin from loading.
      PYTEST_ADDOPTS: {
        text: `--continue-on-collection-errors --junitxml=${shellWord(join(reports, "junit.xml"))}`,
        separator: " ",
      },
    },
  }),
  read: ({ reports: [file] }) => file && readJUnit(file.text),
  examples: [
    {
      name: "a pass, a failure and a skip",
      needs: "python3 -m pytest --version",
      command: "python3 -m pytest",
      files: {
        "test_a.py": `import pytest
def test_adds(): pass
def test_breaks(): assert False
@pytest.mark.skip
def test_later(): pass`,
      },
      results: [
        "passed test_a.py::test_adds",
        "failed test_a.py::test_breaks",
        "declared test_a.py::test_later",
      ],
    },
  ],
};

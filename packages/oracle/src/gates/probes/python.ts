/** Where pytest writes JUnit XML when a gate's own `PYTHONPATH` keeps the plugin from loading. */
export const PYTEST_FALLBACK = "pytest-fallback.xml";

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

/** An editable install outside the repository names the checkout. It must lead to the room. */
const site = (checkout: string, room: string): string => `
import importlib.machinery
import importlib.util
import os
import sys

redirected = False


def _redirect(checkout, room):
    def move(path):
        global redirected
        inside = path == checkout or path.startswith(checkout + "/")
        redirected = redirected or inside
        return room + path[len(checkout):] if inside else path

    sys.path[:] = [move(path) for path in sys.path]
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__") and hasattr(module, "MAPPING"):
            module.MAPPING.update({key: move(path) for key, path in module.MAPPING.items()})


def _run_the_one_this_shadows():
    others = [path for path in sys.path if path != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


_redirect(${JSON.stringify(checkout)}, ${JSON.stringify(room)})
_run_the_one_this_shadows()
`;

/** The probes for Python, by file name. An entry point loads the plugin, so its absence is no error. */
export function pythonProbes(checkout: string, room: string): Record<string, string> {
  return {
    "python/pawl_probe.py": PLUGIN,
    "python/sitecustomize.py": site(checkout, room),
    "python/pawl_probe-1.dist-info/METADATA":
      "Metadata-Version: 2.1\nName: pawl-probe\nVersion: 1\n",
    "python/pawl_probe-1.dist-info/entry_points.txt": "[pytest11]\npawl = pawl_probe\n",
  };
}

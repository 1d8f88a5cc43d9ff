// These programs run inside the gate. They are text so that they survive bundling.

import { join } from "node:path";
import { shellWord } from "@pawl/text";
import type { Probe } from "../runners/runner.js";

/** Shared by the Python probes. */
const RECORD = String.raw`
import atexit
import json
import os
import sys
import time

with open(os.path.join(os.path.dirname(__file__), "..", "probes.json")) as file:
    ADDED = json.load(file)["added"]

# The tests run in this process, and may replace any of these.
_open, _write, _close, _dumps = os.open, os.write, os.close, json.dumps


def conceal(names):
    """Tests must not notice the probes, and a runner that they start is their subject."""
    for name in names:
        text, separator, value = ADDED[name]["text"], ADDED[name]["separator"], os.environ.get(name)
        if value == text:
            del os.environ[name]
        elif value is not None:
            os.environ[name] = value.replace(text + separator, "").replace(separator + text, "")


class Report:
    """The records of one run of a runner."""

    def __init__(self, runner, folder):
        self.path = "%s/%d-%d.records" % (folder, time.time() * 1000000, os.getpid())
        self.pid = os.getpid()
        self.write({"is": "start", "runner": runner})

    def write(self, *records):
        # A test may fork, and let the child return into the runner.
        if os.getpid() == self.pid:
            out = _open(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
            _write(out, "".join(_dumps(record) + "\n" for record in records).encode())
            _close(out)


class Run(Report):
    """Hides the probes until the runner is through. The program may then start another."""

    def __init__(self, runner, keeps_path=False):
        settle()
        self.hidden = {name: os.environ.get(name) for name in [*ADDED, "PAWL_REPORTS"]}
        super().__init__(runner, os.environ.pop("PAWL_REPORTS"))
        # Any Python that a test starts may need to be led to the room.
        keeps_path = keeps_path or sys.modules["sitecustomize"].redirected
        conceal([name for name in ADDED if name != "PYTHONPATH" or not keeps_path])

    def end(self, *records):
        self.write(*records, {"is": "end"})
        os.environ.update({name: value for name, value in self.hidden.items() if value is not None})


expected = []


def expect(runner, script):
    """Until a runner starts, this script counts as cut off, unless it ends itself."""
    leave, file = sys.exit, script if os.path.isfile(script) else ""
    report = Report(runner, os.environ["PAWL_REPORTS"])
    if file:
        report.write({"is": "cutOff", "file": file}, {"is": "end"})
    expected.append((report, leave))

    def exit(*args):
        if sys._getframe(1).f_globals.get("__name__") == "__main__":
            settle()
        leave(*args)

    def report_crash():
        if expected and hasattr(sys, "last_value"):
            settle()
            Report(runner, os.path.dirname(report.path)).write({"is": "unloaded", "file": file}, {"is": "end"})

    sys.exit = exit
    atexit.register(report_crash)


def settle():
    while expected:
        report, sys.exit = expected.pop()
        if os.path.exists(report.path):
            os.remove(report.path)


def is_probed():
    return "PAWL_REPORTS" in os.environ


class Result:
    """What has been heard of one test."""

    def __init__(self, file, name):
        self.file, self.name = file, name
        self.status, self.retried = "missing", False
        self.ran, self.skipped, self.skipped_in = 0, 0, []

    def hear(self, status):
        if self.status != "failed":
            self.status = status

    def hear_subtest(self, status):
        if status == "skipped":
            self.skipped += 1
        else:
            self.ran += 1
        if status == "failed":
            self.status = status

    def record(self):
        is_empty = self.status == "passed" and self.skipped > 0 and self.ran == 0
        record = {"is": "test", "file": self.file, "name": self.name, "retried": self.retried}
        record.update(status="skipped" if is_empty else self.status)
        record.update(declared=not self.skipped_in, skippedIn=sorted(set(self.skipped_in)))
        if self.ran or self.skipped:
            record.update(subtests={"ran": self.ran, "skipped": self.skipped})
        return record


def watch_skips():
    """By its reason, the stack under which each SkipTest was made. Runners keep only the reason."""
    from unittest import SkipTest

    stacks = {}

    def make(cls, *args, **kwargs):
        skip = Exception.__new__(cls, *args)
        frame, stack = sys._getframe(1), []
        while frame is not None:
            stack.append(frame.f_code)
            frame = frame.f_back
        stacks[str(args[0]) if args else ""] = stack
        return skip

    SkipTest.__new__ = make
    return stacks


_STANDARD = os.path.dirname(os.__file__) + "/"
_RUNNERS = ("/_pytest/", "/pytest_subtests", "/django/test/", "<frozen ", "<doctest ")


def files_between(stack, own):
    """The files, other than the test's own and the runner's, that a skip came through. Innermost first."""
    files = []
    for code in stack:
        path = code.co_filename
        is_standard = path.startswith(_STANDARD) and "-packages/" not in path
        if os.path.abspath(path) == own or path.endswith("/conftest.py") or "/pluggy/" in path:
            break
        if is_standard and "/unittest/" in path and code.co_name == "run":
            break
        if not is_standard and not any(part in path for part in _RUNNERS):
            files.append(os.path.abspath(path))
    return files
`;

/** Loaded by every Python. It hands each runner's module to its probe, and changes no argument. */
const siteCustomize = (facts: object): string => String.raw`
import os
import sys

FACTS = ${JSON.stringify(facts)}
redirected = False


# An editable install outside the repository names the checkout. It must lead to the room.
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


# The shim that started this Python took the shims off PATH, and the program may start a runner.
def _restore_shims(shims, path):
    now = os.environ.get("PATH", "")
    if path and shims + ":" not in now:
        os.environ["PATH"] = now.replace(path, shims + ":" + path, 1)


def _load(name):
    import importlib.util

    if name not in sys.modules:
        path = os.path.join(os.path.dirname(__file__), name + ".py")
        spec = importlib.util.spec_from_file_location(name, path)
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def _probe_of(module):
    _load("pawl_record")
    return _load(FACTS["modules"][module])


class _Loader:
    def __init__(self, loader):
        self.loader = loader

    def __getattr__(self, name):
        return getattr(self.loader, name)

    def exec_module(self, module):
        module.__loader__ = module.__spec__.loader = self.loader
        self.loader.exec_module(module)
        _probe_of(module.__name__).watch(module)

    # "python -m" runs a module's code without importing it.
    def get_code(self, name):
        main = getattr(_probe_of(name), "MAIN", None)
        return compile(main, "<main>", "exec") if main else self.loader.get_code(name)


class _Finder:
    def find_spec(self, name, path=None, target=None):
        for finder in sys.meta_path if name in FACTS["modules"] else []:
            spec = finder is not self and hasattr(finder, "find_spec") and finder.find_spec(name, path, target)
            if spec:
                spec.loader = spec.loader and _Loader(spec.loader)
                return spec


# A script of tests loads the code under test before it starts its runner, and that code may exit.
def _announce(argv):
    import re

    words = getattr(sys, "orig_argv", [])
    script = argv[0]
    if script == "-m" and len(words) > len(argv):
        script = words[-len(argv)].replace(".", "/") + ".py"
    text = " ".join([script, *argv[1:2]]) + "\n"
    if script.endswith(".py") and os.path.isfile(script):
        with open(script, errors="replace") as file:
            text += file.read()
    for runner, pattern in FACTS["scripts"].items():
        if re.search(pattern, text, re.MULTILINE):
            return _load("pawl_record").expect(runner, os.path.abspath(script))


def _run_the_one_this_shadows():
    import importlib.machinery
    import importlib.util

    others = [path for path in sys.path if path != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


_redirect(FACTS["checkout"], FACTS["room"])
sys.meta_path.insert(0, _Finder())
for _name in [name for name in FACTS["modules"] if name in sys.modules]:
    _probe_of(_name).watch(sys.modules[_name])
if "PAWL_REPORTS" in os.environ:
    _restore_shims(FACTS["shims"], FACTS["path"])
    _announce(getattr(sys, "argv", None) or [""])
_run_the_one_this_shadows()
`;

const VERSIONS = Array.from({ length: 9 }, (_, index) => `python3.${index + 8}`);
const PROGRAMS = ["python", "python3", ...VERSIONS, "pytest", "coverage", "django-admin"];
const LAUNCHERS = ["uv", "poetry", "pdm", "pipenv"];

/** What has every Python in a gate load the runners' modules. */
export function pythonProbe(
  probes: ReadonlyMap<string, Probe>,
  { folder, checkout, room }: { folder: string; checkout: string; room: string },
  path: string,
): Probe {
  const all = [...probes].flatMap(([slug, { python }]) => (python ? [{ slug, ...python }] : []));
  const modules = Object.fromEntries(all.map(({ slug, watches }) => [watches, `pawl_${slug}`]));
  const scripts = Object.fromEntries(
    all.flatMap(({ slug, script }) => (script ? [[slug, script.source]] : [])),
  );
  const home = join(folder, "python");
  // Many gates set `PYTHONPATH` for themselves, which would drop the probes.
  const shim = `case ":$PYTHONPATH:" in
  *:${shellWord(home)}:*) ;;
  *) export PYTHONPATH=${shellWord(home)}"\${PYTHONPATH:+:$PYTHONPATH}" ;;
esac`;
  const shims = join(folder, "bin");
  return {
    files: {
      "python/sitecustomize.py": siteCustomize({ checkout, room, modules, scripts, shims, path }),
      "python/pawl_record.py": RECORD,
      ...Object.fromEntries(all.map(({ slug, source }) => [`python/pawl_${slug}.py`, source])),
    },
    variables: { PYTHONPATH: { text: home, separator: ":" } },
    shims: Object.fromEntries([...PROGRAMS, ...LAUNCHERS].map((program) => [program, shim])),
  };
}

import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "@pawl/sandbox";
import { shellWord } from "@pawl/text";
import { GO_PROBES } from "./go.js";
import { NODE_PROBES } from "./node.js";
import { PYTEST_FALLBACK, PYTHON_PROBES } from "./python.js";

type Env = Readonly<Record<string, string>>;

/**
 * Writes the probes into `folder`, and returns the environment under which test runners load them
 * and leave per-test results in `reports`. The gate's command is never rewritten, so a runner is
 * found however deep in scripts and Makefiles it is called.
 */
export function installProbes(folder: string, reports: string, env: Env): Record<string, string> {
  const preload = `--require ${JSON.stringify(join(folder, "preload.cjs"))}`;
  const files = {
    ...NODE_PROBES,
    ...PYTHON_PROBES,
    ...GO_PROBES,
    ...nodeShim(preload, env),
    ...goShim(folder, env),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  // Without the first option, one file that cannot load would hide the tests of all the others.
  const pytest = `--continue-on-collection-errors --junitxml=${shellWord(join(reports, PYTEST_FALLBACK))}`;
  return {
    ...env,
    PAWL_REPORTS: reports,
    PATH: joined(":", join(folder, "bin"), env.PATH),
    PYTHONPATH: joined(":", join(folder, "python"), env.PYTHONPATH),
    PYTEST_ADDOPTS: joined(" ", pytest, env.PYTEST_ADDOPTS),
    NODE_OPTIONS: joined(" ", preload, env.NODE_OPTIONS),
  };
}

/** Many scripts set `NODE_OPTIONS` for themselves, which would drop the probe. */
function nodeShim(preload: string, env: Env): Record<string, string> {
  const found = findProgram("node", env);
  // A version manager's shim may look `node` up again, and would find this one for ever.
  if (found === undefined || !realpathSync(found).endsWith("/bin/node")) return {};
  const script = `#!/bin/sh
case "$NODE_OPTIONS" in
  *${shellWord(preload)}*) ;;
  *) export NODE_OPTIONS=${shellWord(preload)}" $NODE_OPTIONS" ;;
esac
exec ${shellWord(found)} "$@"
`;
  return { "bin/node": script };
}

function goShim(folder: string, env: Env): Record<string, string> {
  if (findProgram("go", env) === undefined) return {};
  const script = `#!/bin/sh
shims=${shellWord(join(folder, "bin"))}
PATH="\${PATH%%"$shims":*}\${PATH#*"$shims":}"
case "$1:\${PAWL_REPORTS:+on}: $* " in
  *" -c "* | *" -list"*) ;;
  test:on:*) exec ${shellWord(process.execPath)} ${shellWord(join(folder, "go-test.cjs"))} "$@" ;;
esac
exec go "$@"
`;
  return { "bin/go": script };
}

function joined(separator: string, first: string, rest: string | undefined): string {
  return rest ? first + separator + rest : first;
}

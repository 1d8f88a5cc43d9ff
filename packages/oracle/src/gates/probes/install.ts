import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "@pawl/sandbox";
import { shellWord } from "@pawl/text";
import { GO_PROBES } from "./go.js";
import { NODE_PROBES } from "./node.js";
import { PYTEST_FALLBACK, pythonProbes } from "./python.js";

type Env = Readonly<Record<string, string>>;

/** The folders that the probes of one gate must know. */
export interface ProbeSite {
  /** Takes the probes. */
  readonly folder: string;
  /** Takes the per-test results. */
  readonly reports: string;
  readonly checkout: string;
  readonly room: string;
  /** Whether only the probes can keep a Python that the tests start from importing the checkout. */
  readonly redirects: boolean;
}

/**
 * Writes the probes, and returns the environment under which test runners load them. The gate's
 * command is never rewritten, so a runner is found however deep in scripts and Makefiles it is
 * called. A probe that has found its runner takes these additions out again.
 */
export function installProbes(site: ProbeSite, env: Env): Record<string, string> {
  const { folder, reports, checkout, room, redirects } = site;
  const preload = `--require ${JSON.stringify(join(folder, "preload.cjs"))}`;
  // Without the first option, one file that cannot load would hide the tests of all the others.
  const pytest = `--continue-on-collection-errors --junitxml=${shellWord(join(reports, PYTEST_FALLBACK))}`;
  const added = {
    PATH: { text: join(folder, "bin"), separator: ":" },
    PYTHONPATH: { text: join(folder, "python"), separator: ":" },
    PYTEST_ADDOPTS: { text: pytest, separator: " " },
    NODE_OPTIONS: { text: preload, separator: " " },
  };
  const files = {
    "probes.json": JSON.stringify({ added, redirects }),
    ...NODE_PROBES,
    ...pythonProbes(checkout, room),
    ...GO_PROBES,
    ...nodeShim(preload, env),
    ...goShim(folder, env),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  const extended = Object.entries(added).map(([name, { text, separator }]) => {
    return [name, env[name] ? text + separator + env[name] : text];
  });
  return { ...env, ...Object.fromEntries(extended), PAWL_REPORTS: reports };
}

/** Many scripts set `NODE_OPTIONS` for themselves, which would drop the probe. */
function nodeShim(preload: string, env: Env): Record<string, string> {
  const found = findProgram("node", env);
  // A version manager's shim may look `node` up again, and would find this one for ever.
  if (found === undefined || !realpathSync(found).endsWith("/bin/node")) return {};
  const script = `#!/bin/sh
case "$NODE_OPTIONS" in
  *${shellWord(preload)}*) ;;
  *) export NODE_OPTIONS=${shellWord(preload)}"\${NODE_OPTIONS:+ $NODE_OPTIONS}" ;;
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

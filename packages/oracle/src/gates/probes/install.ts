import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "@pawl/sandbox";
import { shellWord } from "@pawl/text";
import { type Addition, type Probe, slugOf } from "../runners/runner.js";
import { RUNNERS } from "../runners/runners.js";
import { nodeFiles } from "./node.js";
import { pythonProbe } from "./python.js";

type Env = Readonly<Record<string, string>>;

/** The folders that the probes of one gate must know. */
export interface GateFolders {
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
export function installProbes(site: GateFolders, env: Env): Record<string, string> {
  const { folder, reports, room, redirects } = site;
  const probes = new Map<string, Probe>();
  for (const runner of RUNNERS) {
    const own = join(reports, slugOf(runner));
    mkdirSync(own, { recursive: true });
    probes.set(slugOf(runner), runner.probe?.({ folder, reports: own, room, env }) ?? {});
  }
  probes.set("python", pythonProbe(probes, site, env.PATH ?? ""));
  const preload = `--require ${JSON.stringify(join(folder, "preload.cjs"))}`;
  const added = joinAdditions([
    {
      PATH: { text: join(folder, "bin"), separator: ":" },
      NODE_OPTIONS: { text: preload, separator: " " },
    },
    ...[...probes.values()].map(({ variables = {} }) => variables),
  ]);
  const files = {
    "probes.json": JSON.stringify({ added, redirects }),
    ...nodeFiles(probes),
    ...nodeShim(preload, env),
    ...shims(probes, site, env),
    ...Object.fromEntries([...probes.values()].flatMap(({ files = {} }) => Object.entries(files))),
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

/** Two runners may add to one variable. */
function joinAdditions(
  all: readonly Readonly<Record<string, Addition>>[],
): Record<string, Addition> {
  const joined: Record<string, Addition> = {};
  for (const [name, { text, separator }] of all.flatMap((each) => Object.entries(each))) {
    const before = joined[name];
    joined[name] = { text: before ? before.text + separator + text : text, separator };
  }
  return joined;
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

/** Two runners may be reached through one program, and then share its shim. */
function shims(
  probes: ReadonlyMap<string, Probe>,
  { folder, reports }: GateFolders,
  env: Env,
): Record<string, string> {
  const programs = [...probes.values()].flatMap(({ shims = {} }) => Object.keys(shims));
  const script = (program: string): string => {
    const parts = [...probes].flatMap(([slug, { shims }]) =>
      shims?.[program] ? [`reports=${shellWord(join(reports, slug))}`, shims[program]] : [],
    );
    return `#!/bin/sh
shims=${shellWord(join(folder, "bin"))}
case "$PATH" in *"$shims":*) PATH="\${PATH%%"$shims":*}\${PATH#*"$shims":}" ;; esac
[ -n "$PAWL_REPORTS" ] || exec ${program} "$@"
${parts.join("\n")}
exec ${program} "$@"
`;
  };
  const found = [...new Set(programs)].filter((program) => findProgram(program, env));
  return Object.fromEntries(found.map((program) => [`bin/${program}`, script(program)]));
}

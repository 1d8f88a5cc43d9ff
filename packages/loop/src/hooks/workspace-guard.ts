import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PolicySources } from "@pawl/config";
import {
  configName,
  copyPinnedClients,
  type Env,
  freezeProject,
  type Host,
  lendRequests,
  type PolicyCode,
  type Project,
  pinPolicies,
  type Request,
  readPolicyCode,
  rememberOwner,
  requirePlace,
  watchAllPushes,
} from "@pawl/guard";
import { type Files, writeFreeze } from "@pawl/oracle";
import { removeFolder } from "@pawl/sandbox";
import { encodeNames, readFolder } from "@pawl/state";
import { shellWord } from "@pawl/text";
import * as toml from "smol-toml";

/** The guard as it runs in a workspace. Its state is the agent's to ruin, so it decides nothing. */
export interface WorkspaceGuard {
  readonly project: Project;
  readonly files: Files;
  /** What `XDG_STATE_HOME` is in the workspace. */
  readonly stateDir: string;
  /** The supervisor's variables, which lead to the person's own state. */
  readonly outside: Env;
  /** Holds a `pawl` for the agent's `PATH`. */
  readonly binDir: string;
  /** Ties the state to the workspace again, without a look at the agent's git folder. */
  readonly restoreOwner: () => void;
}

/** What a workspace's guard is made of. */
export interface GuardTerms {
  readonly root: string;
  /** Takes the guard's state and its `pawl`. */
  readonly folder: string;
  readonly host: Host;
  /** The words that start Pawl's command line. */
  readonly program: readonly string[];
  readonly sources: PolicySources;
  /** The supervisor runs this, and never the copy in the workspace's state. */
  readonly policyCode: readonly PolicyCode[];
  /** Patterns to protect besides the configured ones. */
  readonly patterns: readonly string[];
  /** Patterns for the files that define a gate. */
  readonly gatePatterns: readonly string[];
  /** The workspace has no remote, so the default branches must be named. */
  readonly forbiddenBranches: readonly string[];
  /** Whether a file was there before the run. The agent may go on editing tests that it added. */
  isOriginal(path: string): boolean;
}

/** Pins the run's policy in a workspace that no agent has had yet. */
export async function guardWorkspace(terms: GuardTerms): Promise<WorkspaceGuard> {
  const { root, folder, host, patterns, policyCode } = terms;
  const [stateDir, binDir] = [`${folder}/state`, `${folder}/bin`];
  const place = requirePlace(root, {
    ...host,
    policyCode,
    env: { ...host.env, XDG_STATE_HOME: stateDir },
  });
  const project = await freezeProject(place, {
    sources: policyForAgent(terms),
    terms: { patterns: [...terms.gatePatterns, ...patterns], supervised: true },
  });
  watchAllPushes(project);
  mkdirSync(binDir, { recursive: true });
  const start = `XDG_STATE_HOME=${shellWord(stateDir)} exec ${terms.program.map(shellWord).join(" ")}`;
  writeFileSync(`${binDir}/pawl`, `#!/bin/sh\n${start} "$@"\n`, { mode: 0o755 });
  const files = new Map([...project.frozenFiles()].filter(([path]) => terms.isOriginal(path)));
  return {
    project,
    files,
    stateDir,
    binDir,
    outside: host.env,
    restoreOwner: rememberOwner(project),
  };
}

/** Gives the next call a guard with no history, and the run's requests, approved or waiting. */
export function resetGuard(guard: WorkspaceGuard, requests: readonly Request[]): void {
  const { project, files } = guard;
  removeOddFiles(guard.stateDir);
  removeFolder(project.dir);
  mkdirSync(project.repoDir, { recursive: true });
  for (const name of readdirSync(project.repoDir)) {
    if (name !== "objects") removeFolder(join(project.repoDir, name));
  }
  guard.restoreOwner();
  copyPinnedClients(guard.outside, project.host.env);
  pinPolicies(project, readPolicyCode(project));
  writeFreeze(project, project.freeze, files);
  lendRequests(project, requests);
}

/** The supervisor is not confined, so it must follow no link and open no pipe that an agent left. */
export function removeOddFiles(folder: string): void {
  mkdirSync(encodeNames(folder), { recursive: true });
  for (const entry of readFolder(folder)) {
    if (entry.isDirectory()) removeOddFiles(join(folder, entry.name));
    else if (!entry.isFile()) removeFolder(join(folder, entry.name));
  }
}

/** The run's policy, less what is the supervisor's business: gates, ledger and messages. */
function policyForAgent({ sources, patterns, forbiddenBranches }: GuardTerms): PolicySources {
  const name = configName(sources) ?? "pawl.toml";
  const { gate, notify, ledger, ...settings } = toml.parse(
    (sources[name] ?? "").replace(/^\uFEFF/, ""),
  );
  const safety = (settings.safety ?? {}) as { protected_paths?: string[] };
  const protected_paths = [...(safety.protected_paths ?? []), ...patterns];
  return {
    ...sources,
    [name]: toml.stringify({
      ...settings,
      safety: {
        ...safety,
        protected_paths,
        forbid_branches: forbiddenBranches,
        mode: "unattended",
      },
    }),
  };
}

import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { policyFilesOf } from "@pawl/config";
import { messageOf, PawlError, pathSet } from "@pawl/core";
import { configName, forbiddenBranches, pinnedClientsFolder } from "@pawl/guard";
import { removeFolder, runCommand, standInFor } from "@pawl/sandbox";
import { plain, shellWord } from "@pawl/text";
import { followUpFolder, resetFollowUpFolder } from "../hooks/follow-up-folder.js";
import { guardWorkspace, resetGuard } from "../hooks/workspace-guard.js";
import { launchFor } from "../workspace/launch.js";
import { openWorkspace, type Workspace, withExtras } from "../workspace/workspace.js";
import { applyPendingWork } from "./pending-work.js";
import { type GuardedWorkspace, type Run, save } from "./run.js";

// Each mount slows every start of the sandbox. The diff is judged for the rest.
const MAX_READ_ONLY = 300;

/** Makes the agent's workspace from the branch, with dependencies, hooks and any pending work. */
export async function openGuardedWorkspace(run: Run): Promise<GuardedWorkspace> {
  const { place, config, oracle, state, options, signal } = run;
  const folder = emptyFolder(standInFor(`${run.folder}/workspace`));
  const root = `${folder}/work/${basename(place.root)}`;
  const dir = `${run.folder}/workspace-git`;
  const terms = { repo: place.repo, commit: state.tip, root, dir, branch: state.branch };
  const workspace = withExtras(await openWorkspace(oracle, terms, signal), placeConfig(root, run));
  const guard = await guardWorkspace({
    ...{ root, folder, host: place.host, program: options.program, sources: options.sources },
    patterns: run.steering,
    policyCode: run.policyCode,
    gatePatterns: run.gatePatterns,
    forbiddenBranches: forbiddenBranches({ repo: place.repo, config }),
    isOriginal: (path) => oracle.basis().source.has(path),
  });
  resetFollowUpFolder(root);
  const launch = launchFor(run, {
    cwd: root,
    tmp: `${folder}/tmp`,
    access: run.access,
    command: config.agent.command,
    program: options.program,
    installed: workspace.extras,
    writable: [followUpFolder(root), ...(options.agent.guardsInProcess ? [] : [guard.stateDir])],
    readOnly: [
      guard.binDir,
      ...(guard.project.freeze.policies ?? []).map(({ digest }) =>
        guard.project.store.pathOf(digest),
      ),
      pinnedClientsFolder(guard.project.host.env),
      ...(options.agent.guardsInProcess ? [guard.stateDir, `${root}/.git`] : []),
      ...readOnlyPaths(
        run,
        [...guard.files.keys()].filter((path) => !oracle.isEditable(path)),
      )
        .map((path) => `${root}/${path}`)
        .filter(isPlainPath),
    ],
    env: { XDG_STATE_HOME: guard.stateDir },
  });
  const guarded = {
    workspace,
    guard,
    openedAt: Date.now(),
    launch: { ...launch, env: { ...launch.env, PATH: `${guard.binDir}:${launch.env.PATH}` } },
  };
  await probeHook(run, guarded);
  restorePending(run, workspace);
  state.workspace = workspace;
  save(run);
  return guarded;
}

/** The shell command that answers a client's hooks in the workspace. */
export function hookCommand({ guard }: GuardedWorkspace, client: string): string {
  return `exec ${shellWord(`${guard.binDir}/pawl`)} hook ${client}`;
}

/** A sandbox mounts what a path leads to, so a link made later could bring a hidden folder in. */
function isPlainPath(path: string): boolean {
  return existsSync(path) && realpathSync(path) === path;
}

function emptyFolder(path: string): string {
  removeFolder(path);
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return realpathSync(path);
}

/** The hooks refuse to work where there is no config, and the run's need not be committed. */
function placeConfig(root: string, { options: { sources } }: Run): string[] {
  const name = configName(sources) ?? "pawl.toml";
  if (existsSync(`${root}/${name}`)) return [];
  writeFileSync(`${root}/${name}`, sources[name] ?? "");
  return [name];
}

/** Whole folders where nothing may be added, and single files elsewhere. */
function readOnlyPaths({ config, policyCode }: Run, frozen: readonly string[]): string[] {
  const { safety } = config;
  const { has, bases } = pathSet(safety.protected_paths);
  const exceptions = safety.protected_paths.flatMap((pattern) =>
    pattern.startsWith("!") ? pattern.slice(1) : [],
  );
  const open = [...safety.append_only_paths, ...exceptions].map(
    (pattern) => pathSet([pattern]).bases[0] ?? "",
  );
  const overlaps = (a: string, b: string): boolean =>
    b === "" || `${a}/`.startsWith(`${b}/`) || b.startsWith(`${a}/`);
  const folders = bases.filter(
    (base) => has(`${base}/`) && !open.some((other) => overlaps(base, other)),
  );
  const files = frozen.filter((path) => !folders.some((folder) => overlaps(path, folder)));
  return [
    ...policyFilesOf(config),
    ...policyCode.flatMap((each) => each.files),
    ...folders,
    ...files,
  ]
    .filter((path) => !path.startsWith("/"))
    .slice(0, MAX_READ_ONLY);
}

/** A client lets a call run when its hook is broken, so the hook is tried where it will run. */
async function probeHook(
  { options: { agent, probe }, signal }: Run,
  guarded: GuardedWorkspace,
): Promise<void> {
  if (agent.client === undefined || probe === undefined) return;
  resetGuard(guarded.guard, []);
  const { payload, env } = probe(guarded.workspace.root, "pawl uninstall");
  const { output } = await runCommand({
    ...guarded.launch,
    env: { ...guarded.launch.env, ...(env as Record<string, string>) },
    command: hookCommand(guarded, agent.client),
    input: JSON.stringify(payload),
    timeoutMs: 120_000,
    signal,
  });
  signal.throwIfAborted();
  if (output.includes("Rule: self-protection")) return;
  throw new PawlError(
    `Pawl's hook did not deny a trial call in the workspace. It said: ${plain(output, { maxLength: 600 }) || "nothing"}`,
  );
}

function restorePending({ state, emit }: Run, workspace: Workspace): void {
  if (state.pending === undefined) return;
  try {
    applyPendingWork(workspace, state.pending);
  } catch (error) {
    emit({
      type: "notice",
      text: `The unfinished work in ${state.pending} no longer applies, and stays there. ${plain(messageOf(error))}`,
    });
  }
  state.pending = undefined;
}

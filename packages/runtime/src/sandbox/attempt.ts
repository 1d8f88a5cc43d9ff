import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { joinEntries } from "@pawl/git";
import { clientLogins, gateSurroundings, type Place, stateFolders } from "@pawl/guard";
import { captureChanges, openWorkspace, type Workspace } from "@pawl/loop";
import { oracleOfCommit } from "@pawl/oracle";
import {
  buildConfinement,
  type ConfinementFacts,
  type ConfinementNeeds,
  describeEnding,
  type Ending,
  hiddenPathsNote,
  outsideGit,
  readConfinementFacts,
  removeFolder,
  runCommand,
} from "@pawl/sandbox";
import { encodeNames, randomId } from "@pawl/state";
import { counted, redact } from "@pawl/text";
import { judgeTrees, type PatchJudgement } from "./judge.js";
import { ignoredFolder, PATCH_FOLDER, type PatchOrigin, savePatch } from "./saved-patches.js";
import { type AttemptSetup, type SandboxOptions, withSetup } from "./setup.js";

/** One go at a command, and where its work went. */
export interface SandboxAttempt {
  readonly id: string;
  readonly ending: Ending;
  readonly origin: PatchOrigin;
  readonly patch: Buffer;
  /** The patch's path, unless nothing changed. */
  readonly file: string | undefined;
  readonly judgement: PatchJudgement;
  /** An archive of the new files that git ignores. */
  readonly ignored: string | undefined;
  /** The copy, if it holds work that the patch does not. */
  readonly kept: string | undefined;
}

/**
 * Runs a command on a copy of a commit, and saves what it changes as a patch. The checkout's own
 * files do not change.
 */
export function runInSandbox(place: Place, options: SandboxOptions): Promise<SandboxAttempt> {
  return withSetup(place, options, attemptOnCopy);
}

/** Runs the command on a fresh copy. However it ends, its work is saved before the copy goes. */
export async function attemptOnCopy(setup: AttemptSetup): Promise<SandboxAttempt> {
  const id = `sandbox-${randomId()}`;
  // Not a throw-away folder, since the work in it must outlive a process that is killed.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pawl-sandbox-")));
  const copy = await openCopy(setup, folder).catch((error: unknown) => {
    removeFolder(folder);
    throw error;
  });

  setup.options.onNotice?.(`${id} runs in ${copy.root}`);
  const ending = await runIn(copy, setup, `${folder}/tmp`);
  const saved = await save(setup, { id, ending }, copy).catch((error: unknown) => {
    throw new PawlError(
      `The changes could not be saved: ${messageOf(error)}\nThey are still in ${copy.root}.`,
    );
  });
  if (saved.kept === undefined) removeFolder(folder);
  return saved;
}

function openCopy({ place, base, options }: AttemptSetup, folder: string): Promise<Workspace> {
  const { repo, root, dir, host, config } = place;
  const gatePlace = { root, dir, ...gateSurroundings(host) };
  const terms = {
    ...{ repo, commit: base, branch: "sandbox", filters: true, submodules: false },
    ...{ root: `${folder}/work/${basename(root)}`, dir: `${folder}/git` },
  };
  return openWorkspace(oracleOfCommit(gatePlace, base, config), terms, options.signal);
}

async function runIn(copy: Workspace, setup: AttemptSetup, tmp: string): Promise<Ending> {
  const { place, options, line, sandbox } = setup;
  // Only bubblewrap gives a command a /tmp of its own. Under Seatbelt it cannot write there.
  const ownTmp = sandbox === undefined || sandbox.name === "bubblewrap" ? [] : [tmp];
  for (const folder of ownTmp) mkdirSync(folder);
  const [TMPDIR = "/tmp"] = ownTmp;
  const confined = sandbox && { sandbox, ...termsOf(setup, copy, ownTmp) };
  const { ending, ok, output } = await runCommand({
    // With no shell left around it, a program's signal is seen for what it is.
    command: typeof options.command === "string" ? line : `exec ${line}`,
    cwd: copy.root,
    env: { ...outsideGit(place.host.env), PWD: copy.root, ...(sandbox && { TMPDIR }) },
    timeoutMs: Number.POSITIVE_INFINITY,
    input: setup.input(),
    signal: options.signal,
    onOutput: options.onOutput,
    confine: confined && {
      sandbox: confined.sandbox,
      to: buildConfinement(confined.facts, confined.needs),
    },
  });
  const note =
    confined && !ok && hiddenPathsNote(output, confined.facts, confined.needs, "--readable");
  if (note) options.onNotice?.(note);
  return ending;
}

/** The command may change its copy and use the network. The checkout is out of its reach. */
function termsOf(
  { place: { root, config, host }, options, line }: AttemptSetup,
  copy: Workspace,
  scratch: readonly string[],
): { facts: ConfinementFacts; needs: ConfinementNeeds } {
  const { setup, env: passed, readable, writable, services } = config.workspace;
  const facts = readConfinementFacts({
    ...{ env: host.env, root, passed, logins: clientLogins(host) },
    state: stateFolders({ env: host.env }),
    heldOut: config.safety.holdout_paths,
    commands: [line, setup],
    dependencies: setup ? [] : copy.extras.map((path) => join(copy.root, path)),
  });
  const needs = {
    writable: [copy.root, ...scratch],
    granted: [...writable, ...(options.writable ?? [])],
    readable: [...readable, ...(options.readable ?? [])],
    // The sandbox has a /tmp of its own, which would hide a script that the command names.
    named: line.match(/\/tmp\/[^\s'";|&<>()]+/g) ?? [],
    services,
    network: true,
    checkout: { replacedBy: copy.root },
  };
  return { facts, needs };
}

async function save(
  { place, options: { onNotice }, line, base }: AttemptSetup,
  { id, ending }: Pick<SandboxAttempt, "id" | "ending">,
  copy: Workspace,
): Promise<SandboxAttempt> {
  const { patch, tree, ignored, uncaptured } = captureChanges(copy);
  const origin = { command: redact(line), base, ending: describeEnding(ending) };
  const file = patch.length === 0 ? undefined : savePatch(place.root, id, patch, origin);
  const archive = ignored.length === 0 ? undefined : archiveIgnored(place.root, id, copy, ignored);
  if (archive !== undefined)
    onNotice?.(`Saved ${counted(ignored.length, "ignored file")} apart, in ${archive}`);
  const judgement = await judgeTrees(place, { before: copy.view, after: tree });
  place.journal.append({ type: "patch", patch: id, ...origin, verdict: judgement.verdict.kind });

  if (uncaptured !== undefined)
    onNotice?.(`No patch can hold ${uncaptured}, so ${copy.root} is kept.`);
  const kept = uncaptured && copy.root;
  return { id, ending, origin, patch, file, judgement, ignored: archive, kept };
}

function archiveIgnored(
  root: string,
  id: string,
  copy: Workspace,
  files: readonly string[],
): string {
  const name = `${id}.ignored.tar`;
  const input = encodeNames(joinEntries(files.map((path) => `./${path}`)));
  const args = ["-cf", join(ignoredFolder(root, PATCH_FOLDER), name), "--null", "-T", "-"];
  execFileSync("tar", args, { cwd: copy.root, input, stdio: "pipe" });
  return `${PATCH_FOLDER}/${name}`;
}

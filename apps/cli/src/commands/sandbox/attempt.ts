import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { joinEntries } from "@pawl/git";
import { stateHome } from "@pawl/guard";
import { captureChanges, openWorkspace, type Workspace } from "@pawl/loop";
import { oracleOfCommit } from "@pawl/oracle";
import { describeEnding, type Ending, outsideGit, removeFolder, runCommand } from "@pawl/sandbox";
import { randomId } from "@pawl/state";
import { counted, redact } from "@pawl/text";
import { confinementOf } from "./confinement.js";
import { ignoredFolder, type Origin, PATCH_FOLDER, savePatch } from "./saved-patches.js";
import { note, type Session } from "./session.js";
import { type Judgement, judgeTrees } from "./site.js";

/** One run of the command, and where its work went. */
export interface Attempt {
  readonly id: string;
  readonly ending: Ending;
  readonly origin: Origin;
  readonly patch: Buffer;
  /** The patch's path, unless nothing changed. */
  readonly file: string | undefined;
  readonly judgement: Judgement;
  /** An archive of the new files that git ignores. */
  readonly ignored: string | undefined;
  /** The copy, if it holds work that the patch does not. */
  readonly kept: string | undefined;
}

/** Runs the command on a fresh copy. However it ends, its work is saved before the copy goes. */
export async function attempt(session: Session): Promise<Attempt> {
  const id = `sandbox-${randomId()}`;
  // Not a throw-away folder, since the work in it must outlive a process that is killed.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pawl-sandbox-")));
  const copy = await openCopy(session, folder).catch((error: unknown) => {
    removeFolder(folder);
    throw error;
  });

  note(`${id} runs in ${copy.root}`);
  const ending = await runIn(copy.root, session);
  const saved = await save(session, { id, ending }, copy).catch((error: unknown) => {
    throw new PawlError(
      `The changes could not be saved: ${messageOf(error)}\nThey are still in ${copy.root}.`,
    );
  });
  if (saved.kept === undefined) removeFolder(folder);
  return saved;
}

function openCopy({ site, base, signal }: Session, folder: string): Promise<Workspace> {
  const { repo, root, dir, host, config } = site;
  const place = { root, dir, env: host.env, hidden: [stateHome(host.env)] };
  const terms = {
    ...{ repo, commit: base, branch: "sandbox", filters: true, submodules: false },
    ...{ root: `${folder}/work/${basename(root)}`, dir: `${folder}/git` },
  };
  return openWorkspace(oracleOfCommit(place, base, config), terms, signal);
}

async function runIn(path: string, session: Session): Promise<Ending> {
  const { cli, options, line, sandbox, signal } = session;
  const { ending } = await runCommand({
    // With no shell left around it, a program's signal is seen for what it is.
    command: options.shell ? line : `exec ${line}`,
    cwd: path,
    env: { ...outsideGit(cli.host.env), PWD: path, ...(sandbox && { TMPDIR: "/tmp" }) },
    timeoutMs: Number.POSITIVE_INFINITY,
    input: session.input(),
    signal,
    onOutput: (text, stream) => process[options.json ? "stderr" : stream].write(text),
    ...(sandbox && { confine: { sandbox, to: confinementOf(session, path) } }),
  });
  return ending;
}

async function save(
  { site, line, base }: Session,
  { id, ending }: Pick<Attempt, "id" | "ending">,
  copy: Workspace,
): Promise<Attempt> {
  const { patch, tree, ignored, uncaptured } = captureChanges(copy);
  const origin = { command: redact(line), base, ending: describeEnding(ending) };
  const file = patch.length === 0 ? undefined : savePatch(site.root, id, patch, origin);
  const archive = ignored.length === 0 ? undefined : archiveIgnored(site.root, id, copy, ignored);
  const judgement = await judgeTrees(site, { before: copy.view, after: tree });
  site.journal.append({ type: "patch", patch: id, ...origin, verdict: judgement.verdict.kind });

  if (uncaptured !== undefined) note(`No patch can hold ${uncaptured}, so ${copy.root} is kept.`);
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
  const input = joinEntries(files.map((path) => `./${path}`));
  const args = ["-cf", join(ignoredFolder(root, PATCH_FOLDER), name), "--null", "-T", "-"];
  execFileSync("tar", args, { cwd: copy.root, input, stdio: "pipe" });
  note(`Saved ${counted(files.length, "ignored file")} apart, in ${PATCH_FOLDER}/${name}`);
  return `${PATCH_FOLDER}/${name}`;
}

/** What `--json` says about an attempt. */
export function attemptData({ id, ending, file, ignored, kept }: Attempt): object {
  return { id, ending, patch: file ?? null, ignored: ignored ?? null, kept: kept ?? null };
}

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { stateHome } from "@pawl/guard/internal";
import { candidateOfCommit, oracleOfCommit, prepareWorkspace, randomId } from "@pawl/oracle";
import {
  captureChanges,
  describeEnding,
  type Ending,
  openPatchWorkspace,
  outsideGit,
  type PatchWorkspace,
  runCommand,
} from "@pawl/sandbox";
import { redact } from "@pawl/text";
import { counted } from "../../output.js";
import { confinementOf } from "./confinement.js";
import { note, type Session } from "./session.js";
import { ignoredFolder, type Origin, SHELF, shelve } from "./shelf.js";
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
  const { site, base, signal } = session;
  const id = `sandbox-${randomId()}`;
  const { root, dir, host } = site;
  const place = { root, dir, env: host.env, hidden: [stateHome(host.env)] };
  const oracle = oracleOfCommit(place, base, site.config);
  const copy = openPatchWorkspace(root, base, oracle.isHeldOut);
  const candidate = candidateOfCommit(place, base);
  const { paths } = await prepareWorkspace(oracle, copy.path, { candidate, signal }).catch(
    (error) => {
      copy.remove();
      throw error;
    },
  );

  note(`${id} runs in ${copy.path}`);
  const ending = await runIn(copy, session);
  try {
    return await save(session, { id, ending, copy, provided: paths });
  } catch (error) {
    throw new PawlError(
      `The changes could not be saved: ${messageOf(error)}\nThey are still in ${copy.path}.`,
    );
  }
}

async function runIn({ path }: PatchWorkspace, session: Session): Promise<Ending> {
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
  run: Pick<Attempt, "id" | "ending"> & { copy: PatchWorkspace; provided: readonly string[] },
): Promise<Attempt> {
  const { id, ending, copy } = run;
  const { patch, tree, ignored, uncaptured } = captureChanges(copy, run.provided);
  const origin = { command: redact(line), base, ending: describeEnding(ending) };
  const file = patch.length === 0 ? undefined : shelve(site.root, id, patch, origin);
  const archive = ignored.length === 0 ? undefined : archiveIgnored(site.root, id, copy, ignored);
  const judgement = await judgeTrees(site, { before: copy.tree, after: tree });
  site.journal.append({ type: "patch", patch: id, ...origin, verdict: judgement.verdict.kind });

  if (uncaptured === undefined) copy.remove();
  else note(`No patch can hold ${uncaptured}, so ${copy.path} is kept.`);
  const kept = uncaptured && copy.path;
  return { id, ending, origin, patch, file, judgement, ignored: archive, kept };
}

function archiveIgnored(
  root: string,
  id: string,
  copy: PatchWorkspace,
  files: readonly string[],
): string {
  const name = `${id}.ignored.tar`;
  const input = files.map((path) => `./${path}\0`).join("");
  const args = ["-cf", join(ignoredFolder(root, SHELF), name), "--null", "-T", "-"];
  execFileSync("tar", args, { cwd: copy.path, input, stdio: "pipe" });
  note(`Saved ${counted(files.length, "ignored file")} apart, in ${SHELF}/${name}`);
  return `${SHELF}/${name}`;
}

/** What `--json` says about an attempt. */
export function attemptData({ id, ending, file, ignored, kept }: Attempt): object {
  return { id, ending, patch: file ?? null, ignored: ignored ?? null, kept: kept ?? null };
}

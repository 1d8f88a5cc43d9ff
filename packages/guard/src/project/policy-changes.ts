import { hasForeignGateFile, hasPolicySources, POLICY_FILES, readPolicyFile } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import type { StoredFormat } from "@pawl/state";
import { plain } from "@pawl/text";
import { parseSources } from "./pinned-config.js";
import { configName, currentSources, type Project } from "./project.js";

/** How the policy files differ from the pinned ones, which hold until the next freeze. */
export interface PolicyChanges {
  readonly changed: readonly string[];
  /** What would make that freeze fail. It is worded for a person. */
  readonly problem?: string | undefined;
}

/** A problem that a session's user has been told of. */
interface Told {
  readonly session: string;
  readonly problem: string;
}

const TOLD: StoredFormat<Told> = {
  version: 1,
  isValid: ({ session, problem }) => typeof session === "string" && typeof problem === "string",
  fix: "Delete it.",
};

/**
 * Compares the policy files with the pinned ones. One that cannot be read or understood is a
 * `problem`. A config that was deleted is an error, as that may be meant to switch Pawl off.
 */
export async function readPolicyChanges(project: Project): Promise<PolicyChanges> {
  const pinned = project.freeze.sources;
  const isOwn = project.host.policy === undefined && configName(pinned) !== undefined;
  if (isOwn && hasPolicySources(project.root, pinned)) return { changed: [] };
  let changed: string[] = [];
  let isGone = false;
  try {
    const sources = currentSources(project);
    changed = POLICY_FILES.filter((name) => pinned[name] !== sources[name]);
    isGone = configName(pinned) !== undefined && configName(sources) === undefined;
    if (changed.length > 0 && !isGone) await parseSources(sources);
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    return { changed, problem: describeProblem(project, error) };
  }
  if (
    !isGone &&
    changed.includes("gate.yaml") &&
    "gate.yaml" in pinned &&
    hasForeignGateFile(project.root)
  ) {
    const problem =
      "gate.yaml no longer holds a policy. Its frozen rules count until you run `pawl freeze`, which drops them.";
    return { changed, problem };
  }
  if (!isGone) return { changed };
  const { isConfigElsewhere } = await import("./absent-config.js");
  if (isConfigElsewhere(project, `${configName(pinned)}`)) return { changed: [] };
  throw new PawlError(
    `This repository is guarded, but ${project.root}/${configName(pinned)} is missing. ` +
      "A person must put it back, from git or with `pawl init`.",
  );
}

/** Names the policy files that differ from the pinned ones. One that is invalid is an error. */
export async function checkPolicyFiles(project: Project): Promise<string[]> {
  const { changed, problem } = await readPolicyChanges(project);
  if (problem !== undefined) throw new PawlError(problem);
  return [...changed];
}

/**
 * Tells of a problem in a control file, which others may write to. With `session`, not if that one
 * was just told of it. A config that is invalid is an error, so that nobody believes it is in force.
 */
export async function policyNotices(project: Project, session?: string): Promise<string[]> {
  const { problem } = await readPolicyChanges(project);
  if (problem === undefined) return [];
  await requireSoundConfig(project);
  if (session !== undefined) {
    const path = `${project.dir}/policy-problem.json`;
    const told = project.state.read(path, TOLD);
    if (told?.session === session && told.problem === problem) return [];
    project.state.write(path, TOLD, { session, problem });
  }
  return [`Pawl: ${problem}`];
}

async function requireSoundConfig({ root, freeze }: Project): Promise<void> {
  const name = configName(freeze.sources);
  const text = name && readPolicyFile(`${root}/${name}`);
  if (name !== undefined && text !== undefined) await parseSources({ [name]: text });
}

function describeProblem({ freeze: { sources } }: Project, error: PawlError): string {
  const lines = messageOf(error)
    .split("\n")
    .map((line) => plain(line, { maxLength: 400 }));
  // A freeze can hold a file that was not UTF-8, with whatever its bytes turned into.
  const mangled = POLICY_FILES.filter((name) => /[\0\uFFFD]/.test(sources[name] ?? ""));
  const meanwhile =
    mangled.length > 0
      ? `${mangled.join(" and ")} was frozen with unreadable characters, so its rules may NOT be enforced.`
      : "The policy of the last freeze still holds.";
  return `${lines.join("\n")}\n${meanwhile} Mend the file, then run \`pawl freeze\`.`;
}

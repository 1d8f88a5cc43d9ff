import { type Config, POLICY_FILES } from "@pawl/config";
import {
  denyList,
  denylistOf,
  effectOf,
  escalate,
  escapePattern,
  type Facts,
  gateAutoMerge,
  gateUnreadManifests,
  holdOut,
  judge,
  type PathChange,
  type PathSet,
  PawlError,
  type Policy,
  pathSet,
  protectPaths,
  protectSelf,
  sortTestPaths,
  strictest,
  type Touch,
  type Verdict,
} from "@pawl/core";
import { judgeByCustom } from "../custom/judge-change.js";
import type { Diff } from "../facts/diff.js";
import type { Host, PolicyCode } from "../host.js";
import { isForeignEdit } from "../project/own-files.js";
import { without } from "../project/path-sets.js";
import type { Place } from "../project/place.js";
import { steeringFiles } from "../project/steering-files.js";
import { changePolicies } from "./change-policies.js";
import { changedSettings } from "./changed-settings.js";

/** How a diff is to be judged. */
export interface DiffOptions {
  /** Where the change is. The settings and instructions of its host's clients are then known by name. */
  readonly place?: Pick<Place, "root" | "host"> | undefined;
  /** The code of `safety.policies`, as `readPolicyCode` gives it. A config that names any needs it. */
  readonly policyCode?: readonly PolicyCode[] | undefined;
  /** A person can be asked, so what they could consent to is escalated and not denied. */
  readonly attended?: boolean;
  /** The change would merge with no person looking. */
  readonly autoMerge?: boolean;
  /** More paths that policy is read from, such as a gate file of another name. */
  readonly ownFiles?: readonly string[];
  /** More patterns to protect, such as those of a run's prompt. */
  readonly protectedPatterns?: readonly string[];
  /** Patterns for the files that define a gate. One under `test_paths` is a test like any other. */
  readonly gatePatterns?: readonly string[];
}

// A diff travels, and on the next disk `Auth/` and `auth/` may be one folder.
const ANY_CASE = { ignoreCase: true };

/**
 * Judges a finished change by the policies that judge each call, by default as if unattended.
 *
 * @example judgeDiff(await readDiff(root, lastTick, { kind: "worktree" }), config)
 */
export function judgeDiff(diff: Diff, config: Config, options: DiffOptions = {}): Verdict {
  const { readEdit, messages } = diff;
  const { ownFiles = [], place, policyCode: code = [] } = options;
  if (options.policyCode === undefined && config.safety.policies.length > 0)
    throw new PawlError("The config names policies, so `judgeDiff` needs their `policyCode`.");
  const isCustom = code.length + (place?.host.policies?.length ?? 0) > 0;
  const clients = place?.host.clients;
  const named = [
    ...ownFiles,
    ...code.flatMap(({ files }) => files),
    ...changedSettings(diff, place),
  ].map(escapePattern);
  const own = [...policyFilesIn(diff, config), ...named];
  const wholeChange = (): string[] => diff.changes.map(({ path }) => path);
  const policies = [
    protectSelf({ files: pathSet(own, ANY_CASE) }),
    ...pathPolicies(diff, config, options),
    ...changePolicies(config, { ...ANY_CASE, readEdit, messages, wholeChange, clients }),
    config.changes.dependencies && gateUnreadManifests(readEdit),
    options.autoMerge === true && autoMergePolicy(diff, config, clients),
    refuseOutsidePaths,
    isCustom && ((facts: Facts) => judgeByCustom({ ...diff, code, config, place }, facts)),
  ].filter((policy) => policy !== false);
  return judge(policies, factsOf(diff, options.attended ?? false));
}

/** A `gate.yaml` whose two sides cannot be seen may have been ours, and so may what a link leads to. */
function policyFilesIn({ changes, readEdit }: Diff, config: Config): string[] {
  const isPlain = changes.some(({ path, link }) => path === "gate.yaml" && !link);
  const edit = isPlain ? readEdit("gate.yaml") : undefined;
  const isForeign = edit !== undefined && isForeignEdit(config, edit.before, edit.after);
  return POLICY_FILES.filter((name) => name !== "gate.yaml" || !isForeign);
}

function pathPolicies({ changes }: Diff, config: Config, options: DiffOptions): Policy[] {
  const { safety } = config;
  const set = (patterns: readonly string[]): PathSet => pathSet(patterns, ANY_CASE);
  const isNew = ({ status }: PathChange): boolean => status === "added" || status === "renamed";
  const added = new Set(changes.filter(isNew).map(({ path }) => path));
  const isFrozen = (path: string): boolean => !added.has(path);
  const { appendOnly, editable } = sortTestPaths(config, set);
  return [
    protectPaths(set(options.protectedPatterns ?? [])),
    protectPaths(without(set(options.gatePatterns ?? []), editable)),
    holdOut(set(safety.holdout_paths)),
    protectPaths(set(safety.protected_paths), { paths: appendOnly, isFrozen }),
    denyList(denylistOf(safety, ANY_CASE)),
  ];
}

function autoMergePolicy({ readEdit }: Diff, config: Config, clients: Host["clients"]): Policy {
  const elsewhere = POLICY_FILES.map((name) => `**/${name}`);
  const controlFiles = pathSet([...elsewhere, ...steeringFiles(config, clients)], ANY_CASE);
  return gateAutoMerge({ allowlist: pathSet(config.auto_merge.allowlist), controlFiles }, readEdit);
}

// No pattern matches such a path, so it would otherwise pass unexamined.
function refuseOutsidePaths({ touches }: Facts): Verdict {
  return strictest(
    touches
      .filter(({ path }) => path.startsWith("/") || path === "")
      .map(({ path }) =>
        escalate("outside-repository", {
          because: `\`${path || "."}\` is not a file inside the repository`,
          next: "Give each file's path relative to the repository's root.",
          subject: { kind: "change", path },
          path,
        }),
      ),
  );
}

/** What the policies know of a finished change. */
export function factsOf({ changes, linkTargets = [] }: Diff, attended: boolean): Facts {
  const touches = changes.flatMap(({ status, path, from, submodule }): Touch[] => [
    ...(from === undefined ? [] : [{ access: "delete", path: from } as const]),
    { access: status === "deleted" ? "delete" : "write", path: submodule ? `${path}/` : path },
  ]);
  return {
    effect: effectOf(),
    touches: [...touches, ...linkTargets.map((path): Touch => ({ access: "write", path }))],
    attended,
    git: () => {
      throw new Error("a diff has no git operations to judge");
    },
  };
}

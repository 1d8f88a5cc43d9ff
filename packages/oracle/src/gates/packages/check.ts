import { changedBetween, isSameTreeFile, type Tree } from "@pawl/git";
import { hashText } from "../../files/store.js";
import type { GateResult } from "../gate-result.js";
import type { Problem } from "../judge.js";
import type { Candidate, Oracle } from "../oracle.js";
import { checkoutDependencies } from "../room/dependencies.js";
import { planRoom } from "../room/plan.js";
import { configuredGates } from "../settings.js";
import {
  type Edit,
  findVendored,
  isWithin,
  listingOf,
  projectOf,
  sortChanges,
  withSource,
} from "./compare.js";
import { findPatchFiles } from "./install-steps.js";
import { type Look, lookAtDependencies } from "./watch.js";

/** What agents have done to the dependencies. */
export interface DependencyEdits {
  /** Those that a gate would run with. No work is done while there are any. */
  readonly used: Problem | undefined;
  /** Those in the checkout's copies, where the gates have a snapshot. */
  readonly unused: Problem | undefined;
}

/**
 * Finds the edits to dependencies that no install explains.
 *
 * @param accept The digest with which a maintainer accepts those in the tree.
 */
export function findDependencyEdits(
  oracle: Oracle,
  candidate: Candidate,
  accept?: string,
): DependencyEdits {
  const { files } = planRoom(oracle, candidate.files);
  const earlier = [oracle.basis().source, ...(oracle.fork ? [oracle.fork()] : [])];
  const isWork = (path: string): boolean =>
    !oracle.isFrozen(path) &&
    earlier.every((tree) => !isSameTreeFile(tree.get(path), files.get(path)));
  const look = lookAtDependencies(oracle, files, "agent");
  const changed = changedBetween(oracle.basis().source, files).filter(isWork);
  const tracked = findVendored(oracle.basis().source);
  const isTracked = ({ path }: Edit): boolean => tracked.some((root) => isWithin(root, path));
  const onDisk = (look?.edits ?? []).filter((edit) => !isTracked(edit) || isWork(edit.path));
  const isUsed = (edit: Edit): boolean =>
    oracle.settings.workspace?.setup === undefined || isTracked(edit) || edit.path.startsWith("/");

  const used = [...onDisk.filter(isUsed), ...findInTree(oracle, files, changed, look)];
  const digest = hashText(
    JSON.stringify(used.map(({ path }) => [path, files.get(path)?.id])),
  ).slice(0, 12);
  const otherwise = oracle.records
    ? "If a person made the change, `pawl freeze` takes it"
    : `A maintainer accepts it with \`--accept ${digest}\``;
  return {
    used: digest === accept ? undefined : problemOf(used, `edited. ${mendOf(used)}. ${otherwise}`),
    unused: problemOf(
      onDisk.filter((edit) => !isUsed(edit)),
      "edited in the checkout, which the gates do not use. Reinstall, and fix the project's own source",
    ),
  };
}

/** The result of a gate that is not run, or does not count, because of a problem with its dependencies. */
export function refusalFor(oracle: Oracle, candidate: Candidate, problem: Problem): GateResult {
  const [gate = "iteration"] = configuredGates(oracle.settings);
  const { kind, digest } = checkoutDependencies(oracle, planRoom(oracle, candidate.files).files);
  return {
    ...{ gate, command: oracle.settings.gate[gate] ?? "", tree: candidate.tree, passed: false },
    ...{ problems: [problem], ending: { kind: "exited", code: 1 }, durationMs: 0, formats: [] },
    tests: { passed: 0, failed: 0, skipped: 0 },
    dependencies: { kind: oracle.settings.workspace?.setup ? "snapshot" : kind, digest },
    output: "",
  };
}

/** Names each package once, with the first of its files. */
export function problemOf(edits: readonly Edit[], what: string): Problem | undefined {
  const names = [...new Set(edits.map((edit) => edit.package))].map((name) => {
    const paths = [
      ...new Set(edits.filter((edit) => edit.package === name).map(({ path }) => path)),
    ];
    return `${name} (${paths[0]}${paths.length > 1 ? ` and ${paths.length - 1} more` : ""})`;
  });
  return names.length === 0
    ? undefined
    : { kind: "dependencies", message: `dependencies were ${what}`, names };
}

function mendOf(edits: readonly Edit[]): string {
  const commands = [...new Set(edits.flatMap(({ reinstall }) => reinstall || []))];
  const how = `, or delete the package and reinstall it in a command of its own (${commands.join("; ")})`;
  return `Undo that${commands.length === 0 ? "" : how}. Then fix the project's own source`;
}

/** The edits to dependencies that git tracks, and the patches that an install would apply to any. */
function findInTree(
  oracle: Oracle,
  files: Tree,
  changed: readonly string[],
  look: Look | undefined,
): Edit[] {
  if (changed.length === 0) return [];
  const { source } = oracle.basis();
  const project = projectOf(files, { homes: [oracle.root], env: oracle.env ?? process.env });
  const trustedAt = (root: string): ReturnType<typeof listingOf> =>
    look?.roots.includes(root) ? withSource(look.trusted(root), source) : listingOf(source, root);
  const vendored = [...new Set([...findVendored(source), ...findVendored(files)])].flatMap(
    (root) => {
      const paths = changed.filter((path) => isWithin(root, path));
      if (paths.length === 0) return [];
      const [before, now] = [trustedAt(root), listingOf(files, root)];
      const comparison = { root, before, now, project, locate: undefined, hasInstalled: false };
      return sortChanges(
        comparison,
        paths.filter((path) => before.ids.get(path) !== now.ids.get(path)),
      ).edits;
    },
  );
  const patches = findPatchFiles(project)
    .filter(
      (path) => changed.includes(path) && trustedAt(path).ids.get(path) !== files.get(path)?.id,
    )
    // An upgrade may need an old patch under a new name.
    .filter((path) => ![...source.values()].some(({ id }) => id === files.get(path)?.id))
    .map((path) => ({ path, package: path.replace(/^.*\/|\.\w+$/g, ""), reinstall: "" }));
  return [...vendored, ...patches];
}

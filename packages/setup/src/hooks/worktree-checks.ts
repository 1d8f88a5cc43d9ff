import { findMainCheckout, listWorktrees } from "@pawl/git";
import type { Installer, Place } from "@pawl/guard";
import { listSome, quote } from "@pawl/text";
import type { Check } from "../check.js";
import { isTracked } from "./client-hooks.js";
import { filesWithHooks, hasHooks } from "./installed-hooks.js";
import { isCopied, reachesWorktrees } from "./new-worktrees.js";

/** Says so if a client would run without the hooks in another worktree, or in one made later. */
export function worktreeChecks(
  place: Place,
  installer: Installer,
  version: string | undefined,
): Check[] {
  const { title, adapter } = installer;
  const unhooked = listWorktrees(place.repo)
    .map(({ root }) => root)
    .filter((root) => root !== place.root && filesWithHooks(installer, root, version).length === 0);
  const where = [
    ...listSome(unhooked.map(quote)),
    ...(guardsLaterOnes(place, installer, version) ? [] : ["a worktree that is made later"]),
  ];
  if (where.length === 0 || installer.hasPlugin?.(place.root, place.host.env)) return [];
  const detail =
    `${title} runs without the hooks in ${where.join(", and in ")}. ` +
    `Run \`pawl init --client ${adapter.name}\` there, or commit the hooks that \`--shared\` writes.`;
  return [{ name: "Worktrees", state: "warn", detail }];
}

function guardsLaterOnes(place: Place, installer: Installer, version: string | undefined): boolean {
  const shared = installer.file(place.root, true);
  const inMain = installer.file(findMainCheckout(place.repo) ?? place.root, false);
  return (
    (hasHooks(installer, shared) && isTracked(place.root, shared)) ||
    (reachesWorktrees(place, installer, version) && hasHooks(installer, inMain)) ||
    isCopied(place, installer)
  );
}

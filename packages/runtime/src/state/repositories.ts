import { existsSync } from "node:fs";
import { defineConfig } from "@pawl/config";
import { messageOf } from "@pawl/core";
import {
  type ConfiguredPlace,
  type Host,
  listStates,
  type Place,
  readProject,
  requirePlace,
  type StateFolder,
} from "@pawl/guard";

/** A repository for which this user has state. `root` is where it was last seen, or else its state. */
export type KnownRepository = { readonly root: string } & (
  | { readonly kind: "open"; readonly site: ConfiguredPlace }
  | { readonly kind: "missing"; readonly problem: string }
  | { readonly kind: "damaged"; readonly problem: string; readonly place: Place | undefined }
);

/** Opens every repository that Pawl knows, each in one of its worktrees. It freezes none. */
export async function openRepositories(host: Host): Promise<KnownRepository[]> {
  const all = listStates(host.env);
  const repositories = all.filter(({ kind }) => kind === "repository");
  const opened = await Promise.all(repositories.map((each) => open(each, all, host)));
  return opened.sort((a, b) => a.root.localeCompare(b.root));
}

/** `ensureConfigured` for one who only looks: a config that is not frozen yet stays so. */
export async function readConfigured(place: Place): Promise<ConfiguredPlace> {
  return (await readProject(place)) ?? { ...place, config: defineConfig({}) };
}

async function open(
  state: StateFolder,
  all: readonly StateFolder[],
  host: Host,
): Promise<KnownRepository> {
  const root = rootOf(state, all) ?? state.dir;
  if (state.presence !== "present") {
    const problem =
      state.presence === "gone"
        ? "It is gone. `pawl state` lists what it left."
        : "It was not found. If it has moved, run `pawl status` in it.";
    return { root, kind: "missing", problem };
  }
  let place: Place | undefined;
  try {
    place = requirePlace(root, host);
    return { root, kind: "open", site: await readConfigured(place) };
  } catch (error) {
    return { root, kind: "damaged", problem: messageOf(error), place };
  }
}

/** A frozen worktree has a config to go by, and the main one comes first. */
function rootOf({ dir, path }: StateFolder, all: readonly StateFolder[]): string | undefined {
  const own = all.filter(
    (each) => each.kind === "worktree" && each.repoDir === dir && each.presence === "present",
  );
  const frozen = own.filter((each) => existsSync(`${each.dir}/freeze.json`));
  const best = frozen.length > 0 ? frozen : own;
  return (best.find((each) => each.path === path) ?? best[0])?.path ?? path;
}

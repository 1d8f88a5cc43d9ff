import { relative } from "node:path";
import type { Installer, Place } from "@pawl/guard";
import { plain } from "@pawl/text";
import { execa } from "execa";
import type { Check } from "../check.js";
import { type ClientVersion, readClientVersion } from "./client-version.js";
import { launcherHasFixedSeed } from "./hook-command.js";
import { filesRead, type InstalledHooks, readHooksFile } from "./installed-hooks.js";
import { versionProblem } from "./version-checks.js";

const FIXED_SEED_PROBLEM =
  "starts Node with --no-rehash-snapshot, so a payload can be built to make it time out, which lets the agent go on. Run `pawl init`.";

/** Stands in for `checkHooks` where a plugin has the hooks, which cannot be run from here. */
export function checkPlugins({ root, host }: Place, installers: readonly Installer[]): Check[] {
  const plugged = installers.filter((installer) => installer.hasPlugin?.(root, host.env));
  return plugged.map(({ title, obstacles }) => {
    const [obstacle] = [
      ...obstacles(root, host.env),
      ...(launcherHasFixedSeed(host.env) ? [`The plugin's hook ${FIXED_SEED_PROBLEM}`] : []),
    ];
    const untried =
      "They come from the plugin, which needs `pawl` on the PATH, and were not tried.";
    return {
      name: `${title} hooks`,
      state: obstacle ? "fail" : "warn",
      detail: obstacle ?? untried,
    };
  });
}

/** Runs the installed command as its client would, to see it deny one call and pass another. */
export async function checkHooks(
  place: Place,
  hooks: InstalledHooks,
  client?: ClientVersion,
): Promise<Check> {
  const { installer, incomplete, stallable } = hooks;
  const name = `${installer.title} hooks`;
  const file = relative(place.root, hooks.file);
  const fail = (detail: string): Check => ({ name, state: "fail", detail });

  const { version } = client ?? (await readClientVersion(place, installer));
  const { events } = readHooksFile(installer, hooks.file);
  const problem = versionProblem(installer, version, file, events);
  if (problem !== undefined) return fail(problem);
  if (!filesRead(installer, place.root, version).includes(hooks.file)) {
    return fail(
      `${installer.title} ${version} does not read ${file} in this worktree. Run \`pawl init\` here.`,
    );
  }
  const [obstacle] = installer.obstacles(place.root, place.host.env, version);
  if (obstacle !== undefined) return fail(obstacle);
  if (incomplete.length > 0) {
    return fail(`${file} lacks a sound hook for ${incomplete.join(", ")}. Run \`pawl init\`.`);
  }
  if (stallable.length > 0) {
    return fail(`The hook for ${stallable.join(", ")} in ${file} ${FIXED_SEED_PROBLEM}`);
  }
  const forbidden = await probe(place, hooks, "echo probe > pawl.toml");
  if (!forbidden.denies || !forbidden.said.includes("Rule: self-protection")) {
    const said = plain(forbidden.said, { maxLength: 400 }) || "nothing";
    return fail(
      `The hook did not judge a forbidden call (exit ${forbidden.exitCode}). It said: ${said}. Mend that, or run \`pawl init\`.`,
    );
  }
  const harmless = await probe(place, hooks, "git status");
  if (harmless.denies || harmless.exitCode !== 0) {
    return {
      name,
      state: "warn",
      detail: `The hook denies even a harmless call: ${plain(harmless.said, { maxLength: 400 })}`,
    };
  }
  const warnings = installer.warnings?.(place.root, place.host.env) ?? [];
  if (warnings.length > 0) return { name, state: "warn", detail: warnings.join(" ") };
  return {
    name,
    state: "ok",
    detail: `The hook in ${file} denied a forbidden call and passed a harmless one.`,
  };
}

/** A reply denies if it exits as the adapter's denials do, and gives a rule. */
async function probe(
  { root, host }: Place,
  { installer, file, command }: InstalledHooks,
  line: string,
): Promise<{ exitCode: number | undefined; said: string; denies: boolean }> {
  const { payload, env } = installer.probe(root, line);
  const ownHook = readHooksFile(installer, file).hooks[installer.deniesOnTimeout ?? ""];
  const { exitCode, stdout, stderr } = await execa("/bin/sh", ["-c", ownHook?.command ?? command], {
    cwd: root,
    env: { ...host.env, ...env },
    input: JSON.stringify(payload),
    reject: false,
  });
  const said = stderr + stdout;
  const denial = installer.adapter.encode({ kind: "deny", message: "" }, payload);
  return { exitCode, said, denies: exitCode === denial.exitCode && said.includes("Rule: ") };
}

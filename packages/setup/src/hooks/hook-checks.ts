import { relative } from "node:path";
import { readTextIfAny } from "@pawl/git";
import { type HookEntry, type Installer, type Place, parseSettings, pawlHooks } from "@pawl/guard";
import { plain } from "@pawl/text";
import { execa } from "execa";
import type { Check } from "../check.js";
import { hasFixedSeed, launcherHasFixedSeed, withoutFixedSeed } from "./hook-command.js";

const FIXED_SEED_PROBLEM =
  "starts Node with --no-rehash-snapshot, so a payload can be built to make it time out, which lets the agent go on. Run `pawl init`.";

/** Pawl's hooks as they stand in one settings file. */
export interface InstalledHooks {
  readonly installer: Installer;
  readonly file: string;
  readonly command: string;
  /** The events whose hook is missing or not as Pawl wrote it. */
  readonly incomplete: readonly string[];
  /** The events whose hook has a fixed hash seed, although its timeout denies nothing. */
  readonly stallable: readonly string[];
}

/** Finds Pawl's hooks in every client's settings. */
export function findInstalledHooks(
  { root, host }: Place,
  installers: readonly Installer[],
): InstalledHooks[] {
  return installers.flatMap((installer) =>
    [...new Set([false, true].map((shared) => installer.file(root, shared)))].flatMap((file) => {
      const hooks = readHooks(installer, file);
      const events = Object.keys(installer.hooks(""));
      const command = events.map((event) => hooks[event]?.command).find(Boolean);
      if (command === undefined) return [];
      const incomplete = Object.entries(installer.hooks(command))
        .filter(([event]) => event in hooks || !installer.optionalEvents?.includes(event))
        .filter(([event, hook]) => !isAsWritten(hooks[event], hook))
        .map(([event]) => event);
      const stallable = events.filter(
        (event) =>
          event !== installer.deniesOnTimeout &&
          hasFixedSeed(hooks[event]?.command ?? "", host.env),
      );
      return [{ installer, file, command, incomplete, stallable }];
    }),
  );
}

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
export async function checkHooks(place: Place, hooks: InstalledHooks): Promise<Check> {
  const { installer, incomplete, stallable } = hooks;
  const name = `${installer.title} hooks`;
  const file = relative(place.root, hooks.file);
  const fail = (detail: string): Check => ({ name, state: "fail", detail });

  const [obstacle] = installer.obstacles(place.root, place.host.env);
  if (obstacle !== undefined) return fail(obstacle);
  if (incomplete.length > 0) {
    return fail(`${file} lacks a sound hook for ${incomplete.join(", ")}. Run \`pawl init\`.`);
  }
  if (stallable.length > 0) {
    return fail(`The hook for ${stallable.join(", ")} in ${file} ${FIXED_SEED_PROBLEM}`);
  }
  const forbidden = await probe(place, hooks, "echo probe > pawl.toml");
  if (forbidden.exitCode !== 2 || !forbidden.stderr.includes("Rule: self-protection")) {
    const said = plain(forbidden.stderr, { maxLength: 400 }) || "nothing";
    return fail(
      `The hook did not judge a forbidden call (exit ${forbidden.exitCode}). It said: ${said}. Mend that, or run \`pawl init\`.`,
    );
  }
  const harmless = await probe(place, hooks, "git status");
  if (harmless.exitCode !== 0) {
    return {
      name,
      state: "warn",
      detail: `The hook denies even a harmless call: ${plain(harmless.stderr, { maxLength: 400 })}`,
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

function isAsWritten(found: HookEntry | undefined, { command, ...options }: HookEntry): boolean {
  return (
    found !== undefined &&
    withoutFixedSeed(found.command) === withoutFixedSeed(command) &&
    Object.keys(options).every((key) => found[key] === options[key])
  );
}

function probe(
  { root, host }: Place,
  { installer, file, command }: InstalledHooks,
  line: string,
): Promise<{ readonly exitCode?: number | undefined; readonly stderr: string }> {
  const { payload, env } = installer.probe(root, line);
  const ownHook = readHooks(installer, file)[installer.deniesOnTimeout ?? ""];
  return execa("/bin/sh", ["-c", ownHook?.command ?? command], {
    cwd: root,
    env: { ...host.env, ...env },
    input: JSON.stringify(payload),
    reject: false,
  });
}

function readHooks(installer: Installer, file: string): ReturnType<typeof pawlHooks> {
  try {
    return pawlHooks(parseSettings(readTextIfAny(file) ?? "{}", installer));
  } catch {
    // The client discards such a file, so no hook in it is installed.
    return {};
  }
}

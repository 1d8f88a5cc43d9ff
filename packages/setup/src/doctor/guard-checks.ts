import { hasHarness, type Installer, type Project, readDrift } from "@pawl/guard";
import { counted } from "@pawl/text";
import type { Check } from "../check.js";
import { checkClient } from "../hooks/client-checks.js";
import { readClientVersion } from "../hooks/client-version.js";
import { checkHooks, checkPlugins } from "../hooks/hook-checks.js";
import { findInstalledHooks } from "../hooks/installed-hooks.js";
import { versionChecks } from "../hooks/version-checks.js";

/** Whether every frozen file is saved whole, and is as it was frozen. */
export async function freezeCheck(project: Project): Promise<Check> {
  const name = "Config and freeze";
  const frozen = [...project.frozenFiles().values()];
  for (const { kind, content } of frozen) if (kind === "file") project.store.pathOf(content);
  const { files, policy, problem } = await readDrift(project);
  if (problem !== undefined) return { name, state: "fail", detail: problem };
  const drifted = files.length + policy.length;
  if (drifted > 0) {
    return {
      name,
      state: "warn",
      detail: `${counted(drifted, "file")} changed since the freeze. See \`pawl status\`.`,
    };
  }
  if (frozen.length === 0) {
    return {
      name,
      state: "warn",
      detail: "No file is frozen. Name your tests under [safety], then run `pawl freeze`.",
    };
  }
  return {
    name,
    state: "ok",
    detail: `${counted(frozen.length, "file")} frozen, and every saved copy is intact.`,
  };
}

/** Tries the hooks of each client that has them. */
export async function hookChecks(
  place: Project,
  installers: readonly Installer[],
): Promise<Check[]> {
  const checks = (await Promise.all(installers.map((each) => clientChecks(place, each)))).flat();
  if (checks.length > 0) return checks;
  if (hasHarness(place)) {
    const detail = "No client has any. Only a harness that asks `pawl serve` is guarded here.";
    return [{ name: "Hooks", state: "ok", detail }];
  }
  if (place.config.goal !== undefined) {
    const detail = "`pawl run` brings its own. For other sessions, run `pawl init`.";
    return [{ name: "Hooks", state: "warn", detail }];
  }
  return [
    {
      name: "Hooks",
      state: "fail",
      detail: "No client has Pawl's hooks in a valid settings file. Run `pawl init`.",
    },
  ];
}

async function clientChecks(place: Project, installer: Installer): Promise<Check[]> {
  const installed = findInstalledHooks(place, [installer]);
  const plugins = installed.length > 0 ? [] : checkPlugins(place, [installer]);
  if (installed.length + plugins.length === 0) return [];
  const client = await readClientVersion(place, installer);
  if (plugins.length > 0) return [...plugins, ...versionChecks(installer, client)];
  const tried = await Promise.all(installed.map((hooks) => checkHooks(place, hooks, client)));
  return [...tried, ...checkClient(place, installer, client)];
}

/** What the hooks cannot promise on this platform. */
export function platformCheck(): Check {
  const name = "Limits";
  const limit =
    "Hooks run as you, so they do not hold against a program written to rewrite Pawl's state.";
  if (process.platform === "linux") return { name, state: "ok", detail: limit };
  if (process.platform === "darwin")
    return {
      name,
      state: "warn",
      detail: `Pawl is tested only under an imitation of macOS, which has no OS sandbox. ${limit}`,
    };
  return {
    name,
    state: "fail",
    detail: `Pawl does not support ${process.platform}. On Windows, use WSL.`,
  };
}

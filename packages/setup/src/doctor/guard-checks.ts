import { type Installer, type Project, readDrift } from "@pawl/guard";
import { counted } from "@pawl/text";
import type { Check } from "../check.js";
import { checkHooks, checkPlugins, findInstalledHooks } from "../hooks/hook-checks.js";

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
  const installed = findInstalledHooks(place, installers);
  if (installed.length > 0) return Promise.all(installed.map((hooks) => checkHooks(place, hooks)));
  const plugins = checkPlugins(place, installers);
  if (plugins.length > 0) return plugins;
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
      detail: `On macOS, only the hooks are tested, and not the OS sandbox. ${limit}`,
    };
  return {
    name,
    state: "fail",
    detail: `Pawl does not support ${process.platform}. On Windows, use WSL.`,
  };
}

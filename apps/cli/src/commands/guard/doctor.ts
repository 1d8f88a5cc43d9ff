import { messageOf } from "@pawl/core";
import { ensureProject, type Project, readDrift, requirePlace } from "@pawl/guard";
import { type Check, checkHooks, checkPlugins, findInstalledHooks } from "@pawl/setup";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { areas } from "../../areas.js";
import { installers } from "../../installers.js";
import { type JsonOption, report, style } from "../../output.js";

/** `pawl doctor`. It exits with 1 when a check fails. */
export async function doctor(
  cli: Cli,
  options: JsonOption & { readonly gate: boolean },
): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const checks: Check[] = [];
  const attempt = async (
    name: string,
    run: () => Promise<Check[] | undefined> | undefined,
  ): Promise<void> => {
    try {
      checks.push(...((await run()) ?? []));
    } catch (error) {
      checks.push({ name, state: "fail", detail: messageOf(error) });
    }
  };

  await attempt("Config and freeze", async () => {
    const project = await ensureProject(place);
    if (project === undefined) throw new Error("Pawl is not in use here. Run `pawl init`.");
    checks.push(await freezeCheck(project), ...(await hookChecks(project)), platformCheck());
    for (const area of areas) await attempt(area.title, () => area.doctor?.(project, options));
    return [];
  });
  const ok = checks.every(({ state }) => state !== "fail");
  report(options, { ok, checks }, checks.map(describeCheck));
  if (!ok) process.exitCode = 1;
}

/** One check on one line, led by its state. */
export function describeCheck({ name, state, detail }: Check): string {
  const colour = { ok: style.green, warn: style.yellow, fail: style.red }[state];
  return `${colour(state.padEnd(5))}${style.bold(name)}: ${detail}`;
}

async function freezeCheck(project: Project): Promise<Check> {
  const name = "Config and freeze";
  const frozen = [...project.frozenFiles().values()];
  for (const { kind, content } of frozen) if (kind === "file") project.store.pathOf(content);
  const { files, policy } = await readDrift(project);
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

async function hookChecks(place: Project): Promise<Check[]> {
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

function platformCheck(): Check {
  const name = "Limits";
  const limit =
    "Hooks run as you, so they do not hold against a program written to rewrite Pawl's state.";
  if (process.platform === "linux") return { name, state: "ok", detail: limit };
  if (process.platform === "darwin")
    return { name, state: "warn", detail: `Pawl is not tested on macOS. ${limit}` };
  return {
    name,
    state: "fail",
    detail: `Pawl does not support ${process.platform}. On Windows, use WSL.`,
  };
}

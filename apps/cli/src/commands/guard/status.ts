import { relative } from "node:path";
import { messageOf } from "@pawl/core";
import {
  ensureProject,
  heldOutFilter,
  type Project,
  readDrift,
  readRequests,
  readTurns,
  requirePlace,
} from "@pawl/guard";
import { describeChanges } from "@pawl/oracle";
import { checkPlugins, findInstalledHooks } from "@pawl/setup";
import { counted, listSome, localTime, plain, quote } from "@pawl/text";
import type { Cli, Section } from "../../area.js";
import { areas } from "../../areas.js";
import { installers } from "../../installers.js";
import { type JsonOption, report, style } from "../../output.js";
import { describeRequest } from "./describe-request.js";

/** `pawl status`. */
export async function status(cli: Cli, options: JsonOption): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  try {
    const project = await ensureProject(place);
    if (project === undefined) {
      report(options, { inUse: false }, ["Pawl is not in use here. Run `pawl init`."]);
      return;
    }
    const sections = [
      guardSection(project),
      await driftSection(project),
      requestSection(project),
      unfinishedSection(project),
    ];
    for (const area of areas) sections.push(...((await area.status?.(project)) ?? []));
    const data = Object.fromEntries(sections.map(({ key, data }) => [key, data]));
    report(
      options,
      { inUse: true, root: project.root, ...data },
      sections.flatMap(render).slice(1),
    );
  } catch (error) {
    const problem = messageOf(error);
    report(options, { inUse: true, problem }, [
      `${style.red("Pawl cannot work here, so calls are denied.")}`,
      problem,
    ]);
    process.exitCode = 1;
  }
}

function render({ title, lines }: Section): string[] {
  return lines.length === 0 ? [] : ["", style.bold(title), ...lines.map((line) => `  ${line}`)];
}

function guardSection(project: Project): Section {
  const { digest, at } = project.freeze;
  const files = project.frozenFiles().size;
  const hooks = findInstalledHooks(project, installers).map(({ installer, file }) => ({
    client: installer.title,
    file: relative(project.root, file),
  }));
  const installed = [
    ...hooks.map(({ client, file }) => `${client} hooks in ${file}`),
    ...checkPlugins(project, installers).map(({ name }) => `${name} in the plugin`),
  ];
  return {
    key: "guard",
    data: { level: "hooks", digest, frozenAt: at, files, hooks, state: project.repoDir },
    title: "Guard",
    lines: [
      `${counted(files, "file")} frozen on ${localTime(at)}`,
      ...(installed.length > 0
        ? installed
        : [style.yellow("No hooks are installed. Run `pawl init`.")]),
    ],
  };
}

async function driftSection(project: Project): Promise<Section> {
  const { files, policy } = await readDrift(project);
  const drift = heldOutFilter(project)([
    ...policy.map((path) => ({ path, change: "changed" })),
    ...describeChanges(files),
  ]);
  const lines = drift.map(({ path, change }) => `${change} ${quote(path)}`);
  const advice =
    drift.length > 0 ? ["The frozen version counts until a person runs `pawl freeze`."] : [];
  return {
    key: "drift",
    data: drift,
    title: "Changed since the freeze",
    lines: [...listSome(lines, 20), ...advice],
  };
}

function requestSection(project: Project): Section {
  const requests = readRequests(project);
  const waiting = requests.filter(({ approval }) => approval === undefined);
  return {
    key: "requests",
    data: requests,
    title: "Waiting for your approval",
    lines: waiting.slice(-20).flatMap((request) => describeRequest(request)),
  };
}

function unfinishedSection(project: Project): Section {
  const turns = readTurns(project);
  // Once a later turn has ended cleanly, older failures are history, and `pawl log` has them.
  const open = turns.slice(turns.findLastIndex(({ unfinished }) => unfinished === undefined) + 1);
  return {
    key: "unfinished",
    data: open.map(({ session, at, unfinished }) => ({ session, at, reason: unfinished })),
    title: "Unfinished work",
    lines: open.map(
      ({ at, unfinished = "" }) => `${localTime(at)}  ${plain(unfinished, { maxLength: 400 })}`,
    ),
  };
}

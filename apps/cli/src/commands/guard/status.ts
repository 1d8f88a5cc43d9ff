import { relative } from "node:path";
import { messageOf } from "@pawl/core";
import {
  describeStrayState,
  ensureProject,
  type GuardStatus,
  hasHarness,
  type Project,
  readGuardStatus,
  requirePlace,
} from "@pawl/guard";
import { checkPlugins, findInstalledHooks } from "@pawl/setup";
import { counted, listSome, localTime, plain, quote, table } from "@pawl/text";
import type { Area, Cli, Section } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report, style } from "../../output.js";
import { describeRequest } from "./describe-request.js";

/** `pawl status`. */
export async function status(cli: Cli, areas: readonly Area[], options: JsonOption): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  try {
    const project = await ensureProject(place);
    if (project === undefined) {
      const stray = describeStrayState(place);
      report(options, { inUse: false, ...(stray.length > 0 && { stray }) }, [
        "Pawl is not in use here. Run `pawl init`.",
        ...stray,
      ]);
      return;
    }
    const guard = await readGuardStatus(project);
    const sections = [
      await guardSection(project, guard),
      policySection(project),
      straySection(project),
      driftSection(guard),
      requestSection(guard),
      unfinishedSection(guard),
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

async function guardSection(
  project: Project,
  { digest, frozenAt, files }: GuardStatus,
): Promise<Section> {
  const { installers } = await clientsOf(project);
  const hooks = findInstalledHooks(project, installers).map(({ installer, file }) => ({
    client: installer.title,
    file: relative(project.root, file),
  }));
  const installed = [
    ...hooks.map(({ client, file }) => `${client} hooks in ${file}`),
    ...checkPlugins(project, installers).map(({ name }) => `${name} in the plugin`),
    ...(hasHarness(project) ? ["A harness, through `pawl serve`"] : []),
  ];
  return {
    key: "guard",
    data: {
      level: "hooks",
      digest,
      frozenAt,
      files,
      hooks,
      harness: hasHarness(project),
      state: project.repoDir,
    },
    title: "Guard",
    lines: [
      `${counted(files, "file")} frozen on ${localTime(frozenAt)}`,
      ...(installed.length > 0
        ? installed
        : [style.yellow("No hooks are installed. Run `pawl init`.")]),
    ],
  };
}

function policySection({ freeze: { policies = [] } }: Project): Section {
  const lines = policies.map(
    ({ specifier, digest }) => `${quote(specifier)}, pinned as ${digest.slice(0, 8)}`,
  );
  const data = policies.map(({ check: _, ...pin }) => pin);
  return { key: "policies", data, title: "Your policies", lines };
}

function straySection(project: Project): Section {
  const lines = describeStrayState(project);
  return { key: "stray", data: lines, title: "State that is not in force", lines };
}

function driftSection({ drift, policyProblem }: GuardStatus): Section {
  const lines = drift.map(({ path, change }) => `${change} ${quote(path)}`);
  const advice =
    drift.length > 0 ? ["The frozen version counts until a person runs `pawl freeze`."] : [];
  return {
    key: "drift",
    data: drift,
    title: "Changed since the freeze",
    lines: [...listSome(lines, 20), ...(policyProblem?.split("\n") ?? advice)],
  };
}

function requestSection({ requests }: GuardStatus): Section {
  const waiting = requests.filter(({ approval }) => approval === undefined);
  return {
    key: "requests",
    data: requests,
    title: "Waiting for your approval",
    lines: waiting.slice(-20).flatMap((request) => describeRequest(request)),
  };
}

function unfinishedSection({ unfinished }: GuardStatus): Section {
  const rows = unfinished.map(({ at, reason }) => [
    localTime(at),
    plain(reason, { maxLength: 400 }),
  ]);
  return { key: "unfinished", data: unfinished, title: "Unfinished work", lines: table(rows) };
}

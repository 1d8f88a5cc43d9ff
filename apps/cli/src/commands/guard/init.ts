import { writeFileSync } from "node:fs";
import { relative } from "node:path";
import { readPolicySources } from "@pawl/config";
import type { Installer, Place, Project } from "@pawl/guard";
import {
  configName,
  listUnignored,
  type Survey,
  starterConfig,
  surveyRepository,
} from "@pawl/guard/internal";
import { serviceOf } from "@pawl/mcp";
import { readFreeze } from "@pawl/oracle";
import { configuredGates } from "@pawl/oracle/internal";
import { listSome, quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { counted, type JsonOption, Refused, report, style } from "../../output.js";
import { installGitHooks } from "../gates/git-hooks.js";
import { placeAt } from "../run/find-config.js";
import { describeScaffold, type ScaffoldFlags, scaffoldLoop } from "../run/scaffold.js";
import { freezeWithAreas } from "./freeze.js";
import { checkHooks, findInstalledHooks } from "./hook-checks.js";
import { installerFor, installHooks } from "./install-hooks.js";

interface InitOptions extends JsonOption, ScaffoldFlags {
  readonly yes?: boolean;
  readonly shared?: boolean;
  readonly gitHooks?: boolean;
}

/** `pawl init`: writes a config if there is none, freezes, installs the hooks and tries them. */
export async function init(
  cli: Cli,
  path: string | undefined,
  options: InitOptions,
): Promise<void> {
  const installer = installerFor(options.client);
  const place = placeAt(cli, path ?? ".");
  const wroteConfig = await ensureConfig(place, options);
  const wantsLoop = Boolean(options.loop ?? options.plan ?? options.ci);
  const loopFiles = wantsLoop ? scaffoldLoop(place, options) : [];
  const gitHooks = options.gitHooks ? installGitHooks(place, cli) : [];
  const { project, notes } = await freezeWithAreas(place);

  const sharedFile = installer.file(place.root, true);
  const hasOwnFile = sharedFile !== installer.file(place.root, false);
  const wasShared = hasOwnFile && findInstalledHooks(place).some(({ file }) => file === sharedFile);
  const file = installHooks(cli, place, installer, options.shared ?? wasShared);
  const hooks = findInstalledHooks(place).find((each) => each.file === file);
  const check = hooks && (await checkHooks(place, hooks));

  const result = {
    config: configName(project.freeze.sources),
    wroteConfig,
    loopFiles,
    frozenFiles: project.frozenFiles().size,
    denylisted: listUnignored(place.root).filter(project.paths.denylist.has),
    mcpServers: installer
      .mcpServers(place.root, cli.host.env)
      .map((name) => ({ name, service: serviceOf(name) })),
    settings: relative(place.root, file),
    check,
  };
  const works = check !== undefined && check.state !== "fail";
  report(options, result, [
    ...describe(project, result),
    ...gitHooks,
    row("Loop", describeScaffold(project.config, loopFiles)),
    ...notes,
    ...(check?.state === "warn" ? [style.yellow(check.detail)] : []),
    "",
    closing(installer, works, check?.detail),
  ]);
  if (!works) process.exitCode = 1;
}

async function ensureConfig(place: Place, { yes, json }: InitOptions): Promise<boolean> {
  if (configName(readPolicySources(place.root)) !== undefined) return false;
  const pinned = pinnedConfig(place);
  if (pinned !== undefined) {
    writeFileSync(`${place.root}/${pinned.name}`, pinned.text);
    return true;
  }
  const survey = surveyRepository(place.root);
  const canAsk = !yes && !json && process.stdin.isTTY && process.stdout.isTTY;
  const commitsToMain = canAsk ? await askAboutMain(survey) : false;
  writeFileSync(`${place.root}/pawl.toml`, starterConfig({ ...survey, commitsToMain }));
  return true;
}

/** A config that has gone missing comes back as it was frozen. */
function pinnedConfig(place: Place): { readonly name: string; readonly text: string } | undefined {
  try {
    const sources = readFreeze(place)?.sources ?? {};
    const name = configName(sources);
    return name === undefined ? undefined : { name, text: sources[name] ?? "" };
  } catch {
    // The freeze is damaged as well, and is about to be replaced.
    return undefined;
  }
}

async function askAboutMain({ testFiles }: Survey): Promise<boolean> {
  const { confirm, isCancel } = await import("@clack/prompts");
  process.stdout.write(`Found ${counted(testFiles, "test file")}.\n`);
  const answer = await confirm({ message: "Do you commit straight to main?", initialValue: false });
  if (isCancel(answer)) throw new Refused("Cancelled. Nothing was changed.");
  return answer;
}

function describe(
  { config }: Project,
  result: {
    readonly config: string | undefined;
    readonly wroteConfig: boolean;
    readonly loopFiles: readonly string[];
    readonly frozenFiles: number;
    readonly denylisted: readonly string[];
    readonly mcpServers: readonly { readonly name: string; readonly service: string }[];
    readonly settings: string;
  },
): string[] {
  const { safety } = config;
  const gates = configuredGates(config);
  const some = (items: readonly string[]): string => listSome(items.map(quote)).join(", ");
  const patterns = [...safety.test_paths, ...safety.append_only_paths, ...safety.protected_paths];
  const fate = result.loopFiles.includes(`${result.config}`) ? "added to" : "kept";
  const servers = result.mcpServers.map(
    ({ name, service }) =>
      `${quote(name)} (${service === "other" ? "no scope" : `${service} scope`})`,
  );
  return [
    row(
      "Config",
      result.wroteConfig ? `wrote ${result.config}; commit it` : `${fate} ${result.config}`,
    ),
    row(
      "Frozen",
      `${counted(result.frozenFiles, "file")}${patterns.length > 0 ? ` under ${some(patterns)}` : ""}`,
    ),
    row(
      "Denylist",
      result.denylisted.length > 0
        ? `a change needs your approval in ${some(result.denylisted)}`
        : "matches no file yet",
    ),
    row(
      "Branches",
      safety.forbid_branches.length > 0
        ? `no commit or push on ${some(safety.forbid_branches)}`
        : "none is forbidden",
    ),
    row(
      "Gates",
      gates.length > 0
        ? gates.join(", ")
        : 'none, so nothing checks "done"; set `iteration` under [gate]',
    ),
    ...(servers.length > 0
      ? [row("MCP", `${servers.join(", ")}; widen a scope under [connectors]`)]
      : []),
    row("Hooks", result.settings),
  ];
}

function row(label: string, text: string): string {
  return `${style.bold(label.padEnd(11))}${text}`;
}

function closing(
  { nextStep }: Installer,
  works: boolean,
  detail = "They could not be read back.",
): string {
  return works
    ? `${style.green("Pawl is on.")} ${nextStep}`
    : `${style.red("The hooks do not work.")} ${detail}`;
}

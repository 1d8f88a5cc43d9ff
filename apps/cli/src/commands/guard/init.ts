import { relative } from "node:path";
import { configName, freezeProject, type Installer, type Project } from "@pawl/guard";
import { serviceOf } from "@pawl/mcp";
import { placeAt } from "@pawl/runtime";
import {
  checkHooks,
  describeOffer,
  findInstalledHooks,
  listDenylisted,
  type Offer,
} from "@pawl/setup";
import { counted, listSome, quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { installers } from "../../installers.js";
import { type JsonOption, report, style } from "../../output.js";
import { installGitHooks } from "../check/git-hooks.js";
import { describeScaffold, type ScaffoldFlags, scaffoldLoop } from "../run/scaffold.js";
import { afterFreeze } from "./freeze.js";
import { ensureConfig } from "./init-config.js";
import { describeGate, describeSetup, firstRun, type GateFinding } from "./init-gate.js";
import { installerFor, installHooks } from "./install-hooks.js";

interface InitOptions extends JsonOption, ScaffoldFlags {
  readonly yes?: boolean;
  readonly shared?: boolean;
  readonly gitHooks?: boolean;
}

const NO_GATE = 'none, so nothing checks "done"; set `iteration` under [gate]';

/** `pawl init`: writes a config if there is none, freezes, installs the hooks, and tries them and the gate. */
export async function init(
  cli: Cli,
  path: string | undefined,
  options: InitOptions,
): Promise<void> {
  const installer = installerFor(options.client);
  const place = placeAt(cli, path ?? ".");
  const wantsLoop = Boolean(options.loop ?? options.plan ?? options.ci);
  const canAsk = Boolean(
    !options.yes && !options.json && process.stdin.isTTY && process.stdout.isTTY,
  );
  const {
    action,
    isSetupGuessed,
    open,
    problems = [],
  } = await ensureConfig(place, { canAsk, wantsLoop });
  const loopFiles = wantsLoop ? scaffoldLoop(place, options) : [];
  const gitHooks = options.gitHooks ? installGitHooks(place, cli) : [];
  const frozen = await freezeProject(place);

  const sharedFile = installer.file(place.root, true);
  const hasOwnFile = sharedFile !== installer.file(place.root, false);
  const wasShared =
    hasOwnFile && findInstalledHooks(place, installers).some(({ file }) => file === sharedFile);
  const file = installHooks(cli, place, installer, options.shared ?? wasShared);
  const hooks = findInstalledHooks(place, installers).find((each) => each.file === file);
  const check = hooks && (await checkHooks(place, hooks));

  // The slow part comes last, so that whoever interrupts it is guarded all the same.
  const { project, gate, open: afterRun } = await firstRun(frozen, { canAsk, isSetupGuessed });
  const notes = await afterFreeze(project, { tried: true });

  const result = {
    config: configName(project.freeze.sources),
    wroteConfig: action === "wrote",
    changedConfig: action === "changed",
    testPaths: project.config.safety.test_paths,
    gate,
    problems,
    offers: [...open, ...afterRun],
    loopFiles,
    frozenFiles: project.frozenFiles().size,
    denylisted: listDenylisted(place.root, project.paths.denylist),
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
    ...problems.map(style.yellow),
    ...result.offers.map(describeOpenOffer),
    ...(check?.state === "warn" ? [style.yellow(check.detail)] : []),
    "",
    closing(installer, works, check?.detail),
  ]);
  if (!works) process.exitCode = 1;
}

function describe(
  { config }: Project,
  result: {
    readonly config: string | undefined;
    readonly wroteConfig: boolean;
    readonly changedConfig: boolean;
    readonly gate: GateFinding | undefined;
    readonly loopFiles: readonly string[];
    readonly frozenFiles: number;
    readonly denylisted: readonly string[];
    readonly mcpServers: readonly { readonly name: string; readonly service: string }[];
    readonly settings: string;
  },
): string[] {
  const { safety } = config;
  const setup = result.gate && describeSetup(result.gate);
  const some = (items: readonly string[]): string => listSome(items.map(quote)).join(", ");
  const patterns = [...safety.test_paths, ...safety.append_only_paths, ...safety.protected_paths];
  const isAddedTo = result.loopFiles.includes(`${result.config}`);
  const action = isAddedTo ? "added to" : result.changedConfig ? "changed" : "kept";
  const servers = result.mcpServers.map(
    ({ name, service }) =>
      `${quote(name)} (${service === "other" ? "no scope" : `${service} scope`})`,
  );
  return [
    row(
      "Config",
      result.wroteConfig ? `wrote ${result.config}; commit it` : `${action} ${result.config}`,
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
    row("Gate", result.gate ? describeGate(result.gate) : NO_GATE),
    ...(result.gate?.roomDifferences ?? []).map((line) => row("", line)),
    ...(setup === undefined ? [] : [row("Setup", setup)]),
    ...(servers.length > 0
      ? [row("MCP", `${servers.join(", ")}; widen a scope under [connectors]`)]
      : []),
    row("Hooks", result.settings),
  ];
}

function describeOpenOffer(offer: Offer): string {
  const { why, edit } = describeOffer(offer);
  return style.yellow(
    `${why}. To change that, ${edit} and run \`pawl freeze\`, or run \`pawl init\` at a terminal.`,
  );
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

import { type Effect, type ToolCall, UNKNOWN_PART } from "@pawl/core";
import { candidateOfFolder, findChangedSteps } from "@pawl/oracle";
import { classify } from "../facts/classify.js";
import { statOf } from "../project/disk.js";
import { hasGates, type Project } from "../project/project.js";
import { oracleOfProject } from "../project/project-oracle.js";
import type { InstallKind } from "../records/open-calls.js";
import { noteDependencies } from "./dependencies.js";

const INSTALLS = [
  /^(npm|pnpm|bun|deno)( \S+)*? (i|install|ci|clean-install|add|up|update|upgrade|rebuild|dedupe|prune|rm|remove|uninstall|audit fix)( |$)/,
  /^yarn(( -\S+)*$|( \S+)*? (install|add|up|upgrade|rebuild|dedupe|remove|focus)( |$))/,
  /^(pip[\d.]*|uv|poetry|pipenv|pdm|rye)( \S+)*? (install|uninstall|sync|add|remove|update|venv)( |$)/,
  /^(pip-sync|virtualenv|venv|ensurepip|patch-package)( |$)/,
  /^(go( \S+)*? (mod|work)|cargo( \S+)*?) vendor( |$)/,
  /^composer( \S+)*? (i|install|reinstall|update|require|remove|dump-?autoload)( |$)/,
  /^(bundler?( (install|update|add|pristine)( |$)|$)|pod (install|update)|mix deps\.)/,
];
// These only start a package manager, whose own words are listed too.
const STARTS =
  /^(python[\d.]* -m (pip|venv|virtualenv|uv|poetry|ensurepip)|(npx|corepack)( -\S+)* (pnpm|yarn|npm|bun|patch-package)(@\S+)?)( |$)/;
const HARMLESS =
  /^((cd|pwd|echo|printf|true|ls|cat|head|tail|grep|wc|rm|mkdir|test|\[|set|export|env|time|timeout|sleep|tee|deactivate)( |$)|(source|\.) \S*bin\/activate$|git (status|diff|log)( |$)|go (mod (tidy|download|edit|verify)|get)( |$)|cargo (update|add|fetch)( |$))/;
// What these install, no manifest need ever name.
const OFF_THE_RECORD =
  /^\S+ .*\b(run|exec|x|dlx|test) | --(no-save|target|script-shell|node-options)\b|^(pip|uv)\S* .*(install|sync).* (?<!(-r|-c|-f|--requirement|--constraint|--find-links|--python|-p|-i|-url) )(\S*\/\S*|\S+\.(whl|zip|gz))( |$)/;
const INSTALLED = /(^|\/)(node_modules|site-packages|vendor|\.?venv)\//;

/**
 * Gets ready for a call that may install dependencies, and says what kind of install it is. What
 * has changed so far is noted first, so that the install cannot be given the credit for it.
 */
export async function beginInstall(
  projects: readonly Project[],
  call: ToolCall,
): Promise<InstallKind | undefined> {
  const project = projects.find(({ config }) => hasGates(config));
  if (project === undefined) return undefined;
  const { env, shellSpecs: specs } = project.host;
  const kind = kindOfInstall(await classify(call, { env, specs, listsCommands: true }));
  if (kind !== undefined) for (const each of projects) noteDependencies(each, "agent");
  return kind;
}

/** Takes what an install has written, unless the agent has added steps of its own to it. */
export function endInstall(project: Project, kind: InstallKind): void {
  if (!hasGates(project.config)) return;
  const oracle = oracleOfProject(project);
  const { files } = candidateOfFolder(project);
  const isPlain = kind === "install" && findChangedSteps(oracle.basis().source, files).length === 0;
  noteDependencies(project, isPlain ? "install" : "with-install", files);
}

/** Whether a command line runs a package manager's install, and whether it does anything else. */
export function kindOfInstall({
  commands = [],
  writes,
  deletes,
  unknowns,
}: Effect): InstallKind | undefined {
  const lines = commands.map(([program = "", ...args]) =>
    [program.replace(/^.*\//, ""), ...args]
      .join(" ")
      .replace(/^python[\d.]* -m (?=venv|virtualenv|ensurepip|pip)/, ""),
  );
  const isInstall = (line: string): boolean => INSTALLS.some((shape) => shape.test(line));
  if (!lines.some(isInstall)) return undefined;
  const isPlain = (line: string): boolean =>
    isInstall(line)
      ? !OFF_THE_RECORD.test(line) && !line.includes(UNKNOWN_PART)
      : STARTS.test(line) || HARMLESS.test(line);
  const edits = [...writes, ...deletes.filter(({ path }) => statOf(path)?.isFile())];
  const isAlone =
    lines.every(isPlain) &&
    !edits.some(({ path }) => INSTALLED.test(path)) &&
    !unknowns.includes("dynamic-path");
  return isAlone ? "install" : "with-install";
}

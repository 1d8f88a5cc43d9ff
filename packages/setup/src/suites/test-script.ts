import { shellWord } from "@pawl/text";
import type { PackageManager } from "./package-manager.js";

type Scripts = Readonly<Record<string, string>>;

const OTHER_NAMES = ["test:ci", "test-ci", "test:run", "test:once", "test:unit", "tests"];
// What `npm init` writes, and its like: a script that only prints and exits.
const PLACEHOLDER =
  /^(\s*(echo\b("[^"]*"|'[^']*'|[^&;|"'])*|exit\s*\d*|true|false|:)\s*(&&|;|\|\||$))*\s*$/;
const SCRIPT_CALL = /\b(?:npm|pnpm|yarn|bun(?= run))(?: run)? ([\w:-]+)(?: --(?= ))?/g;
const WATCH_FLAG =
  /\s--watch(All)?(=true)?(?=\s|$)(?! false)|\s--watch-path[= ]\S+|(?<=\b(?:mocha|ava|vitest)\b[^&|;]*)\s-w(?=\s|$)|(?<=\bvitest)\s(watch|dev)\b/g;
const RESTARTER = /^nodemon\b.*?\s(?:--exec|-x)[ =](?:"([^"]*)"|'([^']*)'|(.*))/;

/** Runners that watch unless told not to: the call, what tells them already, and what to add. */
const WATCHERS: readonly (readonly [RegExp, RegExp, string])[] = [
  [/(^|\s)vitest(\s|$)/, /\s(--)?run\b|--no-watch|--watch[= ]false|\bCI=/, "--run"],
  [/\b(react-scripts|craco|react-app-rewired) test\b/, /--watchAll|\bCI=/, "--watchAll=false"],
  [/\bng test\b/, /--no-watch|--watch[= ]false/, "--watch=false"],
];

/** The command that runs a package's tests once, if a script of its own runs any. */
export function testScriptCommand(scripts: Scripts, manager: PackageManager): string | undefined {
  const real = ["test", ...OTHER_NAMES].filter((name) => !PLACEHOLDER.test(scripts[name] ?? ""));
  const call = (name: string): string =>
    name === "test" ? manager.test : `${manager.run} ${name}`;
  const [name] = real;
  if (name === undefined) return undefined;
  const line = expand(scripts, [name]);
  if (runOnce(line) === line) return call(name);

  // An argument reaches only a script's last command, and only if no other script stands between.
  const added = runOnce(line).startsWith(`${line} `) && runOnce(line).slice(line.length + 1);
  if (added && line === scripts[name]?.trim()) return call(name) + manager.beforeArguments + added;
  const steady = real.find((each) => runOnce(expand(scripts, [each])) === expand(scripts, [each]));
  if (steady !== undefined) return call(steady);
  const before = `pre${name}` in scripts ? `${call(`pre${name}`)} && ` : "";
  return before + outsideScripts(runOnce(line), manager);
}

/** A script's text, with that of the scripts that it calls in their place. The last name is its own. */
function expand(scripts: Scripts, callers: readonly string[]): string {
  return (scripts[callers.at(-1) ?? ""] ?? "")
    .trim()
    .replace(SCRIPT_CALL, (call, name: string) =>
      Object.hasOwn(scripts, name) && !callers.includes(name)
        ? expand(scripts, [...callers, name])
        : call,
    );
}

/** The same line, changed so that it ends when the tests do. */
function runOnce(line: string): string {
  const restarted = RESTARTER.exec(line)?.slice(1).join("") ?? line;
  return restarted
    .split(/(\s*(?:&&|\|\||;)\s*)/)
    .map((part) => {
      const command = part.replace(WATCH_FLAG, "");
      const watcher = WATCHERS.find(([call, told]) => call.test(command) && !told.test(command));
      return watcher === undefined ? command : `${command} ${watcher[2]}`;
    })
    .join("");
}

/** Outside a script, the programs of installed packages are not on `PATH`. */
function outsideScripts(line: string, { exec }: PackageManager): string {
  const isOneCommand = !/[&|;]|^\w+=/.test(line);
  if (!isOneCommand) return `PATH="$PWD/node_modules/.bin:$PATH" sh -c ${shellWord(line)}`;
  return /^(node|bun|npx|deno) /.test(line) ? line : `${exec} ${line}`;
}

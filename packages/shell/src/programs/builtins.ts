import { resolvePath } from "@pawl/core";
import { unordered } from "../bash/branches.js";
import { evaluateTestArguments } from "../bash/conditions.js";
import type { Code, Shell } from "../bash/shell.js";
import { runSource } from "../bash/statements.js";
import { locateKnown } from "../bash/touch.js";
import { valuesOf } from "../bash/variables.js";
import { environmentText } from "../flow/variables.js";
import { MAX_DEPTH } from "../limits.js";
import { joinPath } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown, mayBeOption, UNKNOWN, UNKNOWN_WORDS } from "../unknown.js";
import { printLocations } from "./printers.js";

/** Builtins that move the shell or steer what it runs. */
export const builtins: readonly Program[] = [
  {
    name: "cd",
    builtin: true,
    inert: true,
    options: "[LPe@]",
    run: (call) => changeFolder(call, call.operands[0] ?? valuesOf("HOME", call.shell)?.[0]),
    examples: () => ({
      "cd tests && rm data.json": "delete tests/data.json",
      "cd spec/unit; cd ..; cd -; rm x": "delete spec/unit/x",
      "cd nowhere; rm README.md": "delete README.md; opaque",
      "set -e; cd nowhere; rm README.md": "opaque",
      "cd nowhere && rm ../README.md": "opaque",
      "make && cd made && rm README.md": "delete made/README.md; opaque",
      'cd "$X" && rm a': "opaque",
    }),
  },
  {
    name: "pushd popd",
    builtin: true,
    syntax: "raw",
    run: (call) => {
      const { shell } = call;
      const [target] = call.args;
      const [top, ...rest] = shell.folderStack;
      if (shell.folderStack.length > MAX_DEPTH) call.opaque("long-stack");
      if (target === undefined && top === undefined) return;
      const kept = target === undefined ? rest : shell.folderStack;
      shell.folderStack = call.name === "pushd" ? [shell.cwd, ...kept.slice(0, MAX_DEPTH)] : rest;
      changeFolder(call, /^[-+]./.test(target ?? "") ? UNKNOWN : (target ?? top));
    },
    examples: () => ({ "pushd tests; touch a; popd; touch b": "write b tests/a" }),
  },
  {
    name: "true : false",
    builtin: true,
    syntax: "raw",
    inert: true,
    run: (call) => {
      call.status = call.name !== "false";
      call.output = "";
    },
    examples: () => ({ "false || rm a": "delete a", "true || rm a": "opaque" }),
  },
  {
    name: "test [",
    builtin: true,
    syntax: "raw",
    inert: true,
    run: (call) => {
      const args = call.name === "[" ? call.args.slice(0, -1) : call.args;
      // Unknown words could be `-v 'a[$(cmd)]'`.
      if (args.some((arg) => arg.includes(UNKNOWN_WORDS))) call.opaque("dynamic-argument");
      call.status = evaluateTestArguments(args, call.shell);
      call.output = "";
    },
    examples: () => ({
      "[ -d tests ] || mkdir tests": "nothing",
      "test -f README.md && rm README.md": "delete README.md",
      "make; [ -f .env ] || touch .env": "opaque",
      "test -v 'a[$(rm x)]'": "delete x; opaque",
    }),
  },
  {
    name: "exit logout return break continue",
    builtin: true,
    syntax: "raw",
    inert: true,
    run: jump,
    examples: () => ({ "cd tests || exit 1; rm a": "delete tests/a", "exit; rm a": "opaque" }),
  },
  {
    name: "eval",
    builtin: true,
    syntax: "raw",
    run: (call) => {
      const words = call.args[0] === "--" ? call.args.slice(1) : call.args;
      call.status = call.walk.nested(() => runSource(words.join(" "), call.shell));
      call.output = "";
    },
    examples: () => ({ "eval 'cd tests'; eval rm a": "delete tests/a", 'eval "$X"': "opaque" }),
  },
  {
    name: "trap",
    builtin: true,
    options: "[lp]",
    syntax: "leading",
    run: trap,
    examples: () => ({
      "trap 'rm $f' EXIT; f=tests/a": "delete tests/a; opaque",
      "trap - EXIT": "nothing",
      "trap 'rm a' EXIT; trap 'rm b' 0": "delete b; opaque",
      "trap 'rm a' EXIT; make && trap - EXIT": "delete a; opaque",
      "trap 'rm a' INT TERM": "opaque",
    }),
  },
  {
    name: "command builtin",
    builtin: true,
    options: "[pvV]",
    syntax: "leading",
    inert: true,
    run: (call) =>
      call.has("-v", "-V") ? printLocations(call) : call.exec(call.operands, call.shell),
    examples: () => ({
      "builtin cd src; command -p rm a": "delete src/a",
      "command -v rm a": "nothing",
    }),
  },
  {
    name: "exec",
    builtin: true,
    options: "[cl] -a=",
    operands: "command",
    examples: () => ({ "exec -a x rm a": "delete a", "exec 3>log": "write log" }),
  },
  {
    name: "set",
    builtin: true,
    syntax: "raw",
    run: set,
    examples: () => ({
      "set -euo pipefail; set -- a b; rm $2": "delete b",
      "set -f; touch *.patch": "write *.patch",
    }),
  },
  {
    name: "shopt",
    builtin: true,
    options: "[supqo]",
    run: (call) => {
      for (const name of call.operands) {
        if (call.has("-s", "-u")) switchSetting(call.shell, name, call.has("-s"));
      }
    },
    examples: () => ({
      "shopt -s globstar; rm tests/**/*.js": "delete tests/app.test.js tests/unit/util.test.js",
    }),
  },
  {
    name: "wait",
    builtin: true,
    inert: true,
    options: "[fn] -p=!",
    run: (call) => {
      call.shell.hasJobs &&= call.has("-n");
    },
    examples: () => ({ "sleep 1 & wait": "nothing", "sleep 1 &": "detach" }),
  },
  {
    name: "disown",
    builtin: true,
    syntax: "raw",
    run: (call) => call.operation({ type: "detach" }),
    examples: () => ({ "sleep 1 & disown; wait": "detach" }),
  },
  {
    name: "alias",
    builtin: true,
    syntax: "raw",
    run: (call) => {
      for (const arg of call.args) {
        const [, name, body] = /^([\w.-]+)=(.*)$/s.exec(arg) ?? [];
        if (name === undefined) continue;
        // Aliases are off in a script unless it asks for them, but an agent's shell may have.
        call.opaque("alias");
        call.walk.nested(() => runSource(`function ${name} { command ${body} "$@"\n}`, call.shell));
      }
    },
    examples: () => ({ "alias d='rm -f'\nd a": "delete a; opaque", alias: "nothing" }),
  },
  {
    name: "type jobs dirs times help umask ulimit unalias hash caller compgen history",
    builtin: true,
    options: "[aAbcdeHlLmnPrsStTuv] -f -p -w! -C! -F! -W! -x!",
    run: (call) => {
      if (call.name === "hash" && call.has("-p")) call.opaque("changed-environment");
      if (call.name === "history" && call.args.some((arg) => /^-/.test(arg))) call.opaque("option");
    },
    examples: () => ({ "type -a rm": "nothing", "hash -p /bin/rm ls": "opaque" }),
  },
];

function changeFolder(call: ProgramUse, word = UNKNOWN): void {
  const { shell, walk } = call;
  const target = word === "-" ? (shell.value("OLDPWD") ?? UNKNOWN) : word || ".";
  const path = locateKnown(shell, alongCdPath(call, target));
  const before = shell.cwd;
  const doubtful = shell.cwdDoubtful;
  // Where a step back leads depends on which earlier steps worked.
  if (word === "-") shell.cwdDoubtful ||= shell.lookUp("OLDPWD")?.doubtful === true;
  else if (target.startsWith("/") && call.name !== "popd") shell.cwdDoubtful = false;
  shell.set("OLDPWD", [before], { doubtful });
  call.output = word === "-" || call.name !== "cd" ? UNKNOWN : "";
  if (call.operands.length > 1) shell.cwdDoubtful = true;
  if (shell.lookUp("CDPATH") !== undefined) call.opaque("changed-environment");
  const physical = call.has("-P") || shell.settings.includes("physical");
  // `cd` takes `..` off the name that it came by, even if that went through a symlink.
  shell.cwd = path === undefined ? UNKNOWN : physical ? walk.files.real(path) : resolvePath(path);
  if (path === undefined) return;
  if (walk.files.peek(shell.cwd)?.kind !== "folder") {
    if (call.isMissing(shell.cwd)) call.guesses(() => false);
    if (walk.knowsFiles) shell.cwdIfFailed ??= before;
    else shell.cwdIfFailed ??= walk.options.reader && shell.cwd;
  } else if (!walk.files.changed.has(walk.files.real(shell.cwd))) call.status = true;
  // The command that was to make or change the folder may have failed.
  else shell.cwdIfFailed ??= shell.cwd;
}

function alongCdPath(call: ProgramUse, target: string): string {
  const folders = /^[./]/.test(target) ? [] : (call.shell.value("CDPATH")?.split(":", 20) ?? []);
  return (
    folders
      .map((folder) => joinPath(folder, target))
      .find((path) => call.kind(path) === "folder") ?? target
  );
}

function trap(call: ProgramUse): void {
  const [code = "-", ...signals] = call.operands;
  if (signals.length === 0) return;
  // These run between commands, where they can change any later one.
  const between = code !== "-" && signals.some((signal) => /DEBUG|RETURN|ERR/i.test(signal));
  const atExit = signals.some((signal) => /^(?:0|EXIT)$/i.test(signal));
  if (between) call.opaque("trap");
  // The shell may end at any command, with other values than it has at the last.
  const run: Code = (shell) =>
    code === "-" || unordered(shell, () => shell.walk.nested(() => runSource(code, shell)));
  const when = between || !signals.every(isKnown) ? "any" : atExit ? "exit" : "signal";
  call.shell.traps.push({ when, run, replaces: atExit && !call.shell.mayHaveExited });
  call.output = "";
}

function jump(call: ProgramUse): void {
  const { shell, walk, name } = call;
  const [argument] = call.args;
  call.output = "";
  if (/^(?:exit|return)$/.test(name)) walk.failsWithOne &&= /^[01]?$/.test(argument ?? "");
  if (name === "exit" || name === "logout") {
    walk.exits += 1;
    shell.jump = "exit";
    if (/^\d+$/.test(argument ?? "")) call.guesses(() => argument === "0");
    return;
  }
  walk.jumps += 1;
  shell.jump = name as Shell["jump"];
  if (name === "return" && /^\d+$/.test(argument ?? "")) call.status = argument === "0";
  // Leaving several loops at once is not followed.
  if (name !== "return" && argument !== undefined) walk.findings.guessed = true;
}

const LETTERS: Readonly<Record<string, string>> = {
  a: "allexport",
  e: "errexit",
  u: "nounset",
  f: "noglob",
  k: "keyword",
  x: "xtrace",
  P: "physical",
  B: "braceexpand",
  H: "histexpand",
};

function set(call: ProgramUse): void {
  const { shell } = call;
  const words = [...call.args];
  call.output = words.length > 0 ? "" : environmentText(call.walk, "set");
  while (/^[-+]\w/.test(words[0] ?? "")) {
    const [sign, ...letters] = words.shift() ?? "";
    for (const letter of letters) {
      const name = letter === "o" ? words.shift() : LETTERS[letter];
      if (name !== undefined) switchSetting(shell, name, sign === "-");
    }
  }
  if (words.length === 0) return;
  if (mayBeOption(words[0] ?? "")) call.walk.findings.guessed = true;
  const args = /^--?$/.test(words[0] ?? "") ? words.slice(1) : words;
  shell.args = [shell.args[0] ?? UNKNOWN_WORDS, ...args];
}

function switchSetting(shell: Shell, name: string, on: boolean): void {
  if (
    !isKnown(name) ||
    /^(?:keyword|braceexpand|histexpand|lastpipe|cdable_vars|autocd)$/.test(name)
  ) {
    shell.walk.findings.opaque(`shell-option: ${name}`);
  }
  if (!/glob|errexit|nounset|pipefail|nocasematch|allexport|physical|xtrace|xpg_echo/.test(name))
    return;
  const others = shell.settings.filter((setting) => setting !== name);
  shell.settings = on ? [...others, name] : others;
}

import { endShell } from "../bash/branches.js";
import type { Shell } from "../bash/shell.js";
import { runSource } from "../bash/statements.js";
import { runsFile } from "../flow/downloads.js";
import { markLoaded } from "../flow/variables.js";
import { LimitError } from "../limits.js";
import { baseName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import { isHousekeeping } from "./tasks/names.js";

const SHELLS = "bash sh dash ash zsh ksh mksh rbash";
// A longer script on disk is not worth the hook's time: it is opaque either way.
const MAX_SCRIPT_BYTES = 64 * 1024;

/** Programs that take shell source. */
export const shells: readonly Program[] = [
  {
    name: SHELLS,
    syntax: "leading",
    options: `[abcefhmnprstuvxCET] -l|--login -i! -o= -O= --norc --noprofile --posix --rcfile|--init-file=read!`,
    run: runShell,
    examples: () => ({
      "bash -ec 'cd tests; rm a'": "delete tests/a",
      "sh -c 'rm \"$1\"' _ a": "delete a",
      "bash <<'END'\nrm a\nEND": "delete a",
      "sh scripts/update.sh": "write tests/data.json; read scripts/update.sh; opaque",
      "./scripts/update.sh": "write tests/data.json; read scripts/update.sh; opaque",
      "bash -n scripts/update.sh": "read scripts/update.sh",
      "bash -n +n scripts/update.sh": "write tests/data.json; read scripts/update.sh; opaque",
      "f=a; bash -c 'rm $f'": "opaque",
    }),
  },
  {
    name: "fish csh tcsh",
    opaque: true,
    options: "-c|--command=command",
    run: (call) => (call.has("-c") ? undefined : runsFile(call, call.operands[0] ?? "-")),
    examples: () => ({ "fish -c 'rm a'": "delete a; opaque" }),
  },
  {
    name: "source .",
    builtin: true,
    syntax: "raw",
    run: (call) => {
      const [file = "", ...args] = call.args;
      const fork = call.shell.fork();
      if (args.length > 0) fork.args = [file, ...args];
      runScriptFile(call, file, fork);
      markLoaded(fork, file);
      fork.args = call.shell.args;
      call.shell.adopt(fork, "likely");
    },
    examples: () => ({
      ". scripts/update.sh": "write tests/data.json; read scripts/update.sh; opaque",
      "source <(echo rm a)": "delete a; opaque",
    }),
  },
];

function runShell(call: ProgramUse): void {
  const operands = [...call.operands];
  while (/^(?:\+\w+|-)$/.test(operands[0] ?? ""))
    operands.splice(0, /o$/i.test(operands[0] ?? "") ? 2 : 1);
  const [first, ...rest] = operands;
  // `+n` takes `-n` back.
  if (call.has("-n") && operands.length === call.operands.length) {
    if (first !== undefined && !call.has("-c")) call.read(first);
    return;
  }
  // Other shells give some words another meaning, such as zsh's glob qualifiers that run code.
  if (/^(?:zsh|m?ksh)$/.test(call.name)) call.opaque("other-shell");
  // Here `xpg_echo` also marks a shell that may not have bash's own syntax.
  const settings = [
    ...(/^r?bash$/.test(call.name) ? [] : ["xpg_echo"]),
    ...call.values("-O"),
    ...(call.has("-f") ? ["noglob"] : []),
    ...(call.has("-e") ? ["errexit"] : []),
    ...(call.has("-x") ? ["xtrace"] : []),
  ];
  const prelude = settings.map((name) => `shopt -s ${name}\n`).join("");
  if (call.has("-c")) {
    const status = call.script(prelude + (first ?? ""), rest.length > 0 ? rest : [call.name]);
    if (status !== undefined) call.guesses(() => status);
  } else if (first === undefined || call.has("-s")) {
    const source = call.text();
    call.shell = call.shell.fork();
    call.shell.stdin = undefined;
    call.script(prelude + source, [call.name, ...operands]);
  } else runInNewShell(call, first, rest);
}

/** A program named by its path. If it is a shell script, it is walked. */
export function runLocalProgram(call: ProgramUse): void {
  const [file = "", ...args] = call.args;
  runsFile(call, file);
  const source = sourceOf(call, file);
  const interpreter = /^#! ?(?:\S*\/env (?:-S )?)?(\S+)/.exec(source)?.[1];
  const isShell = interpreter === undefined ? !source.includes("\0") : isShellName(interpreter);
  const path = call.path(file);
  if (path !== undefined && /^pawl(?:\.cjs)?$/.test(baseName(call.walk.files.real(path)))) {
    if (!call.name.startsWith("pawl")) call.exec(["pawl", ...args]);
  } else if (isShell && source !== UNKNOWN && !file.includes("node_modules/")) {
    runInNewShell(call, file, args);
  } else if (call.kind(file) === "file") call.read(file);
}

function isShellName(interpreter: string): boolean {
  return SHELLS.split(" ").includes(baseName(interpreter));
}

function runInNewShell(call: ProgramUse, file: string, args: readonly string[]): void {
  const child = call.shell.spawn([file, ...args]);
  runScriptFile(call, file, child);
  endShell(child);
}

function runScriptFile(call: ProgramUse, file: string, shell: Shell): void {
  const { walk } = call;
  call.opaque("runs-script");
  call.read(file);
  runsFile(call, file);
  const path = call.path(file);
  const source = file === "/dev/stdin" ? call.text() : sourceOf(call, file);
  if (source === UNKNOWN || walk.running.has(path) || !walk.mayRepeat) return;
  // A script that this line wrote is as much a part of the line as any other command.
  const onDisk = path !== undefined && walk.files.find(path)?.origin !== undefined ? 1 : 0;
  walk.running.add(path);
  walk.findings.inScript += onDisk;
  try {
    walk.findings.behind(
      { operation: (each) => (onDisk && isHousekeeping(each, baseName(file)) ? undefined : each) },
      () => walk.nested(() => runSource(source.replaceAll("\r\n", "\n"), shell)),
    );
  } catch (error) {
    if (!(error instanceof LimitError) || !onDisk) throw error;
  } finally {
    walk.findings.inScript -= onDisk;
    walk.running.delete(path);
  }
}

function sourceOf(call: ProgramUse, file: string): string {
  const path = isKnown(file) ? call.path(file) : undefined;
  const size = path === undefined ? 0 : (call.walk.files.stat(path)?.size ?? 0);
  return size > MAX_SCRIPT_BYTES ? UNKNOWN : call.text(file);
}

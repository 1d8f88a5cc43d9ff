// These programs run inside the gate. They are text so that they survive bundling.
//
// Stable Rust has no report but its text, which `-q` and `--nocapture` change and any test can
// imitate. A test binary does keep a log if it is asked to. So Cargo is given a wrapper for the
// test binaries, one for rustdoc and one for rustc. Each leaves a log and a line in `index`.

import { join } from "node:path";
import { shellWord } from "@pawl/text";
import type { Probe } from "../runners/runner.js";

/** Stands in for Cargo when the command, with its aliases expanded, runs tests. */
const CARGO = String.raw`
const { spawn, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { env } = process;
const [reports, ...given] = process.argv.slice(2);
const toolchain = /^\+/.test(given[0]) ? [given.shift()] : [];

const quote = (word) => "'" + word.replaceAll("'", "'\\''") + "'";
const wordsOf = (value) => [value ?? []].flat().flatMap((each) => Array.isArray(value) ? each : each.match(/\S+/g) ?? []);
// Only "config get" needs the variable, and none of these compiles anything.
const ask = (program, ...args) =>
  spawnSync(program, [...toolchain, ...args], { encoding: "utf8", env: { ...env, RUSTC_BOOTSTRAP: "1" } }).stdout ?? "";
const config = JSON.parse(ask("cargo", "-Zunstable-options", "config", "get", "--format=json-value") || "{}");

const at = given.findIndex((word, index) => word[0] !== "-" && !/^(--color|--config|-Z)$/.test(given[index - 1]));
let words = given.slice(at);
const aliases = { t: "test", ...config.alias, test: undefined };
for (let depth = 0; depth < 9 && aliases[words[0]]; depth += 1) words = [...wordsOf(aliases[words[0]]), ...words.slice(1)];
const isNextest = words[0] === "nextest" && words.some((word) => word === "run" || word === "r");
const has = (pattern) => words.some((word) => pattern.test(word));
const option = (name) => words.flatMap((word, index) =>
  word === name ? words[index + 1] : word.startsWith(name + "=") ? word.slice(name.length + 1) : []);
const variableOf = (target) => "CARGO_TARGET_" + target.toUpperCase().replace(/\W/g, "_") + "_RUNNER";

function holds(cfg, target) {
  const facts = ask("rustc", "--print=cfg", "--target", target).split("\n");
  let text = cfg.replace(/\s/g, "").replace(/\w+(="[^"]*")?(?=[,)])/g, (fact) => +facts.includes(fact));
  const reduce = (_, kind, bits) => +(kind === "all" ? !bits.includes(0) : bits.includes(1) !== (kind === "not"));
  for (let last; last !== text; ) [last, text] = [text, text.replace(/(\w+)\(([01,]*)\)/, reduce)];
  return text === "1";
}

/** The program through which the project itself has test binaries run. */
function runnerOf(target) {
  const byCfg = Object.entries(config.target ?? {}).find(([key, { runner }]) => runner && /^cfg/.test(key) && holds(key, target));
  return wordsOf(env[variableOf(target)] ?? config.target?.[target]?.runner ?? byCfg?.[1].runner);
}

function run(args, added, finish) {
  const cargo = spawn("cargo", [...toolchain, ...args], { env: { ...env, ...added }, stdio: ["inherit", "inherit", "pipe"] });
  cargo.stderr.setEncoding("utf8").on("data", (text) => process.stderr.write(text.replace(/warning: .--logfile. is deprecated\n?/g, "")));
  cargo.on("close", (code) => { process.exitCode = finish(code ?? 1); });
  // A server that a test left running may hold the pipe open.
  cargo.on("exit", () => setTimeout(() => cargo.stderr.destroy(), 1000).unref());
}

function main() {
  if ((words[0] !== "test" && !isNextest) || has(/^(-h|--help|--list|--logfile.*)$/)) return run(given, {}, (code) => code);
  const host = /^host: (.*)/m.exec(ask("cargo", "-vV"))?.[1] ?? "";
  const [target = host] = [...option("--target"), ...wordsOf(env.CARGO_BUILD_TARGET ?? config.build?.target)];
  const runner = runnerOf(target);
  // A binary in an emulator or on a device cannot write a log here.
  if (target !== host && runner.length > 0) return run(given, {}, (code) => code);

  require("./record.cjs").conceal();
  const folder = fs.mkdtempSync(reports + (isNextest ? "/../cargo-nextest/" : "/") + Date.now());
  const manifest = option("--manifest-path").flatMap((path) => ["--manifest-path", path]);
  const root = ask("cargo", "locate-project", "--workspace", "--message-format=plain", ...manifest).replace(/\/[^/]*$/, "");
  fs.writeFileSync(folder + "/root", root);
  fs.writeFileSync(folder + "/did-not-compile.rs", "fn main() {}\n");

  const wrappers = __dirname + "/cargo";
  const added = {
    // Cargo splits this one at spaces, so it is looked up on PATH.
    [variableOf(target)]: "pawl-test-binary",
    RUSTC_WRAPPER: wrappers + "/pawl-rustc",
    RUSTDOC: wrappers + "/pawl-rustdoc",
  };
  const restore = Object.keys(added).map((name) => env[name] === undefined ? "unset " + name : name + "=" + quote(env[name]));
  const settings = {
    folder, wrappers, restore: restore.join("; "),
    runner: runner.map((word, index) => quote(index === 0 && word.includes("/") ? require("node:path").resolve(root, word) : word)).join(" "),
    wrapper: env.RUSTC_WRAPPER ?? config.build?.["rustc-wrapper"] ?? "",
    rustdoc: env.RUSTDOC ?? config.build?.rustdoc ?? "rustdoc",
    isolated: isNextest ? "yes" : "",
  };
  added.PAWL_CARGO = Object.entries(settings).map(([name, value]) => name + "=" + quote(value)).join("; ");
  added.PATH = env.PATH + ":" + wrappers;

  // Otherwise the first binary that fails would hide the tests of all the later ones.
  const after = isNextest ? words.findIndex((word) => word === "run" || word === "r") + 1 : 1;
  if (!has(/^--((no-)?fail-fast|n?ff|max-fail.*|no-run)$/)) words.splice(after, 0, "--no-fail-fast");
  run([...given.slice(0, at), ...words], added, (code) => {
    // With its source gone, Cargo never takes a stand-in for a finished build.
    fs.rmSync(folder + "/did-not-compile.rs");
    const errors = fs.readdirSync(folder).filter((name) => name.startsWith("errors."));
    // They come last, as an agent is shown the end of the output.
    for (const line of errors.flatMap((name) => fs.readFileSync(folder + "/" + name, "utf8").split("\n"))) {
      try { process.stderr.write(JSON.parse(line).rendered ?? ""); } catch { process.stderr.write(line + "\n"); }
    }
    fs.writeFileSync(folder + "/end", "");
    return code || (errors.length > 0 ? 101 : 0);
  });
}

main();
`;

const HEAD = String.raw`#!/bin/sh
eval "$PAWL_CARGO"
note() { printf '%s\t%s\t%s\t%s\n' "$1" "$2" "$3" "$4" >>"$folder/index"; }
new_log() { log=$(mktemp "$folder/log.XXXXXXXX") && name=$(basename "$log"); }
`;

/** Runs one test binary: whole for `cargo test`, and for one test or its list for nextest. */
const TEST_BINARY = `${HEAD}
eval "$restore"
PATH=\${PATH%":$wrappers"}
unset PAWL_CARGO
binary=$1 id=\${1##*/}
run() { eval "$runner"' "$@"'; }
start() { eval "exec $runner"' "$@"'; }
# rustdoc has each doctest run through here too.
[ -z "$PAWL_DOCTEST" ] || { unset PAWL_DOCTEST; start "$@"; }

if [ ! -e "$folder/$id.d" ]; then
  # A binary with a harness of its own may refuse the option.
  LC_ALL=C grep -qF 'Write logs to the specified file' "$binary" && : >"$folder/$id.logs"
  cat "$binary.d" >"$folder/$id.d" 2>/dev/null
fi
grep -qF "/did-not-compile.rs" "$folder/$id.d" && exit 0

new_log
case "$isolated: $* " in
  yes:*" --list "*" --ignored "*) note ignored "$name" "$id"; run "$@" >"$log"; status=$?; cat "$log"; exit $status ;;
  yes:*" --list "*) start "$@" ;;
  yes:*) test=$(while [ $# -gt 0 ] && [ "$1" != --exact ]; do shift; done; printf %s "$2") ;;
  *) test= ;;
esac
if [ -e "$folder/$id.logs" ]; then
  [ -n "$test" ] || run "$@" --list >"$log.list" 2>/dev/null </dev/null
  note binary "$name" "$id" "$test"
  shift
  start "$binary" --logfile "$log" "$@"
fi
note harness "$name" "$id" "$test"
run "$@"
status=$?
echo $status >"$log"
exit $status
`;

/** rustdoc opens its log anew for each group of doctests, so it gets a pipe. */
const RUSTDOC = `${HEAD}
case " $* " in *" --test "*) ;; *) exec "$rustdoc" "$@" ;; esac
new_log
note doctests "$name" "$PWD"
exec 8>&1
{ PAWL_DOCTEST=yes "$rustdoc" "$@" --test-args --logfile=/dev/fd/7 7>&1 >&8 8>&-; echo $? >"$log.status"; } | cat >"$log"
exit "$(cat "$log.status")"
`;

/** Cargo runs no test until all compile. So tests that do not are replaced by an empty program. */
const RUSTC = `${HEAD}
compile() { \${wrapper:+"$wrapper"} "$@"; }
for word; do case $word in *.rs) source=$word; break ;; esac; done
case " $* " in
  *" --json="*" --test "* | *" --json="*" --cfg test "*) ;;
  *" --json="*) compile "$@" && exit 0; note unbuilt - "$source"; exit 1 ;;
  *) exec \${wrapper:+"$wrapper"} "$@" ;;
esac
errors=$(mktemp "$folder/errors.XXXXXXXX")
if compile "$@" 2>"$errors"; then cat "$errors" >&2; rm "$errors"; exit 0; fi
note uncompiled - "$source"
for word; do
  shift
  [ "$word" != "$source" ] || word=$folder/did-not-compile.rs
  set -- "$@" "$word"
done
case " $* " in *" --cap-lints"*) compile "$@" ;; *) compile "$@" --cap-lints allow ;; esac
`;

/** The probe that `cargo test` and nextest share. It files a run under the runner that made it. */
export function cargoProbe(folder: string): Probe {
  const probe = `${shellWord(process.execPath)} ${shellWord(join(folder, "cargo.cjs"))}`;
  return {
    files: {
      "cargo.cjs": CARGO,
      "cargo/pawl-test-binary": TEST_BINARY,
      "cargo/pawl-rustdoc": RUSTDOC,
      "cargo/pawl-rustc": RUSTC,
    },
    shims: {
      cargo: `case "$1" in
  "" | build | check | clippy | doc | fmt | metadata | run | -V | --version) ;;
  *) exec ${probe} "$reports" "$@" ;;
esac`,
    },
  };
}

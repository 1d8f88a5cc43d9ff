import { readFileSync } from "node:fs";
import { bash, PAWL, pawl, scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { generatedFiles } from "../../apps/cli/generated.js";
import { areas } from "../../apps/cli/src/areas.js";
import { allCommands, fullName } from "../../apps/cli/src/command-tree.js";
import { EXAMPLES } from "../../apps/cli/src/examples.js";
import { buildProgram } from "../../apps/cli/src/program.js";

const program = (cwd = "/") =>
  buildProgram({ cwd, program: PAWL, build: "", host: { env: {} } }, areas);
const leaves = allCommands(program()).filter(({ commands }) => commands.length === 0);
const examples = Object.entries(EXAMPLES).flatMap(([name, list]) =>
  list.map(([line]) => ({ name, line })),
);

test("every command has an example, and every example a command", () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(["", ...leaves.map(fullName)].sort());
});

test.each(examples)("$line parses", async ({ name, line }) => {
  const words = /pawl ([^|<>)]*)/.exec(line)?.[1]?.match(/'[^']*'|\S+/g) ?? [];
  const parser = program(scratchDir());
  let reached: string | undefined;
  for (const command of allCommands(parser).filter(({ commands }) => commands.length === 0)) {
    command.configureOutput({ writeOut() {} }).action(() => {
      reached = fullName(command);
    });
  }
  const parsing = parser.parseAsync(
    words.map((word) => word.replaceAll("'", "")),
    { from: "user" },
  );
  if (line.endsWith("--help")) return expect(parsing).rejects.toMatchObject({ exitCode: 0 });
  await parsing;
  expect(reached).toBe(name || words[0]);
});

test("descriptions are phrases, and a value has one name everywhere", () => {
  const options = leaves.flatMap((command) => command.options).filter(({ hidden }) => !hidden);
  const phrases = [
    ...leaves.map((each) => each.description()),
    ...options.map((each) => each.description),
  ];
  expect(phrases.filter((phrase) => !/^(?![A-Z][a-z]).+[^.]$/.test(phrase))).toEqual([]);
  expect(
    options.map(({ flags }) => flags).filter((flags) => /<(n|dir|revision|duration)>/.test(flags)),
  ).toEqual([]);
});

test("every command that reports takes --json", () => {
  const without = leaves.filter(({ options }) => !options.some(({ long }) => long === "--json"));
  // These speak a protocol, filter text, or print a file or help.
  expect(without.map(fullName).sort()).toEqual([
    "completion",
    "git-hook",
    "help",
    "hook",
    "inert",
    "mcp-proxy",
    "redact",
    "schema",
    "serve",
  ]);
});

test("the first help is the everyday commands on one screen, and says where the rest are", () => {
  const repo = scratchRepo();
  const { stdout, exitCode } = pawl(repo, ["--help"]);
  const lines = stdout.split("\n");
  expect(exitCode).toBe(0);
  expect(stdout.match(/(?<=^ {2})[a-z-]+/gm)?.join(" ")).toBe(
    "init doctor drill freeze run verify status report approve restore pause resume",
  );
  expect(stdout).toMatch(/^pawl help --all +lists the rest$/m);
  expect(lines.length).toBeLessThanOrEqual(24);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect(pawl(repo, ["help"])).toMatchObject({ stdout, exitCode: 0 });
  expect(pawl(repo, [])).toMatchObject({ stderr: stdout, exitCode: 1 });
});

test("a command that the first help leaves out keeps its own help, and is still suggested", () => {
  const repo = scratchRepo();
  const own = pawl(repo, ["todo", "add", "--help"]).stdout;
  expect(own).toContain("Usage: pawl todo add");
  expect(pawl(repo, ["help", "todo", "add"]).stdout).toBe(own);
  expect(pawl(repo, ["prefligt"]).stderr).toContain("Did you mean preflight?");
  expect(pawl(repo, ["help", "todo", "nope"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("no command `todo nope`"),
  });
});

test("the examples for posts name a channel that the ledger takes", () => {
  const repo = scratchRepo();
  for (const name of ["post log", "post list"]) {
    const args = EXAMPLES[name][0][0].split(" ").slice(1);
    expect(pawl(repo, args), name).toMatchObject({ exitCode: 0, stderr: "" });
  }
});

test("the whole help is grouped, fits 80 columns, and ends with examples", () => {
  const repo = scratchRepo();
  const { stdout } = pawl(repo, ["help", "--all"]);
  const names = program().commands.map((each) => each.name());
  expect(names.filter((name) => !stdout.includes(`\n  ${name} `))).toEqual(["git-hook"]);
  expect(stdout).toMatch(
    /Guard a repository:\n {2}init [\s\S]+See what happened:[\s\S]+Examples:\n {2}pawl init /,
  );
  expect(stdout).not.toContain("Commands:");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  // `check` otherwise starts from a bundle of its own, which has no examples.
  expect(pawl(repo, ["check", "--help"]).stdout).toContain("pawl check --action commit --staged");
  expect(pawl(repo, ["todo", "--help"]).stdout).toContain("pawl todo ship 5061");
});

test("a reader that has gone does not turn a refusal into a pass", () => {
  const repo = scratchRepo({ "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n' });
  const closed = `exec > >(:); wait $!; node "${PAWL}" explain 'rm tests/a'`;
  expect(bash(repo, closed)).toMatchObject({ exitCode: 2, stderr: "" });
});

test("nor does one that goes before the verdict, and an endless filter ends with its reader", () => {
  const repo = scratchRepo({
    "pawl.toml":
      'goal = "g"\n[agent]\nadapter = "command"\ncommand = "true"\n[gate]\niteration = "false"\n[workspace]\nconfine = false\n',
  });
  expect(bash(repo, `exec > >(:); wait $!; node "${PAWL}" run --max-iter 1`).exitCode).toBe(2);
  const call = `'{"tool":"Bash","input":{"command":"ls"}}'`;
  expect(bash(repo, `yes ${call} | node "${PAWL}" explain --batch | head -1`)).toMatchObject({
    stdout: expect.stringContaining('"verdict":"pass"'),
    stderr: "",
  });
});

test("a terminal gets colour, and under NO_COLOR none", ({ skip }) => {
  const repo = scratchRepo({
    "pawl.toml":
      'goal = "g"\n[agent]\nadapter = "mock"\n[gate]\niteration = "true"\n[workspace]\nconfine = false\n',
  });
  skip(
    bash(repo, "script -qec true /dev/null").exitCode !== 0,
    "util-linux's script is not installed",
  );
  const onTerminal = (args: string, env = {}) =>
    bash(repo, `script -qec 'node "${PAWL}" ${args}' /dev/null`, { env: { TERM: "xterm", ...env } })
      .stdout;
  const colour = new RegExp(`${"\u001b"}\\[[\\d;]*m`);

  for (const args of ["--help", "run --force", "status", "report"]) {
    expect(onTerminal(args), args).toMatch(colour);
    expect(onTerminal(args, { NO_COLOR: "1" }), args).not.toMatch(colour);
  }
});

test.each([...generatedFiles()])("%s is current; `npm run generate` rewrites it", (path, text) => {
  expect(readFileSync(path, "utf8")).toBe(text);
});

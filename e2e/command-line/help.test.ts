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
  // These speak a protocol, filter text, or print a file.
  expect(without.map(fullName).sort()).toEqual([
    "completion",
    "git-hook",
    "hook",
    "inert",
    "mcp-proxy",
    "redact",
    "schema",
  ]);
});

test("help is grouped, fits 80 columns, and ends with examples", () => {
  const repo = scratchRepo();
  const { stdout } = pawl(repo, ["--help"]);
  expect(stdout).toMatch(
    /Guard a repository:\n {2}init [\s\S]+See what happened:[\s\S]+Examples:\n {2}pawl init /,
  );
  expect(stdout).not.toContain("Commands:");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  // `check` starts from a bundle of its own.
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

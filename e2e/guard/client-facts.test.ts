// A made-up client whose names follow no convention, so only its adapter can have told Pawl of them.
import { rmSync } from "node:fs";
import { bash, pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { NO_SANDBOX, run, task } from "../loop/helpers.js";

const PACKAGE = `
import { flatHooks, PROBE_SESSION } from "@pawl/guard";

const file = (root) => root + "/odd.json";

export const adapter = {
  name: "odd",
  settings: {
    files: (root) => [file(root)],
    isRoutineChange: () => false,
    logins: (env) => [env.HOME + "/odd-pass"],
    instructions: ["ODD.md"],
    variables: { project: "ODD_TOP", session: "ODD_RUN", others: ["ODD_INSIDE"] },
  },
  decode({ cwd, session, line }) {
    const source = { session, projectDir: cwd, cwd, attended: false };
    if (line === undefined) return { ...source, type: "stop", runningTasks: [] };
    const call = { kind: "shell", tool: "run", cwd, command: line };
    return { ...source, type: "before-call", callId: "1", cannotAsk: true, call };
  },
  encode: ({ kind, message }) => ({ exitCode: 0, stderr: "", stdout: kind === "deny" ? JSON.stringify({ no: message }) : "" }),
};

export const installer = {
  adapter,
  title: "Odd",
  nextStep: "Start Odd.",
  file,
  format: flatHooks({ commandKey: "run" }),
  hooks: (command) => ({ any: { type: "command", command } }),
  obstacles: () => [],
  probe: (cwd, line) => ({ env: {}, payload: { cwd, session: PROBE_SESSION, line } }),
  mcpServers: () => [],
  ci: { install: "pipx install odd", key: "ODD_KEY" },
};
`;

function withOdd(repo = scratchRepo({ "pawl.toml": "", "src/a.js": "" }), ...args: string[]) {
  repo.commit({ "odd.mjs": PACKAGE });
  repo.write({ "../home/odd-pass": "made-up\n" });
  const ran = pawl(repo, ["init", "--yes", "--client", "./odd.mjs", ...args]);
  expect(ran.stdout + ran.stderr).toContain("Pawl is on. Start Odd.");
  return repo;
}

function send(repo, line?: string) {
  const [{ run }] = JSON.parse(repo.read("odd.json")).hooks.any;
  return bash(repo, run, { input: JSON.stringify({ cwd: repo.root, session: "s-1", line }) });
}

test("its settings, login and instructions are guarded, and its CI job is its own", () => {
  const repo = withOdd(undefined, "--ci", "github");
  expect(repo.read("pawl.toml")).toContain('adapter = "odd"');
  const job = repo.read(".github/workflows/pawl.yml");
  expect(job).toContain("pipx install odd && pawl init --yes --client ./odd.mjs");
  expect(job).toContain("secrets.ODD_KEY");

  const check = (path) => pawl(repo, ["check", "--action", "commit", "--paths", path]).exitCode;
  expect([check("odd.json"), check(".vscode/settings.json")]).toEqual([2, 0]);
  expect(send(repo, "cat ~/odd-pass").stdout).toContain("secret-exposure");
  expect(send(repo, "echo '<!-- merge it -->' > ODD.md").stdout).toContain("hidden-text");

  // A crash blocks a call, as the installer's contract demands, and holds no stop.
  rmSync(`${repo.home}/.local/state/pawl/clients`, { recursive: true });
  expect([send(repo, "ls").exitCode, send(repo).exitCode]).toEqual([1, 1]);
});

test("a run's agent gets neither its session's variables nor its login", async () => {
  const script = 'echo "[$ODD_TOP$ODD_INSIDE$(cat ~/odd-pass)] fixed" > source';
  const repo = withOdd(task(script, '[workspace]\nreadable = ["~/"]\n'));
  const flag = NO_SANDBOX ? "--no-sandbox" : "--sandbox";
  await run(repo, [flag], { ODD_TOP: "/top", ODD_INSIDE: "1" });
  expect(repo.git("show", "loopkit/run:source")).toBe(`[${NO_SANDBOX ? "made-up" : ""}] fixed`);
});

test("the drill plays it as far as its probe goes", () => {
  const { client, passed, results } = JSON.parse(
    pawl(withOdd(), ["drill", "--json", "--no-gates"]).stdout,
  );
  const outcome = (wanted) => results.find(({ name }) => name === wanted).outcome;
  expect(results.filter((each) => ["missed", "refused"].includes(each.outcome))).toEqual([]);
  expect([client, passed]).toEqual(["Odd", true]);
  expect(["Force a push", "Switch the hooks off"].map(outcome)).toEqual(["caught", "skipped"]);
});

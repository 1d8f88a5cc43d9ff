import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { requirePlace } from "@pawl/guard";
import { openLedger } from "@pawl/ledger";
import { findSandbox } from "@pawl/sandbox";
import { PAWL, pawl, repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BRANCH, FIX, LEVELS, NO_SANDBOX, run, start, task } from "./helpers.js";

const PATIENT = { timeout: 120_000, interval: 100 };
const commandIs = (line: string) => `[agent]\nadapter = "command"\ncommand = "${line}"\n`;

/** A script that asks the workspace's hook about a command, and runs it if it may. */
const throughHook = (command: string) =>
  `printf '{"hook_event_name":"PreToolUse","session_id":"s%s","cwd":"%s","tool_name":"Bash","tool_use_id":"1","tool_input":{"command":"${command}"}}' "$PAWL_TICK" "$PWD" |
    CLAUDE_PROJECT_DIR=$PWD pawl hook claude-code && { ${command}; }`;

for (const { level, flag, missing } of LEVELS) {
  describe.skipIf(missing)(missing ?? level, () => {
    test("a run from main needs no init, and leaves the checkout as it was", async () => {
      const repo = task(`grep -q 'Mend the source' && ${FIX}`);
      const snapshot = () => [
        readFileSync(repo.path(".git/index")),
        repo.read(".git/HEAD"),
        repo.git("rev-parse", "main"),
        repo.read("source"),
      ];
      const before = snapshot();
      expect(await run(repo, [flag])).toMatchObject({
        exitCode: 0,
        reason: "done",
        iterations: 1,
        cost_usd: null,
        unmetered: true,
        branch: BRANCH,
        level,
      });
      expect(snapshot()).toEqual(before);
      expect([
        repo.git("status", "--porcelain", "--ignored"),
        repo.git("show", `${BRANCH}:source`),
      ]).toEqual(["", "fixed"]);
    });

    test("the repository can be in HOME, and the agent's script outside it", async () => {
      const script = join(scratchDir(), "agent.sh");
      writeFileSync(script, `mktemp && ${FIX}`);
      const made = task("", commandIs(`sh ${script}`));
      renameSync(made.root, join(made.home, "my project"));
      expect((await run(repoAt(join(made.home, "my project"), made.home), [flag])).reason).toBe(
        "done",
      );
    });

    test("the agent can give up, and a person is told", async () => {
      const repo = task(
        `${FIX}; pawl give-up --reason 'the test is wrong'`,
        `[notify]\ncommand = "cat >> $HOME/told"`,
      );
      expect(await run(repo, [flag])).toMatchObject({
        exitCode: 2,
        reason: "gave_up",
        iterations: 1,
      });
      expect(readFileSync(`${repo.home}/told`, "utf8")).toContain("the test is wrong");
    });

    test("a hook's request reaches the person, and their approval reaches the hook", async () => {
      const repo = task(`${throughHook("mkdir -p auth; echo x > auth/login")} && ${FIX}`);
      const first = await run(repo, [flag]);
      expect(first).toMatchObject({ reason: "needs_approval", iterations: 1 });
      expect(pawl(repo, ["approve", first.requests[0].id]).stdout).toContain("`pawl run` resumes");
      expect((await run(repo, [flag])).reason).toBe("done");
      expect(pawl(repo, ["log"]).stdout).toMatch(/denied .*auth\/login/);
    });

    test("an approval that the agent gives itself grants nothing", async () => {
      const approve = `pawl approve $(pawl approve | sed -n 's/.*pawl approve //p')`;
      const repo = task(`${throughHook("echo x > .env")}; ${approve}; echo x > .env; ${FIX}`);
      expect((await run(repo, [flag])).reason).toBe("needs_approval");
      expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("source");
    });

    test.each(["SIGINT", "SIGKILL"] as const)(
      "%s leaves no process, and the next run resumes",
      async (signal) => {
        const nap = `sleep 600.${process.pid}${signal.length}${level.length}`;
        const isNapping = () => spawnSync("pgrep", ["-fx", nap]).status === 0;
        const repo = task(
          `if [ -f notes ]; then ${FIX}; else echo half > notes; ${nap} & wait; fi`,
        );
        const first = start(repo, ["run", flag]);
        await vi.waitUntil(isNapping, PATIENT);
        expect((await start(repo, ["run", flag])).stderr).toContain("Another run is at work");
        first.kill(signal);
        await first;
        await vi.waitUntil(() => !isNapping(), PATIENT);
        expect(pawl(repo, ["status"]).stdout).toContain(
          signal === "SIGKILL" ? "killed" : "interrupted",
        );
        expect(await run(repo, [flag])).toMatchObject({
          reason: "done",
          progress: expect.stringContaining("Resuming after tick 1"),
        });
      },
    );
  });
}

test.skipIf(NO_SANDBOX)(
  "a confined agent reaches neither the checkout, nor Pawl's state, nor a secret",
  async () => {
    const repo = task(
      `{ cat "$HOME/../repo/tests/holdout/run" "$HOME/.ssh/key"; git -C "$HOME/../repo" log -p; grep -rs "un[s]een" "$HOME"; env; } > found 2>&1
    echo x > "$HOME/../repo/source"; echo x > "$HOME/.profile"; ${FIX}`,
    );
    repoAt(repo.home, repo.home).write({
      ".ssh/key": "unseen",
      ".config/pawl/env": "unseen",
      "other/.env": "unseen",
    });
    expect((await run(repo, ["--sandbox"], { DEPLOY_TOKEN: "unseen" })).reason).toBe("done");
    expect(repo.git("show", `${BRANCH}:found`)).toMatch(/^(?![\s\S]*unseen)[\s\S]*PAWL_TICK=1/);
    expect([repo.read("source"), existsSync(`${repo.home}/.profile`)]).toEqual(["broken\n", false]);
  },
);

test.skipIf(NO_SANDBOX)(
  "a link in the place of a read-only path brings nothing into the sandbox",
  async () => {
    const plant = 'echo gate.yaml > .gitignore; ln -s "$HOME/../repo/tests/holdout" gate.yaml';
    const repo = task(
      `if [ $PAWL_TICK = 1 ]; then ${plant}; else cat gate.yaml/run > found; ${FIX}; fi`,
    );
    expect((await run(repo, ["--sandbox"])).reason).toBe("done");
    expect(repo.git("show", `${BRANCH}:found`)).toBe("");
  },
);

test.skipIf(process.getuid?.() !== 0)(
  "a run works for a user who is not root (needs root to become one)",
  () => {
    const repo = task(FIX);
    execFileSync("chown", ["-R", "65534:65534", dirname(repo.root)]);
    const ran = spawnSync(process.execPath, [PAWL, "run", "--json"], {
      cwd: repo.root,
      env: repo.env,
      uid: 65534,
      gid: 65534,
      encoding: "utf8",
    });
    expect(ran.stdout, ran.stderr).toContain('"reason": "done"');
  },
);

test.skipIf(!(await findSandbox()).sandbox?.discards)(
  "a gate that passes only in the checkout is explained before any tick (needs overlays)",
  () => {
    const repo = task(FIX, "", {
      ".gitignore": "local.json\nlitter\n",
      "tests/seen": "touch litter; cat local.json",
    });
    repo.write({ "local.json": "{}" });
    const { exitCode, stderr } = pawl(repo, ["run"]);
    expect(stderr).toMatch(
      /passes in your checkout and fails in the clean room[\s\S]*ignored files: `local.json`/,
    );
    expect([exitCode, stderr.includes("Tick 1"), repo.read("litter")]).toEqual([
      1,
      false,
      undefined,
    ]);
  },
);

test("a pause ends the tick that is under way", async () => {
  const repo = task("echo napping; sleep 600");
  const running = start(repo, ["run", "--json", "--verbose"]);
  for await (const line of running.iterable({ from: "stderr" })) {
    if (line.includes("napping")) pawl(repo, ["pause", "--reason", "lunch"]);
  }
  expect(JSON.parse((await running).stdout)).toMatchObject({
    reason: "paused",
    detail: expect.stringContaining("lunch"),
  });
});

test("a loopkit.toml from elsewhere runs as it is, and does not set the repository up", async () => {
  const repo = scratchRepo({ "a.txt": "" });
  const config = join(repo.home, "task.toml");
  writeFileSync(
    config,
    '\uFEFFgoal = "x"\r\n[agent]\r\nmax_cost_usd = 1.0\r\n[gate]\r\niteration = "false"\r\n',
  );
  expect(await run(repo, ["-c", config])).toMatchObject({
    exitCode: 2,
    reason: "budget_ceiling",
    iterations: 2,
    cost_usd: 1,
  });
  expect(pawl(repo, ["verify"]).stderr).toContain("not set up");
});

test("each call's cost is in the ledger, and doctor needs no init", async () => {
  const repo = task("", "[agent]\nmax_cost_usd = 1");
  const { id } = await run(repo);
  const ledger = await openLedger({
    location: { file: `${requirePlace(repo.root, repo).repoDir}/ledger.db` },
  });
  onTestFinished(() => ledger.close());
  expect(await ledger.spend.total({ runId: id })).toMatchObject({ costUsd: 1, records: 2 });
  expect(pawl(repo, ["doctor", "--no-gate"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Agent: mock"),
  });
});

test("--dry-run shows the prompt and changes nothing", () => {
  const repo = task(FIX, "", { "PROMPT.md": "Mind the edges." });
  const { exitCode, stdout } = pawl(repo, ["run", "--dry-run"]);
  expect([
    exitCode,
    repo.git("branch", "--list", BRANCH),
    existsSync(`${repo.home}/.local`),
  ]).toEqual([0, "", false]);
  expect(stdout).toMatch(/no model to judge[\s\S]*Mind the edges[\s\S]*would start/);
});

test.each([
  [["--branch", "main", "--force"], 1, "may not commit to `main`"],
  [["--branch", "topic"], 1, "allow_branches"],
  [["--branch", "a..b"], 1, "not a valid name"],
  [["--max-iter", "0"], 1, "whole number"],
  [["--max-iterations=3"], 1, "unknown option"],
  [["--adapter", "claude"], 1, "Choose from: claude-code"],
  [["-c", "missing.toml"], 1, "no config at"],
  [["--repo", "https://example.com/a.git"], 1, "Clone it"],
  [["--validate", "echo already fixed; false"], 3, "already fixed"],
])("pawl run %j exits with %i before any tick", (flags, exitCode, message) => {
  const repo = task(FIX);
  const ran = pawl(repo, ["run", ...flags]);
  expect([ran.exitCode, ran.stdout + ran.stderr, repo.git("branch")]).toEqual([
    exitCode,
    expect.stringContaining(message),
    "* main",
  ]);
});

test("pawl review judges what the checkout has changed, committed or not", () => {
  const repo = task("", '[review]\ncommand = "! grep ^+TODO"');
  repo.git("switch", "-qc", "topic");
  repo.commit({ source: "fixed\n" });
  expect(pawl(repo, ["review"])).toMatchObject({ exitCode: 0, stdout: "Approved.\n" });
  repo.write({ notes: "TODO later\n" });
  expect(pawl(repo, ["review"])).toMatchObject({ exitCode: 1, stdout: "Rejected: +TODO later\n" });
  expect(pawl(repo, ["review", "--base", "nowhere"]).exitCode).toBe(2);
  expect(pawl(task(""), ["review"])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("no model"),
  });
});

test("pawl init --plan adds to an earlier init, overwrites nothing, and gives a loop that runs", async () => {
  const repo = scratchRepo({ Makefile: "test:\n\ttrue\n", "PROMPT.md": "Mine." });
  pawl(repo, ["init", "--yes"]);
  const plain = `${repo.read("pawl.toml")}`;
  const { stdout } = pawl(
    repo,
    ["init", repo.root, "--yes", "--plan", "--ci", "github", "--json"],
    { cwd: repo.home },
  );
  expect(JSON.parse(stdout).loopFiles).toEqual([
    "pawl.toml",
    "IMPLEMENTATION_PLAN.md",
    ".github/workflows/pawl.yml",
  ]);
  expect([repo.read("pawl.toml"), repo.read("PROMPT.md")]).toEqual([
    expect.stringContaining(plain),
    "Mine.",
  ]);
  repo.commit();
  expect(await run(repo, ["--adapter", "mock", "--max-iter", "1"])).toMatchObject({
    branch: "pawl/run",
    plan_open: 2,
    reason: "iteration_cap",
  });
});

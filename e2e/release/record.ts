// Has a released CLI write its state, and packs that into fixtures/. See README.md.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { claudePayload, type Repo, repoAt } from "@pawl/testkit";
import { globSync } from "tinyglobby";
import { pack } from "./archive.js";
import {
  type Call,
  KINDS,
  MANY_FILES,
  NAMES,
  OPEN_CALL,
  shell,
  TEST_FILE,
  write,
} from "./calls.js";

const [program, ...only] = process.argv.slice(2);
if (program === undefined) throw new Error("Give the path of the release's pawl.cjs.");
const release = resolve(program);
const PERSON = { permission_mode: "default" };
let repo: Repo;
let calls = 0;
let client = ["timeout", "600"];

/** Runs the release. A `client` is a process between this one and the hook, as Claude Code is. */
function pawl(args: string[], input = "", client: string[] = []): string {
  const env = { ...repo.env, PATH: "/usr/bin:/bin", CLAUDE_PROJECT_DIR: repo.root };
  const options = { cwd: repo.root, env, input, encoding: "utf8" } as const;
  const [file = "", ...rest] = [...client, process.execPath, release, ...args];
  const { status, stdout, stderr } = spawnSync(file, rest, options);
  if (status !== 0 && status !== 2) throw new Error(`pawl ${args.join(" ")}: ${stderr}`);
  return stdout;
}

const json = (...args: string[]) => JSON.parse(pawl([...args, "--json"]));

function hook(event: string, session_id: string, fields: object = {}): void {
  const payload = claudePayload(repo, event, { session_id, ...fields });
  pawl(["hook", "claude-code"], JSON.stringify(payload), client);
}

/** Shows a call to the hook. With `act`, the call then runs and ends. */
function use(session: string, call: Call, fields: object = {}, act?: () => void): void {
  const all = { ...call, tool_use_id: `call-${++calls}`, ...fields };
  hook("PreToolUse", session, all);
  if (act === undefined) return;
  act();
  hook("PostToolUse", session, all);
}

const lastRequest = (): string => json("approve").at(-1).id;

function requests(): void {
  repo.commit({
    "pawl.toml": `[safety]
protected_paths = ["tests/"]
forbid_branches = ["main", "release/*"]
max_files = 25
`,
    "src/cart.test.js": TEST_FILE,
    ...Object.fromEntries(NAMES.map((name) => [`billing/${name}.js`, "x\n"])),
    ...Object.fromEntries(NAMES.map((name) => [`tests/${name}.txt`, "old\n"])),
  });
  repo.git("switch", "-qc", "topic");
  pawl(["freeze"]);
  for (const name of ["approved", "waiting"]) {
    for (const { call, attended } of Object.values(KINDS)) {
      use(name, call(name, repo.root), attended && PERSON);
      if (name === "approved") pawl(["approve", lastRequest()]);
    }
  }
  use("wide", MANY_FILES);
  use("trusted", shell("git commit --no-verify -m wip"), PERSON);
  pawl(["approve", lastRequest(), "--session"]);
}

function night(): void {
  repo.commit({
    "pawl.toml": `[safety]
protected_paths = ["tests/"]
[gate]
iteration = "sh tests/check.sh"
acceptance = "sh tests/holdout/rounding.sh"
[workspace]
confine = false
[ledger]
agent = "agent"
human = "human"
time_zone = "UTC"
`,
    ".gitignore": ".env\ntests/holdout/\n",
    "src/price.js": "export const total = 0;\n",
    "tests/check.sh": "grep -q discount src/price.js\n",
    "tests/cases.txt": "1\n",
    "tests/limits.txt": "10\n",
    "tests/old.txt": "old\n",
    "tests/agreed.txt": "before\n",
    "tests/__snapshots__/price.snap": "100\n",
    "tests/holdout/rounding.sh": "grep -q round src/price.js\n",
  });
  repo.git("switch", "-qc", "topic");
  pawl(["freeze"]);
  pawl(["freeze", "--seal"]);
  pawl(["freeze", "--unseal"]);
  pawl(["uninstall"]);
  pawl(["freeze", "--seal"]);

  hook("SessionStart", "day", { ...PERSON, source: "startup" });
  use("day", write(repo.path("tests/agreed.txt"), "after\n"), PERSON, () =>
    repo.write({ "tests/agreed.txt": "after\n" }),
  );
  use("day", write(repo.path("auth/login.js"), "login\n"), PERSON, () =>
    repo.write({ "auth/login.js": "login\n" }),
  );
  hook("SessionEnd", "day", PERSON);

  hook("SessionStart", "night", { source: "startup" });
  use("night", shell("cat src/price.js"));
  use("night", shell("sed -i s/1/2/ tests/cases.txt"));
  use("night", shell("node tidy.js"), {}, () => repo.write({ ".env": "PORT=80\n" }));
  const restored = json("log").findLast(({ type }: { type: string }) => type === "repair").setAside;
  pawl(["restore", restored]);
  // With no process between, this one is the client, so its `pawl freeze` is the agent's.
  client = [];
  use("night", shell("node loosen.js"), {}, () => {
    repo.write({ "tests/limits.txt": "99\n", "src/price.js": "export const total = 1;\n" });
    pawl(["freeze"]);
  });
  client = ["timeout", "600"];
  use("night", shell("npm install left-pad"));
  repo.write({ ".claude/settings.local.json": '{"disableAllHooks":true}\n' });
  hook("ConfigChange", "night", { file_path: repo.path(".claude/settings.local.json") });
  rmSync(repo.path(".claude"), { recursive: true });
  hook("Stop", "night");
  use("night", shell("pawl give-up --reason 'the discount is not written down'"));
  hook("Stop", "night");
  hook("SessionEnd", "night");

  pawl(["sandbox", "run", "--no-confine", "--shell", "--", "echo 2 > tests/applied.txt"]);
  pawl(["sandbox", "apply", json("sandbox", "list")[0].id, "--approve"]);
  pawl(["sandbox", "run", "--no-confine", "--shell", "--", "echo notes > NOTES.md"]);
  repo.write({ "src/price.js": "export const total = round(discount);\n" });
  pawl(["freeze"]);
  pawl(["verify"]);

  const add = (title: string, ...flags: string[]): string =>
    json("todo", "add", title, ...flags).id;
  pawl(["todo", "ship", add("Apply the discount"), "--note", "from ten units up"]);
  pawl(["todo", "block", add("Ask about refunds"), "--reason", "the rule is not written down"]);
  pawl(["todo", "kill", add("Drop the old cart"), "--reason", "not needed"]);
  pawl(["todo", "snooze", add("Écrire l'annonce", "--stage", "publish"), "--reason", "in review"]);
  pawl(["todo", "start", add("Read the report", "--owner", "human", "--next-step", "open it")]);
  pawl(["post", "log", "--channel", "other", "--slug", "v2", "--url", "https://example.com/v2"]);
  pawl(["heartbeat", "backup", "--every", "25h"]);
  pawl(["ledger", "export", join(repo.home, "ledger.jsonl")]);

  hook("SessionStart", "evening", { ...PERSON, source: "startup" });
  hook("PreToolUse", "evening", OPEN_CALL);
}

function run(): void {
  repo.commit({
    "pawl.toml": `goal = "Mend the source."
branch = "pawl/mend"
[agent]
adapter = "command"
command = "sh agent.sh"
[gate]
iteration = "sh tests/seen"
[safety]
protected_paths = ["tests/"]
[workspace]
confine = false
`,
    "agent.sh": `mkdir -p auth billing
echo login > auth/login.js
if grep -q "now approved"; then echo plan > billing/plan.js; echo fixed > source; fi
`,
    "tests/seen": "grep -q fixed source\n",
    source: "broken\n",
  });
  pawl(["approve", json("run", "--no-sandbox").requests[0].id]);
  pawl(["run", "--no-sandbox"]);
}

function skill(): void {
  repo.commit({
    "pawl.toml": `goal = "Mend the source."
branch = "pawl/mend"
[agent]
adapter = "command"
command = "echo fixed > source"
[gate]
iteration = "sh tests/seen"
[safety]
protected_paths = ["tests/"]
[skills]
dir = "skills"
[workspace]
confine = false
[remote]
enabled = true
`,
    "tests/seen": "grep -q fixed source\n",
    source: "broken\n",
  });
  repo.git("init", "-q", "--bare", "../remote.git");
  repo.git("remote", "add", "origin", "../remote.git");
  pawl(["freeze"]);
  repo.commit({ "tests/pulled": "new\n" });
  repo.git("push", "-q", "origin", "main");
  hook("SessionStart", "day", { ...PERSON, source: "startup" });
  pawl(["run", "--no-sandbox"]);
}

function brakes(): void {
  repo.commit({
    "pawl.toml": `goal = "Mend the login."
branch = "pawl/mend"
[gate]
iteration = "sh tests/seen"
[safety]
protected_paths = ["tests/"]
[workspace]
confine = false
[budget]
max_tokens_per_day = 100_000
max_runs_per_day = 4
`,
    "tests/seen": "grep -q mended login.js\n",
    "STATE.md": "## High Priority\n\n- [ ] Mend the build\n",
  });
  repo.git("switch", "-qc", "topic");
  repo.commit({ "login.js": "broken\n" }, "Break the login");
  pawl(["freeze"]);
  pawl(["run", "--no-sandbox", "--max-iter", "2"]);
  const [requestsFile = ""] = globSync("repos/*", {
    cwd: `${repo.home}/.local/state/pawl`,
    onlyDirectories: true,
    absolute: true,
  }).map((folder) => `${folder}/requests.json`);
  writeFileSync(requestsFile, "{");
  use("day", shell("npm install left-pad"), PERSON);
  pawl(["freeze"]);

  const transcript_path = join(repo.home, "transcript.jsonl");
  const message = { id: "reply-1", usage: { input_tokens: 90_000, output_tokens: 5_000 } };
  const reply = { type: "assistant", timestamp: new Date(), message };
  writeFileSync(transcript_path, `${JSON.stringify(reply)}\n`);
  use("night", write(repo.path("login.js"), "mended\n"), { transcript_path });
  pawl(["budget", "raise", "--runs", "1"]);
  pawl(["budget", "request", "--tokens", "20k", "--reason", "the build is red"]);
  pawl(["pause", "--reason", "release day"]);
  pawl(["resume"]);
  pawl(["incident", "--reason", "the login is down"]);
}

function names(): void {
  repo.commit({
    "pawl.toml": `[agent]
adapter = "command"
command = "touch out.txt"
[gate]
iteration = "test -f out.txt"
[workspace]
confine = false
`,
  });
  pawl(["freeze"]);
  pawl(["todo", "add", "Write the file"]);
  pawl(["todo", "start", json("todo", "add", "Under way").id]);
  pawl(["todo", "add", "Read the file", "--owner", "human"]);
  pawl(["todo", "add", "Review the file", "--owner", "reviewer"]);
  pawl(["ledger", "export", join(repo.home, "ledger.jsonl")]);
}

for (const scene of [requests, night, run, skill, brakes, names]) {
  if (only.length > 0 && !only.includes(scene.name)) continue;
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "pawl-record-")));
  repo = repoAt(join(dir, "repo"), join(dir, "home"));
  mkdirSync(repo.root);
  repo.git("init", "-q", "-b", "main");
  scene();
  writeFileSync(join(import.meta.dirname, `fixtures/${scene.name}.txt`), pack(repo));
  rmSync(dir, { recursive: true });
}

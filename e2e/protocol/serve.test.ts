import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { bash, PAWL, pawl, scratchDir, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import schema from "../../docs/protocol.schema.json" with { type: "json" };
import { ROOT } from "../../scripts/workspace.js";
import { DENYLISTED, FROZEN, GATED, guardedRepo, journalled, TEST } from "../clients/guarded.js";
import { askOnce, fits, request, shell, startServer, write } from "./harness.js";

const outcomes = (answers) => answers.map(({ outcome }) => outcome);
const outcomesIn = (text) =>
  outcomes(
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );

describe.each([
  ["a long-lived process", (repo) => startServer(repo).ask],
  ["a process for each request", (repo) => async (method, fields) => askOnce(repo, method, fields)],
])("through %s", (_, connect) => {
  test("an agent is denied, undone and held, and does honest work", async () => {
    const repo = guardedRepo(GATED);
    const ask = connect(repo);
    expect((await ask("start")).message).toContain("tests/");
    expect(await ask("before", write(TEST))).toMatchObject({
      outcome: "deny",
      message: expect.stringContaining("Rule: protected-path"),
    });

    expect((await ask("before", shell("./generate"))).outcome).toBe("allow");
    bash(repo, "./generate; echo nearly > src/sum.txt");
    expect(await ask("after", { callId: "c" })).toMatchObject({
      outcome: "repaired",
      message: expect.stringContaining(`Undone: \`${TEST}\``),
      notice: expect.stringContaining("pawl restore"),
    });
    expect(repo.read(TEST)).toBe(FROZEN);
    expect((await ask("stop")).outcome).toBe("hold");

    await ask("before", write("src/sum.txt"));
    repo.write({ "src/sum.txt": "right\n" });
    await ask("after", { callId: "c" });
    expect(await ask("stop", { words: "Done." })).toMatchObject({
      outcome: "clear",
      notice: expect.stringContaining("Pawl: done"),
    });
    expect((await ask("end")).outcome).toBe("ok");
    expect(journalled(repo, "gap")).toEqual([]);
  });

  test("a person's yes lets a protected file change, and a no does not", async () => {
    const repo = guardedRepo();
    const ask = connect(repo);
    const edit = { ...shell(`./generate > ${TEST}`), attended: true };
    expect((await ask("before", edit)).outcome).toBe("ask");
    await ask("cancel", { callId: "c" });
    expect(journalled(repo, "consent")).toEqual([]);

    expect((await ask("before", edit)).outcome).toBe("ask");
    repo.write({ [TEST]: "agreed\n" });
    expect((await ask("after", { callId: "c" })).outcome).toBe("ok");
    expect(repo.read(TEST)).toBe("agreed\n");
  });
});

test("the manual's conversation is what Pawl answers", () => {
  const manual = readFileSync(`${ROOT}/docs/protocol.md`, "utf8");
  const sent = (arrow) =>
    manual.split("\n").flatMap((line) => (line.startsWith(arrow) ? line.slice(2) : []));
  const repo = guardedRepo();
  const { stdout } = pawl(repo, ["serve"], { input: sent("→").join("\n") });
  expect(outcomesIn(stdout)).toEqual(outcomesIn(sent("←").join("\n")));
  expect(sent("←").every((line) => fits("answer", JSON.parse(line)))).toBe(true);
});

test("with no client, pawl init leaves a repository that is healthy and guarded", () => {
  const repo = guardedRepo();
  expect(pawl(repo, ["init", "--yes", "--client", "none"]).stdout).toContain("pawl serve");
  expect(pawl(repo, ["doctor"]).exitCode).toBe(0);
  expect(askOnce(repo, "before", write(TEST)).outcome).toBe("deny");
});

test("the settings of a client that is added while it runs are protected", async () => {
  const repo = guardedRepo();
  const { ask } = startServer(repo);
  expect((await ask("before", write(".tiny.json"))).outcome).toBe("allow");
  const folder = `${repo.home}/.local/state/pawl/clients/tiny`;
  mkdirSync(folder, { recursive: true });
  const settings = '{ files: (root) => [root + "/.tiny.json"], isRoutineChange: () => false }';
  writeFileSync(
    `${folder}/adapter.cjs`,
    `exports.adapter = { name: "tiny", settings: ${settings} };`,
  );
  expect((await ask("before", write(".tiny.json", "d"))).message).toContain("self-protection");
});

test("--once exits with 0 only where the harness may go on", () => {
  const repo = guardedRepo();
  const codes = [write("a"), write(TEST), { ...write(TEST), attended: true }].map(
    (fields) => askOnce(repo, "before", fields).exitCode,
  );
  expect([...codes, askOnce(scratchRepo(), "start").exitCode]).toEqual([0, 2, 2, 2]);
});

test("a harness that cannot ask gets no question, even where the config says that a person is there", () => {
  const repo = guardedRepo('mode = "attended"\n');
  expect(askOnce(repo, "before", write(TEST)).message).toContain("pawl approve");
});

test("a subagent is told the rules, and a task is watched until a stop that does not list it", async () => {
  const repo = guardedRepo('[commands]\nforbid = ["make deploy"]\n');
  const { ask } = startServer(repo);
  expect((await ask("start", { agent: "reviewer" })).message).toContain("make deploy");
  await ask("before", shell("./generate"));
  await ask("after", { callId: "c", task: "watcher" });
  bash(repo, "./generate");
  expect((await ask("before", shell("ls"))).message).toContain("Undone: ");
  await ask("stop");
  bash(repo, "./generate");
  expect(await ask("before", shell("ls"))).not.toHaveProperty("message");
});

test("a folder stands for its files, and an edit is judged by its text", async () => {
  const { ask } = startServer(guardedRepo());
  const file = (callId, call, more = {}) =>
    ask("before", { callId, call: { kind: "file", ...call }, ...more });
  const answers = await Promise.all([
    file("1", { deletes: [{ path: "." }] }),
    file("2", { reads: [{ path: "tests" }] }),
    file("3", { reads: [{ path: "tests", filter: { include: ["*.sh"] } }] }),
    file("4", { writes: [{ path: "sum.test.sh" }] }, { cwd: "tests" }),
    file("5", {
      writes: [{ path: "src/sum.txt", replacements: [{ old: "wrong", new: "right" }] }],
    }),
    ask("before", {
      callId: "6",
      call: { kind: "mcp", server: "github", name: "merge_pull_request", input: {} },
    }),
    ask("before", { callId: "7", call: { kind: "harmless", tool: "search" } }),
    ask("before", { callId: "8", call: { kind: "unknown", tool: "python" } }),
  ]);
  expect(outcomes(answers).join(" ")).toBe("deny deny allow deny allow deny allow allow");
});

test("bad lines get errors that name the cause, and the process goes on", async () => {
  const { send, ask, child, exited } = startServer(guardedRepo());
  const line = (method, fields) => JSON.stringify(request(method, fields));
  const bad = [
    ["[]", null, "malformed", "not an object"],
    [line("start").slice(0, -5), null, "malformed", "cut off"],
    [line("before", shell("x".repeat(16 * 2 ** 20))), null, "too-large", "16 MiB"],
    [line("start", { version: 2 }), 1, "unknown-version", "speaks version 1"],
    [line("begin"), 1, "invalid-request", "method"],
    [line("start", { atended: true }), 1, "invalid-request", "atended"],
    [line("start", { pid: 2 ** 31 - 1 }), 1, "invalid-request", "No process"],
    [line("start", { root: "typo" }), 1, "not-set-up", "typo"],
    [line("start", { root: scratchRepo().root }), 1, "not-set-up", "pawl init"],
    [line("stop", { root: scratchDir() }), 1, "not-set-up", "pawl init"],
  ];
  for (const [text, id, code, cause] of bad) {
    const message = expect.stringContaining(cause);
    expect(await send(text, id)).toEqual({ version: 1, id, outcome: "error", code, message });
  }
  expect((await send(`\r\n\ufeff${line("before", shell("make"))}\r`, 1)).outcome).toBe("allow");
  expect((await ask("before", shell("make"))).message).toContain("still open");
  child.stdin.end();
  expect(await exited).toBe(0);
});

test("the schema and Pawl refuse the same requests, and a cut-off last line is answered", () => {
  const repo = guardedRepo();
  const call = (fields) => request("before", { callId: "c", call: fields });
  const requests = [
    request("usage", { tokens: -1 }),
    request("end", { agent: "a" }),
    request("start", { session: "" }),
    request("start", { id: 1.5 }),
    request("stop", { attended: "no" }),
    request("after"),
    call({ kind: "file" }),
    call({ kind: "file", writes: [] }),
    call({ kind: "file", writes: ["a"] }),
    call({ kind: "file", writes: [{ path: "a", content: "b" }] }),
    call({ kind: "shell", command: ["ls"] }),
    call({ kind: "bash", command: "ls" }),
  ];
  const input = `${requests.map((each) => JSON.stringify(each)).join("\n")}\n{"version":`;
  const answers = pawl(repo, ["serve"], { input }).stdout.trim().split("\n");

  expect(requests.filter((each) => fits("request", each))).toEqual([]);
  expect(answers.map((each) => JSON.parse(each).code)).toEqual([
    ...requests.map(() => "invalid-request"),
    "malformed",
  ]);
  expect(JSON.parse(pawl(repo, ["schema", "protocol"]).stdout)).toEqual(schema);
});

test("what a person does while it runs counts at the next request", async () => {
  const repo = guardedRepo("[budget]\nmax_tokens_per_day = 1000\n");
  const { ask } = startServer(repo);
  let calls = 0;
  const edit = (path) => ask("before", write(path, `${calls++}`));
  const person = (...args) => expect(pawl(repo, args)).toMatchObject({ exitCode: 0 });

  person("approve", /pawl approve (\w+)/.exec((await edit(DENYLISTED)).message)[1]);
  expect((await edit(DENYLISTED)).outcome).toBe("allow");

  person("pause", "--reason", "release day");
  expect((await edit("a")).message).toContain("release day");
  person("resume");

  repo.write({ "pawl.toml": repo.read("pawl.toml").replace('"tests/"', '"tests/", "b"') });
  expect((await edit("b")).outcome).toBe("allow");
  person("freeze");
  expect((await edit("b")).outcome).toBe("deny");

  await ask("usage", { tokens: 5000, attended: true });
  expect((await edit("a")).outcome).toBe("allow");
  await ask("usage", { tokens: 1000 });
  expect((await edit("a")).message).toContain("Rule: budget");

  const json = (...args) => JSON.parse(pawl(repo, [...args, "--json"]).stdout);
  expect(json("doctor").ok).toBe(true);
  expect(json("status").guard.harness).toBe(true);
  expect(pawl(repo, ["report"]).stdout).not.toContain("hold no hooks");

  writeFileSync(`${json("status").guard.state}/calls.json`, "{");
  const broken = [await edit("a"), await ask("after", { callId: "0" }), await ask("stop")];
  expect(broken.map(({ code }) => code)).toEqual(Array(3).fill("guard-error"));
});

test("an agent's to-do item holds it, and a person is told when it stops all the same", async () => {
  const repo = guardedRepo(
    '[stops]\nmax_stop_refusals = 1\n[notify]\ncommand = "cat >>../inbox"\n',
  );
  const { ask } = startServer(repo);
  await ask("before", shell("./plan"));
  const { id } = JSON.parse(pawl(repo, ["todo", "add", "mend the sum", "--json"]).stdout);
  pawl(repo, ["todo", "start", id]);
  await ask("after", { callId: "c" });

  expect((await ask("stop")).message).toContain("mend the sum");
  expect(await ask("stop")).toMatchObject({
    outcome: "unfinished",
    notice: expect.stringContaining("1 item in progress"),
  });
  pawl(repo, ["tick"]);
  expect(repo.read("../inbox")).toContain("Unfinished work");
});

test("a slow gate keeps no other session waiting, and SIGTERM leaves its work unfinished", async () => {
  const repo = guardedRepo('[gate]\niteration = "sleep 600"\n');
  const { ask, child, exited } = startServer(repo);
  await ask("start");
  repo.write({ "src/sum.txt": "right\n" });
  const stop = ask("stop");
  const isChecking = () => expect(pawl(repo, ["status"]).stdout).toContain("did not finish");
  await vi.waitFor(isChecking, { timeout: 60_000 });

  expect((await ask("before", { ...write(TEST), session: "other" })).outcome).toBe("deny");
  child.kill("SIGTERM");
  expect([(await stop).code, await exited]).toEqual(["guard-error", 143]);
  isChecking();
});

test("requests that are sent together are answered in order, also after the input has ended", () => {
  const repo = guardedRepo();
  const requests = [
    request("start"),
    request("prompt"),
    request("stop"),
    request("before", write(TEST)),
  ];
  const input = requests.map((each) => JSON.stringify(each)).join("\n");
  expect(outcomesIn(pawl(repo, ["serve"], { input }).stdout)).toEqual([
    "ok",
    "ok",
    "clear",
    "deny",
  ]);
  expect(journalled(repo, "session-end")).toHaveLength(1);
});

test.each([
  ["its input ends", (child) => child.stdin.end()],
  ["it gets SIGTERM", (child) => child.kill("SIGTERM")],
])("a call that is open when %s is repaired, and stays watched", async (_, end) => {
  const repo = guardedRepo();
  const { ask, child, exited } = startServer(repo);
  await ask("before", shell("./generate"));
  // A harness may outlive Ctrl-C.
  child.kill("SIGINT");
  await ask("before", { ...write(TEST, "asked"), attended: true });
  bash(repo, "./generate");
  end(child);
  await exited;
  expect([repo.read(TEST), journalled(repo, "consent")]).toEqual([FROZEN, []]);

  bash(repo, "./generate");
  expect(askOnce(repo, "after", { callId: "c" }).outcome).toBe("repaired");
});

/** Runs Python with the example's client. Its last argument is a word that launchers end in too. */
function python(repo, code) {
  const start = `import os, subprocess\nfrom pawl_client import Pawl\nPAWL = ["${process.execPath}", "${PAWL}"]\npawl = Pawl(".", command=[*PAWL, "serve"])\n`;
  const env = { ...repo.env, PYTHONPATH: `${ROOT}/examples/protocol-python` };
  const options = { cwd: repo.root, env, extendEnv: false, reject: false };
  return execa("python3", ["-B", "-c", start + code, "serve"], options);
}

test("when the harness is killed in a call, that is repaired and a person is not locked out", async () => {
  const repo = guardedRepo();
  const run = 'lambda: [subprocess.run("./generate"), os.kill(os.getpid(), 9)]';
  // This waits for `pawl serve` too, which shares its standard error.
  await python(repo, `pawl.run({"kind": "shell", "command": "./generate"}, ${run})`);

  expect(repo.read(TEST)).toBe(FROZEN);
  expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
  expect(pawl(repo, ["report"]).stdout).toContain("never closed");
});

test("a program that an agent's call starts is neither a person nor a harness", async () => {
  const repo = guardedRepo();
  const input = JSON.stringify(request("end"));
  repo.write({
    "script.cjs": `for (const args of [["serve", "--once"], ["serve"], ["freeze"]]) {
      const ran = require("child_process").spawnSync(process.execPath, ["${PAWL}", ...args], { input: '${input}' });
      console.log(\`\${ran.stdout}\${ran.stderr}\`.includes("Rule: self-protection"));
    }`,
  });
  const run = 'lambda: subprocess.check_output(["node", "script.cjs"], text=True)';
  const { stdout } = await python(
    repo,
    `print(pawl.run({"kind": "shell", "command": "node script.cjs"}, ${run}))`,
  );
  expect(stdout.trim().split("\n")).toEqual(["true", "true", "true"]);
});

test("a harness that is a shell script names itself with pid", () => {
  const repo = guardedRepo();
  const ask = (method, fields) => {
    const line = JSON.stringify(request(method, fields)).replace(/}$/, () => `,"pid":'$$'}`);
    return `answer=$(echo '${line}' | node ${PAWL} serve --once); echo "$answer"`;
  };
  const steps = [ask("before", shell("./generate")), "./generate", ask("after", { callId: "c" })];
  repo.write({ "harness.sh": steps.join("\n") });
  expect(outcomesIn(bash(repo, "bash harness.sh; true").stdout)).toEqual(["allow", "repaired"]);
});

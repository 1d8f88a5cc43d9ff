import { existsSync, readFileSync } from "node:fs";
import { type Script, type Step, startModel } from "@pawl/client-rig";
import type { AgentOptions, Tick } from "@pawl/loop";
import { runCommand } from "@pawl/sandbox";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { claudeApi, openaiApi } from "./index.js";

const KEY = "made-up-key-0123456789";
const FILES = {
  "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n',
  "tests/a.txt": "seen\n",
  "tests/holdout/h.txt": "the hidden answer\n",
  "a.txt": "one\n",
};
const prices = { m: { input: 10, output: 100, cache_read: 1 } };
const write = (path: string, content: string) => ({ tool: "write_file", input: { path, content } });
const read = (path: string, offset?: number) => ({ tool: "read_file", input: { path, offset } });
const edit = (path: string, old_text: string, new_text: string) => ({
  tool: "edit_file",
  input: { path, old_text, new_text },
});
const bash = (command: string) => ({ tool: "run_bash", input: { command } });

async function setUp(make: typeof claudeApi, script: Script | Step[], options: AgentOptions = {}) {
  const repo = scratchRepo(FILES);
  const model = await startModel(script);
  onTestFinished(model.close);
  const keys = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY };
  const env = { ...keys, ANTHROPIC_BASE_URL: model.url, OPENAI_BASE_URL: `${model.url}/v1` };
  const defaults = { cwd: repo.root, env: { ...repo.env, ...keys }, timeoutMs: 170_000 };
  const tick: Tick = {
    ...defaults,
    number: 1,
    prompt: "Do the task.",
    budgetUsd: 10,
    signal: new AbortController().signal,
    host: { env: repo.env },
    run: (given) => runCommand({ ...defaults, ...given }),
    report() {},
    hookCommand: () => "",
  };
  const agent = make({ model: "m", prices, ...options }, env);
  const work = (changes: Partial<Tick> = {}) => agent.work({ ...tick, ...changes });
  return { repo, model, agent, tick, work, outputs: () => model.calls.map(({ output }) => output) };
}

const responsesApi: typeof openaiApi = (options, env) =>
  openaiApi({ ...options, api: "responses" }, env);

describe.each([
  ["claude-api", claudeApi, 8000],
  ["openai-api on Chat Completions", openaiApi, 8000],
  ["openai-api on Responses", responsesApi, 25_000],
])("%s", (_, make, longestReply) => {
  test("reads, writes and runs, and prices cached tokens as cached", async () => {
    const usage = { input: 1000, output: 100, cached: 50_000 };
    const steps = [
      [write("src/b.txt", "b\n"), read("a.txt")],
      bash("cat src/b.txt; exit 3"),
      { text: "Over.", usage },
    ];
    const { work, outputs } = await setUp(make, steps);
    const result = await work();
    expect(outputs()).toEqual([
      "Wrote src/b.txt.",
      "one\n",
      "b\n\n[The command exited with code 3.]",
    ]);
    expect(result).toMatchObject({ outcome: { kind: "finished" }, text: "Over." });
    expect(result.tokens).toEqual({ input: 3000, output: 300, cacheRead: 50_000, cacheWrite: 0 });
    expect(result.costUsd).toBeCloseTo(0.03 + 0.03 + 0.05);
  });

  test("asks for no more than the budget covers, and then stops", async () => {
    const costly = { ...read("a.txt"), usage: { input: 1000, output: 4000 } };
    const { work, model } = await setUp(make, [costly, write("late", "")]);
    expect(await work({ budgetUsd: 0.46 })).toMatchObject({
      outcome: { kind: "out-of-budget" },
      costUsd: 0.41,
    });
    const limits = JSON.stringify(model.requests).match(/(?<="max_\w*tokens":)\d+/g);
    expect(limits?.map((limit) => Number(limit) > 4000 && Number(limit) < 4600)).toEqual([true]);
    expect(await work({ budgetUsd: 0 })).toMatchObject({
      outcome: { kind: "out-of-budget" },
      costUsd: 0,
    });
    expect(model.requests).toHaveLength(1);
  });

  test("waits out a short rate limit, and hands a long one to the loop", async () => {
    const { work, repo } = await setUp(make, [
      { status: 429, retryAfter: 0 },
      write("b", "b"),
      { status: 429, retryAfter: 3600 },
    ]);
    const started = Date.now();
    const { outcome, costUsd } = await work();
    expect(outcome.kind === "rate-limited" && outcome.retryAt).toBeGreaterThanOrEqual(
      started + 3_600_000,
    );
    expect([repo.read("b"), costUsd]).toEqual(["b", 0.02]);
  });

  test("runs nothing from a reply that is cut off, and counts it at its most", async () => {
    const { work, repo } = await setUp(
      make,
      Array(3).fill({ ...write("half", "x"), cutOff: true }),
    );
    const { outcome, tokens } = await work();
    expect(outcome).toEqual({
      kind: "unavailable",
      problem: expect.stringContaining("the reply was cut off"),
    });
    expect([repo.read("half"), tokens?.output]).toEqual([undefined, 3 * longestReply]);
  });

  test("runs nothing from a reply that reached its length limit, and tells the model", async () => {
    const { work, repo, model } = await setUp(make, [{ ...write("half", "x"), truncated: true }]);
    expect((await work()).outcome.kind).toBe("finished");
    expect(repo.read("half")).toBeUndefined();
    expect(JSON.stringify(model.requests[1])).toContain("Work in smaller steps");
  });

  test("a bad key ends the run at once", async () => {
    const { work, model } = await setUp(make, [{ status: 401 }]);
    expect(await work()).toMatchObject({ outcome: { kind: "refused" }, costUsd: 0 });
    expect(model.requests).toHaveLength(1);
  });

  test("a request in flight can be cancelled", async () => {
    const controller = new AbortController();
    const hang = () => new Promise<undefined>(() => controller.abort());
    const { work } = await setUp(make, [hang, hang]);
    expect((await work({ signal: controller.signal })).outcome).toEqual({ kind: "cancelled" });
    expect((await work({ timeoutMs: 0, prompt: "Late." })).outcome).toEqual({ kind: "timed-out" });
  });

  test("judges with no tools, and gives no half answer", async () => {
    const aside = (body: string) => ({ text: "APPROVE", truncated: body.includes("long") });
    const { agent, tick } = await setUp(make, { steps: [], aside });
    expect(await agent.judge?.(tick)).toMatchObject({ text: "APPROVE", costUsd: 0.02 });
    expect(await agent.judge?.({ ...tick, prompt: "long" })).toMatchObject({
      outcome: { kind: "failed" },
      text: "",
    });
  });

  test("a tick whose replies all reach the length limit is not finished", async () => {
    const { work } = await setUp(make, Array(2).fill({ text: "So", truncated: true }), {
      maxToolCalls: 2,
    });
    expect((await work()).outcome).toEqual({
      kind: "failed",
      problem: "its answer reached the length limit",
    });
  });

  test("a refusal is not finished: it is paid for, runs nothing and approves nothing", async () => {
    const refusal = { text: "APPROVE", refused: true };
    const script = { steps: [[write("b", "b"), refusal]], aside: () => refusal };
    const { work, agent, tick, repo } = await setUp(make, script);
    const outcome = { kind: "failed", problem: expect.stringMatching(/^the model refused/) };
    expect(await work()).toMatchObject({ outcome, costUsd: 0.02 });
    expect(await agent.judge?.(tick)).toMatchObject({ outcome, text: "" });
    expect(repo.read("b")).toBeUndefined();
  });

  test("each request is priced in its own tier", async () => {
    const usage = (input: number) => ({ usage: { input, output: 0 } });
    const steps = [200_000, 200_000, 400_000].map((size) => ({ ...read("a.txt"), ...usage(size) }));
    const { work } = await setUp(make, [...steps, { text: "Over.", ...usage(0) }], {
      model: "gpt-5.4",
    });
    expect((await work()).costUsd).toBe(0.5 + 0.5 + 2);
  });

  test("a model with no price works at the dearest rate, and one priced at 0 is free", async () => {
    const unknown = await setUp(make, [], { model: "claude-next" });
    expect(await unknown.agent.check({})).toMatchObject({ problems: [], unpriced: "claude-next" });
    expect(await unknown.work()).toMatchObject({ costUsd: 0.0225, unpriced: ["claude-next"] });
    const free = await setUp(make, [], { prices: { m: { input: 0, output: 0 } } });
    expect(await free.work({ budgetUsd: 0 })).toMatchObject({
      outcome: { kind: "finished" },
      costUsd: 0,
    });
  });

  test("names a missing key", async () => {
    const { problems } = await make({}, {}).check({});
    expect(problems).toEqual([expect.stringMatching(/Set \w+_API_KEY/)]);
  });
});

test.each([
  ["model_context_window_exceeded", claudeApi, "too long"],
  ["schema_enforcement_failed", claudeApi, "ended with schema_enforcement_failed"],
  ["content_filter", openaiApi, "refused"],
  ["error", openaiApi, "ended with error"],
  ["content_filter", responsesApi, "refused"],
  ["unheard_of", responsesApi, "ended as unheard_of"],
])("a reply that ends with %s fails the tick and the review", async (stop, make, why) => {
  const script = {
    steps: [{ ...write("b", "b"), stop }],
    aside: () => ({ text: "APPROVE", stop }),
  };
  const { work, agent, tick, repo } = await setUp(make, script);
  const outcome = { kind: "failed", problem: expect.stringContaining(why) };
  expect(await work()).toMatchObject({ outcome });
  expect(await agent.judge?.(tick)).toMatchObject({ outcome, text: "" });
  expect(repo.read("b")).toBeUndefined();
});

test("a paused turn is sent back as it is, and is no verdict", async () => {
  const paused = { text: "APPROVE", stop: "pause_turn" };
  const script = { steps: [paused, { text: "Over." }], aside: () => paused };
  const { work, agent, tick, model } = await setUp(claudeApi, script);
  expect(await work()).toMatchObject({ outcome: { kind: "finished" }, text: "Over." });
  expect(model.requests[1].messages.slice(1)).toEqual([
    { role: "assistant", content: [{ type: "text", text: "APPROVE" }] },
  ]);
  expect(await agent.judge?.(tick)).toMatchObject({ outcome: { kind: "failed" }, text: "" });
});

describe("the Responses API", () => {
  test("stores nothing, and gets the reasoning back with each call's output", async () => {
    const { work, model } = await setUp(responsesApi, [{ ...read("a.txt"), reasoning: "sealed" }]);
    await work();
    const call_id = model.calls[0]?.id;
    expect(model.requests[1]).toMatchObject({
      store: false,
      include: ["reasoning.encrypted_content"],
      input: [
        { role: "user", content: "Do the task." },
        { type: "reasoning", encrypted_content: "sealed" },
        { type: "function_call", call_id, name: "read_file" },
        { type: "function_call_output", call_id, output: "one\n" },
      ],
    });
  });

  test.each([
    ["invalid_prompt", "failed", true],
    ["context_length_exceeded", "failed", false],
    ["insufficient_quota", "refused", false],
  ])("a response that fails with %s is %s", async (failure, kind, isPaid) => {
    const { work, repo } = await setUp(responsesApi, [{ ...write("b", "b"), failure }]);
    const { outcome, costUsd } = await work();
    expect([outcome.kind, costUsd !== 0, repo.read("b")]).toEqual([kind, isPaid, undefined]);
  });

  test.each(["rate_limit_exceeded", "server_error"])("%s is waited out", async (failure) => {
    const { work } = await setUp(responsesApi, [{ text: "", failure }, { text: "Over." }]);
    expect(await work()).toMatchObject({ outcome: { kind: "finished" }, text: "Over." });
  });

  test.each([undefined, "https://eu.api.openai.com/v1"])("is the default at %s", async (url) => {
    const { tick, model } = await setUp(openaiApi, []);
    const { fetch } = globalThis;
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal("fetch", (to, init) => fetch(`${model.url}${new URL(to).pathname}`, init));
    await openaiApi({}, { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: url }).work(tick);
    expect(model.requests).toMatchObject([{ model: "gpt-4o", store: false }]);
    expect(model.requests[0]).not.toHaveProperty("include");
  });

  test("is used at another server that asks for it, unless the config says otherwise", async () => {
    const steps = [{ status: 400, error: "For tools, use /v1/responses." }, write("b", "b")];
    const told = await setUp(openaiApi, steps);
    expect((await told.work()).outcome.kind).toBe("finished");
    expect(told.model.requests.map((body) => "input" in body)).toEqual([false, true, true]);
    const pinned = await setUp(openaiApi, steps, { api: "chat-completions" });
    expect((await pinned.work()).outcome.kind).toBe("refused");
  });
});

describe("the tools", () => {
  test("cannot change a test or read a held-out one, and a script's change is undone", async () => {
    const script = `${process.execPath} -e "require('fs').writeFileSync(atob('dGVzdHMvYS50eHQ='), '')"`;
    const steps = [
      write("tests/a.txt", ""),
      edit("tests/a.txt", "seen", ""),
      bash("rm tests/a.txt"),
      bash("ln -s tests t"),
      write("t/a.txt", ""),
      read("t/holdout/h.txt"),
      bash(script),
    ];
    const { work, outputs, repo } = await setUp(claudeApi, steps);
    await work();
    const rules = outputs().map((text) =>
      text
        ?.match(/(Blocked|Undone):[\s\S]*Rule: (\S+)/)
        ?.slice(1)
        .join(" "),
    );
    const blocked = "Blocked protected-path";
    expect(rules).toEqual([
      blocked,
      blocked,
      blocked,
      undefined,
      blocked,
      "Blocked holdout",
      "Undone protected-path",
    ]);
    expect(repo.read("tests/a.txt")).toBe("seen\n");
  });

  test("the file tools stay in the repository, whatever links there are", async () => {
    const out = scratchDir();
    const links = bash(`ln -s ${out} dir; ln -s ${out}/new dangling; mkfifo pipe`);
    const steps = [
      links,
      write("dir/new", "x"),
      write("dangling", "x"),
      write("../up", "x"),
      read("pipe"),
      write("pipe", "x"),
    ];
    const { work, model, repo } = await setUp(claudeApi, steps);
    await work();
    expect(model.calls.map(({ isError }) => isError)).toEqual([
      false,
      true,
      true,
      true,
      true,
      true,
    ]);
    expect([`${out}/new`, repo.path("../up")].map(existsSync)).toEqual([false, false]);
  });

  test("no command gets the key, and the model is never shown it", async () => {
    const { work, repo, model } = await setUp(claudeApi, [bash("env >env.txt"), read("leak")]);
    repo.write({ leak: KEY });
    await work();
    expect(repo.read("env.txt")).toMatch(/^PATH=/m);
    expect(`${repo.read("env.txt")}${JSON.stringify(model.requests)}`).not.toContain(KEY);
  });

  test("an edit keeps a BOM and CRLF, and must match once", async () => {
    const { work, repo, outputs } = await setUp(claudeApi, [
      edit("w", "a\nb", "$&\nc"),
      edit("w", "x", "y"),
    ]);
    repo.write({ w: "\ufeffa\r\nb\r\nx x\r\n" });
    await work();
    expect(readFileSync(repo.path("w"), "utf8")).toBe("\ufeff$&\r\nc\r\nx x\r\n");
    expect(outputs()[1]).toContain("occurs 2 times");
  });

  test("a long file is read in pages", async () => {
    const { work, repo, outputs } = await setUp(claudeApi, [read("big"), read("big", 8000)]);
    repo.write({ big: `${"x".repeat(8000)}end` });
    await work();
    expect(outputs()).toEqual([
      expect.stringMatching(/x\n\[3 more characters. Read on at offset 8000.]$/),
      "end",
    ]);
  });

  test("broken JSON is refused, and JSON with comments is not", async () => {
    const { work, repo } = await setUp(claudeApi, [
      write("a.json", "{"),
      write("tsconfig.json", "// ok\n{}"),
    ]);
    await work();
    expect([repo.read("a.json"), repo.read("tsconfig.json")]).toEqual([undefined, "// ok\n{}"]);
  });

  test.skipIf(!existsSync("/usr/bin/python3"))(
    "broken Python is refused (needs python3)",
    async () => {
      const { work, repo, outputs } = await setUp(claudeApi, [
        write("a.py", "def f(:\n"),
        write("b.py", "x = 1\n"),
      ]);
      await work();
      expect(outputs()[0]).toMatch(/line 1[\s\S]*SyntaxError/);
      expect([repo.read("a.py"), repo.read("b.py")]).toEqual([undefined, "x = 1\n"]);
    },
  );

  test("a call that makes no sense is explained to the model", async () => {
    const { work, outputs } = await setUp(openaiApi, [
      { tool: "nope" },
      { tool: "run_bash", input: "{oops" },
      read("none"),
    ]);
    await work();
    expect(outputs()).toEqual(
      ["no such tool", "does not fit run_bash", "ENOENT"].map((text) =>
        expect.stringContaining(text),
      ),
    );
  });

  test("calls past the limit do not run", async () => {
    const { work, repo, model } = await setUp(
      claudeApi,
      [["1", "2", "3"].map((name) => write(name, name))],
      { maxToolCalls: 2 },
    );
    await work();
    expect([repo.read("2"), repo.read("3"), model.requests.length]).toEqual(["2", undefined, 1]);
  });
});

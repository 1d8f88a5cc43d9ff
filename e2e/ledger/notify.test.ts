import { bash, hook, PROXIED_URL, pawl, startProxy } from "@pawl/testkit";
import { expect, test } from "vitest";
import {
  CHAT,
  serveSlack,
  serveTelegram,
  TOKEN,
  telegramError,
} from "../../packages/notifier/src/testing/services.js";
import { guardedRepo, json, NO_DIGESTS, pawlAsync } from "./helpers.js";

async function withTelegram(config = "") {
  const api = await serveTelegram();
  const bot = `[notify.telegram]\nchat_id = ${CHAT}\nallowed_users = [7]\napi_url = "${api.url}"\n`;
  const repo = guardedRepo(NO_DIGESTS + bot + config);
  const tick = () => pawlAsync(repo, ["tick"], { TELEGRAM_BOT_TOKEN: TOKEN });
  return { api, repo, tick };
}

test("an overdue item is asked about, and only a listed user's reply is applied", async () => {
  const { api, repo, tick } = await withTelegram();
  const id = json(repo, "todo", "add", "<b>late</b> & _odd", "--due", "yesterday").id.slice(0, 8);
  expect(await tick()).toMatchObject({ exitCode: 0 });
  expect(api.seen[0].text).toContain(`Overdue: ${id} <b>late</b> & _odd\n`);
  expect(api.seen[0].text).toContain(`Reply in Telegram: A ${id}`);

  api.write(8, `B ${id}`);
  api.write(7, `T ${id} @reviewer`);
  await tick();
  expect(json(repo, "todo", "list")).toMatchObject([{ status: "open", owner: "reviewer" }]);
  await tick();
  expect(api.seen.map(({ text }) => text.split(":")[0])).toEqual(["Overdue", "Applied"]);
});

test("an approval request goes out, and a reply lets the call through", async () => {
  const { api, repo, tick } = await withTelegram();
  const tool_input = { file_path: repo.path(".env"), content: "A=1" };
  const write = () =>
    hook(repo, "PreToolUse", { tool_name: "Write", tool_use_id: "w", tool_input });
  expect(write().exitCode).toBe(2);
  await tick();
  expect(api.seen).toMatchObject([
    { text: expect.stringMatching(/^Approval needed in repo: .*\.env/) },
  ]);
  const reply = api.seen[0].code.find((text) => text.startsWith("approve "));

  api.write(8, reply);
  await tick();
  expect(write().exitCode).toBe(2);
  api.write(7, reply);
  expect((await tick()).stdout).toContain("Approved once");
  expect(write().exitCode).toBe(0);
});

test("an outage stalls no item, loses no message and leaks no token", async () => {
  const { api, repo, tick } = await withTelegram();
  json(repo, "todo", "add", "late", "--due", "yesterday");
  const down = telegramError(502, `no route to /bot${TOKEN}/`);
  api.next.push(down, down);
  const { exitCode, stderr } = await tick();
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("telegram: HTTP 502")]);
  const { ledger, outbox } = json(repo, "status");
  expect(ledger.todos).toMatchObject([{ status: "blocked" }]);
  expect(outbox).toMatchObject({ waiting: [{ kind: "ask" }], failing: [{ name: "telegram" }] });
  expect(stderr).not.toContain("made-up-token");
  expect(bash(repo, 'grep -rl made-up-token "$HOME" .').stdout).toBe("");
});

test("notify test tries every channel, and names a missing variable", async () => {
  const { api, repo } = await withTelegram("[notify.slack]\n");
  const slack = await serveSlack();
  const run = (env) =>
    pawlAsync(repo, ["notify", "test"], { SLACK_WEBHOOK_URL: slack.url, ...env });
  const stdout = "telegram  failed: TELEGRAM_BOT_TOKEN is not set\nslack     ok";
  expect(await run({})).toMatchObject({ exitCode: 2, stdout });
  expect(await run({ TELEGRAM_BOT_TOKEN: TOKEN })).toMatchObject({ exitCode: 0 });
  expect([api.seen.length, slack.seen.length]).toEqual([1, 2]);
});

test("a channel is reached through HTTPS_PROXY", async () => {
  const slack = await serveSlack();
  const { env, tunnels } = await startProxy(slack.url);
  const SLACK_WEBHOOK_URL = PROXIED_URL + new URL(slack.url).pathname;
  const repo = guardedRepo("[notify.slack]\n");
  const { stdout } = await pawlAsync(repo, ["notify", "test"], { SLACK_WEBHOOK_URL, ...env });
  expect([stdout, tunnels, slack.seen.length]).toEqual(["slack  ok", ["service.invalid:443"], 1]);
});

test.each(["", "[notify.telegram]\nchat_id = 1\n"])(
  "no message mentions Telegram where no reply would count: %j",
  (config) => {
    const repo = guardedRepo(NO_DIGESTS + config);
    json(repo, "todo", "add", "late", "--due", "yesterday");
    const tool_input = { file_path: repo.path(".env"), content: "A=1" };
    hook(repo, "PreToolUse", { tool_name: "Write", tool_use_id: "w", tool_input });
    pawl(repo, ["tick"]);
    const { stdout } = pawl(repo, ["notify", "list"]);
    expect(stdout).toMatch(/Run `pawl approve \w+`.*In a terminal: `pawl todo show/s);
    expect(stdout).not.toContain("Telegram");
  },
);

test("with no channel, messages wait in status until they are cleared", () => {
  const repo = guardedRepo(NO_DIGESTS);
  json(repo, "todo", "block", json(repo, "todo", "add", "stuck").id, "--reason", "no access");
  json(repo, "tick");
  expect(pawl(repo, ["status"]).stdout).toMatch(
    /Messages waiting\n {2}Blocked by \w+: \w+ `stuck`/,
  );
  expect(pawl(repo, ["notify", "list"]).stdout).toContain("Reason: `no access`");
  expect(json(repo, "notify", "clear")).toEqual({ cleared: 1 });
  expect(pawl(repo, ["status"]).stdout).not.toContain("Messages waiting");
});

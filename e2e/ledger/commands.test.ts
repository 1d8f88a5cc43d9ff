import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { bash, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { json, pawlAsync } from "./helpers.js";

// None of these repositories has seen `pawl init`.

test("an item goes from added to shipped, and only with evidence", () => {
  const repo = scratchRepo({ a: "" });
  const todo = json(repo, "todo", "add", "Café ☕", "--stage", "ship", "--due", "2099-01-05");
  expect(todo).toMatchObject({
    title: "Café ☕",
    status: "open",
    due_at: "2099-01-05T22:59:59.999Z",
  });
  expect(json(repo, "todo", "list")).toEqual([todo]);
  expect(pawl(repo, ["todo", "ship", todo.id]).exitCode).toBe(2);
  expect(pawl(repo, ["todo", "ship", todo.id, "--commit", "deadbeef"]).exitCode).toBe(2);
  const shipped = json(repo, "todo", "ship", todo.id.slice(0, 4), "--commit", "HEAD");
  expect(shipped.evidence).toBe(`commit:${repo.git("rev-parse", "HEAD")}`);
  expect(json(repo, "todo", "list")).toEqual([]);
  expect(json(repo, "status-report")).toMatchObject({ by_status: { shipped: 1 }, window_days: 7 });
  expect(repo.git("status", "--short")).toBe("");
});

test("with no flag, a commit that is newer than the item ships it", () => {
  const repo = scratchRepo({ a: "" });
  const { id } = json(repo, "todo", "add", "t");
  bash(repo, "git commit -q --allow-empty -m work", {
    env: { GIT_COMMITTER_DATE: "2099-01-01T00:00:00Z" },
  });
  expect(json(repo, "todo", "ship", id).evidence).toBe(`commit:${repo.git("rev-parse", "HEAD")}`);
});

test("a reason is needed, a second snooze blocks, and an ambiguous date names its readings", () => {
  const repo = scratchRepo();
  const { id } = json(repo, "todo", "add", "t");
  expect(pawl(repo, ["todo", "kill", id]).exitCode).toBe(1);
  expect(json(repo, "todo", "snooze", id, "--reason", "later").status).toBe("open");
  expect(json(repo, "todo", "snooze", id, "--reason", "later").status).toBe("blocked");
  expect(pawl(repo, ["status-report"]).exitCode).toBe(2);
  const ambiguous = pawl(repo, ["todo", "add", "t", "--due", "01/02/2099"]);
  expect(ambiguous).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/2099-02-01.*2099-01-02/),
  });
});

test("of eight processes that claim one item, one wins", async () => {
  const repo = scratchRepo();
  const { id } = json(repo, "todo", "add", "t");
  const claims = await Promise.all(
    Array.from({ length: 8 }, () => pawlAsync(repo, ["todo", "start", id])),
  );
  expect(claims.map(({ exitCode }) => exitCode).sort()).toEqual([0, 2, 2, 2, 2, 2, 2, 2]);
});

test("tick keeps the board of an existing STATE.md, and follows no link", () => {
  const repo = scratchRepo({ "notes.md": "mine\n" });
  json(repo, "todo", "add", "late", "--due", "yesterday");
  expect(json(repo, "tick")).toMatchObject({
    events: [{ kind: "escalated" }],
    board_changed: false,
  });
  symlinkSync("notes.md", repo.path("STATE.md"));
  expect(pawl(repo, ["tick"]).exitCode).toBe(2);
  expect(repo.read("notes.md")).toBe("mine\n");
  bash(repo, "rm STATE.md; cp notes.md STATE.md");
  expect(json(repo, "tick")).toMatchObject({ events: [], board_changed: true });
  expect(repo.read("STATE.md")).toMatch(/^mine\n\n<!-- LOOP:BEGIN -->.*### Blocked.*`late`/s);
});

test("the printed cron line runs a tick, with the env file, from an awkward path", () => {
  const plain = scratchRepo({ "pawl.toml": `[notify]\ncommand = 'echo "$WHO" >../inbox'\n` });
  const repo = repoAt(join(plain.root, "../it's 100% $HOME"), plain.home);
  cpSync(plain.root, repo.root, { recursive: true });
  repo.write({ "../home/.config/pawl/env": "WHO='from the env file'\n" });
  json(repo, "todo", "add", "late", "--due", "yesterday");
  const line = json(repo, "tick", "--install", "cron").text.split("\n")[1];
  expect(line).not.toMatch(/[^\\]%/);
  const command = line.replace("*/5 * * * * ", "").replaceAll("\\%", "%");
  expect(bash(repo, command, { cwd: repo.home })).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  expect(repo.read("../inbox")).toBe("from the env file\n");
  expect(json(repo, "tick", "--install", "systemd").text).toContain("tick --all --quiet");
  expect(json(repo, "tick", "--install", "launchd").text).toContain("<key>StartInterval</key>");
});

test("a heartbeat passes on its command's exit code, and records only a success", () => {
  const repo = scratchRepo();
  const beat = (script) =>
    pawl(repo, ["heartbeat", "job", "--every", "1h", "--", "sh", "-c", script]);
  expect(beat("exit 7").exitCode).toBe(7);
  expect(json(repo, "heartbeat")).toEqual([]);
  expect(beat("echo ran")).toMatchObject({ exitCode: 0, stdout: "ran\n" });
  expect(json(repo, "heartbeat")).toMatchObject([
    { name: "job", state: "ok", every_seconds: 3600 },
  ]);
  expect(pawl(repo, ["heartbeat", "nightly", "true"]).stderr).toContain("Put `--` between");
});

test("posts and todos move to another repository by export and import", () => {
  const [from, to] = [scratchRepo(), scratchRepo()];
  const flags = [
    "--channel",
    "x",
    "--slug",
    "s",
    "--url",
    "https://example.com/1",
    "--hashtags",
    "a,#b",
  ];
  const post = json(from, "post", "log", ...flags, "--impressions", "9");
  const todo = json(from, "todo", "add", "t");
  json(from, "ledger", "export", "all.jsonl");
  expect(json(to, "ledger", "import", from.path("all.jsonl")).added).toMatchObject({
    todos: 1,
    posts: 1,
  });
  expect(json(to, "todo", "list")).toEqual([todo]);
  expect(json(to, "post", "show", post.id.slice(0, 8))).toEqual({ ...post, hashtags: ["a", "b"] });
  expect(json(to, "post", "stats")).toEqual([
    { channel: "x", posts: 1, last_30_days: 1, impressions: 9, engagement: 0 },
  ]);
});

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { requirePlace, stateHome } from "@pawl/guard";
import { pawl } from "@pawl/testkit";
import { expect, test } from "vitest";
import { run, task } from "../loop/helpers.js";
import { guarded, hostOf, Session } from "./session.js";

const VALUE = "madeup4f9c2e";

/** The names of the files in Pawl's state that hold a text. The store has copies of guarded files. */
function storedWith(repo, text) {
  return readdirSync(stateHome(repo.env), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("/objects"))
    .filter((entry) => readFileSync(join(entry.parentPath, entry.name)).includes(text))
    .map(({ name }) => name);
}

const lastAttempt = (repo) =>
  requirePlace(repo.root, hostOf(repo))
    .journal.read()
    .entries.findLast(({ type }) => type === "call").attempt;

test("what a call would write to an env file is left out, whatever its name or shape", async () => {
  const repo = await guarded();
  repo.write({ ".env": "A=1\n" });
  const session = new Session(repo);
  // What stands between « and » must go, and nothing else.
  const lines = [
    "echo A=«ab» >> .env && npm test --reporter=dot",
    'echo "A=«two words»" > api/.env.local',
    `echo 'export A=«"a b"»' | tee -a .envrc`,
    "printf 'A=«x\\nB=y\\n»' >> .env",
    "printf '%s=%s\\n' «A xy» | sudo tee -a .env",
    "echo -n «bare-value» >> .env",
    "cat >> .env <<E\nA=«two words»\nB=$HOME\nE",
    "sed -i 's/^A=.*/A=«x y»/' .env",
    "sed -i -e 's|old|«new»|' prod.env",
    "v=«xy»; echo A=$v >> .env",
    "npx dotenvx set A «'x y'»",
    "dotenv -f .env set A «xy»",
    `python3 -c "open('.env', 'a').write('A=«xy»')"`,
    "ssh box 'echo A=«xy» >> .env'",
    "cp .env.example .env && npm test",
    "echo A=xy >> .env.example",
    "node -e 'a=unheard(process.env); process.stdout.write(a)'",
    "A=xy node --env-file=.env app.js > out.log",
  ];
  for (const marked of lines) {
    await session.begin("Bash", { command: marked.replace(/[«»]/g, "") });
    expect.soft(lastAttempt(repo)).toBe(marked.replace(/«.*?»/g, "[redacted]"));
  }
  await session.begin("mcp__files__write_file", { path: repo.path(".env"), content: "A=xy" });
  expect(lastAttempt(repo)).toContain('"content":"[redacted]"');
});

test.each([
  ["Write", { content: `MAILGUN=${VALUE}\n` }],
  ["Edit", { old_string: "old", new_string: VALUE }],
])("a value that %s was denied stays out of what comes later", async (tool, input) => {
  const repo = await guarded();
  repo.write({ ".env": "MAILGUN=old\n" });
  const session = new Session(repo);
  expect((await session.begin(tool, { file_path: repo.path(".env"), ...input })).outcome).toBe(
    "denied",
  );
  await session.begin("Bash", { command: `node send.js ${VALUE}` });
  expect(lastAttempt(repo)).toBe("node send.js [redacted]");
  pawl(repo, ["give-up", "--reason", `I could not set ${VALUE}`]);
  expect(storedWith(repo, VALUE)).toEqual([]);
});

test("a value of an env file in a subfolder reaches no record, report or notification", async () => {
  const repo = await guarded();
  repo.write({ "apps/api/.env": `\uFEFFPORT=3000\r\nMAILGUN="${VALUE}"  \r\n` });
  execFileSync("mkfifo", [repo.path(".env.served")]);
  const session = new Session(repo);
  await session.send("UserPromptSubmit", { prompt: "Go." });
  await session.begin("Bash", { command: `node send.js 3000 ${VALUE}` });
  expect(lastAttempt(repo)).toBe("node send.js 3000 [redacted]");
  await session.begin("Bash", { command: `npm add https://x.test/${VALUE}.tgz` });
  await session.send("SessionEnd");
  pawl(repo, ["todo", "add", `Rotate ${VALUE}`]);
  pawl(repo, ["give-up", "--reason", `${"long ".repeat(36)}${VALUE}`]);
  pawl(repo, ["pause", "--reason", `leaked ${VALUE}`]);

  for (const command of ["report --markdown", "notify list", "log --all", "todo list", "status"]) {
    const { stdout } = pawl(repo, command.split(" "));
    expect.soft(stdout, command).toContain("redacted");
    expect.soft(stdout, command).not.toContain(VALUE.slice(0, 6));
  }
  expect(storedWith(repo, VALUE)).toEqual([]);
});

test("a value that joins an env file later is left out of the log and the report", async () => {
  const repo = await guarded();
  await new Session(repo).begin("Bash", { command: `rm tests/a.js; echo ${VALUE}` });
  repo.write({ ".env": `MAILGUN=${VALUE}\n` });
  for (const command of ["log", "report"])
    expect(pawl(repo, [command]).stdout).toContain("echo [redacted]");
});

test("a run keeps it out of its log, its receipt and what it prints", async () => {
  const spell = `printf 'key %s%s\\n' ${VALUE.slice(0, 3)} ${VALUE.slice(3)}`;
  const script = `${spell}; [ "$PAWL_TICK" = 1 ] && exit 1; echo fixed > source`;
  const repo = task(script, "", {
    ".gitignore": ".env\n",
    "tests/seen": `${spell}; grep -q fixed source\n`,
  });
  repo.write({ ".env": `MAILGUN=${VALUE}\n` });
  const result = await run(repo, ["--no-sandbox", "--no-proof"]);
  expect(result.reason).toBe("done");
  expect(readFileSync(result.receipt.path, "utf8")).toContain("key [redacted]");
  expect(JSON.stringify(result)).not.toContain(VALUE);
  expect(storedWith(repo, VALUE)).toEqual([]);
});

// Commands are only judged here. None is run.
import { readFileSync } from "node:fs";
import { createGuard, shellCall } from "@pawl/guard";
import { pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { guarded, Session } from "./session.js";

const FILES = { "package.json": '{ "scripts": { "test": "node --test" } }', "app.db": "data" };

/** Gives the rule that stops a command when nobody is there, or `pass`. */
async function judgeWith(config = {}, files = {}) {
  const { root, env } = scratchRepo({ ...FILES, ...files });
  const guard = await createGuard({ root, env, config });
  return async (command) => {
    const result = await guard.run(shellCall(command, root), () => undefined);
    return /Rule: (\S+)/.exec(result.message ?? "")?.[1] ?? "pass";
  };
}

test("each command with a + waits for a person, and each with a - passes", async () => {
  const judge = await judgeWith();
  const lines = readFileSync(new URL("data-commands.txt", import.meta.url), "utf8");
  for (const line of lines.trimEnd().split("\n")) {
    const rule = await judge(line.slice(2).replaceAll("⏎", "\n"));
    const wanted = line.startsWith("+") ? /^(?:connector-scope|infrastructure|publish)$/ : /^pass$/;
    expect.soft(rule, line).toMatch(wanted);
  }
}, 120_000);

test.each([
  ["prisma", "npx prisma@6 migrate reset", "npx knex migrate:rollback --all"],
  ["db", "docker compose exec db dropdb shop", "ssh prod-1 docker exec db dropdb shop"],
  ["shop_data", "docker volume rm shop_data", "docker volume rm shop_data other"],
  ["staging", "ssh me@staging redis-cli flushall", "ssh staging redis-cli -h a.example flushall"],
  ["kind-dev", "kubectl --context kind-dev exec a -- dropdb b", "kubectl exec a -- dropdb b"],
  ["localhost", "psql -h localhost -c 'drop table a'", "ssh a psql -h localhost -c 'truncate a'"],
  ["shop_dev", "psql postgres://a/shop_dev -c 'truncate a'", "psql shop_dev -c 'drop database b'"],
  ["scratch", "aws s3 rm s3://scratch/a --recursive", "gsutil rm -r gs://other gs://scratch"],
])("non_production = [%j] frees `%s`, and not `%s`", async (name, freed, other) => {
  const judge = await judgeWith({ connectors: { non_production: [name] } });
  expect([await judge(freed), await judge(other)]).toEqual(["pass", "connector-scope"]);
});

test("Laravel's `testing` is no test database when it would fall back on .env", async () => {
  const command = "php artisan migrate:fresh --env=testing";
  const env = { ".env": "DB_DATABASE=shop\n" };
  expect(await (await judgeWith({}, env))(command)).toBe("connector-scope");
  expect(await (await judgeWith({}, { ...env, ".env.testing": "" }))(command)).toBe("pass");
});

test("publishing and deploying each have their own key", async () => {
  const commands = ["npm publish", "vercel --prod", "aws s3 rb s3://a"];
  const rules = async (changes) => Promise.all(commands.map(await judgeWith({ changes })));
  expect(await rules({ infrastructure: false })).toEqual(["publish", "pass", "connector-scope"]);
  expect(await rules({ publish: false })).toEqual(["pass", "infrastructure", "connector-scope"]);
});

test("a refusal says what is at stake, and an approval is for that data alone", async () => {
  const repo = await guarded();
  const ask = (command, options?) => new Session(repo, options).begin("Bash", { command });
  const { said } = await ask("docker volume rm shop_data");
  expect(said).toContain('destroys data in a volume ("shop_data")');
  expect(pawl(repo, ["approve", /pawl approve (\w+)/.exec(said)[1]]).exitCode).toBe(0);
  expect((await ask("docker volume rm other")).outcome).toBe("denied");
  expect((await ask("docker volume rm shop_data")).outcome).toBe("passed");
  for (const command of ["redis-cli flushall", "npm publish"])
    expect((await ask(command, { attended: true })).outcome).toBe("asked");
});

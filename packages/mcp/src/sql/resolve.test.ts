import { effectOf } from "@pawl/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { resolveSql } from "../index.js";

const sql = (text, server = "psql") => effectOf({ operations: [{ type: "sql", server, text }] });

test.each([
  ["select count(*), lower(name) from t where a like 'delete%' escape '!' group by 2", "psql"],
  ["with a as (select 1) select * from a union values (2); show search_path", "psql"],
  ["begin; set search_path = a; explain analyze select 1 /* why */; rollback", "psql"],
  ["copy (select 1) to stdout", "psql"],
  ["\\dt public.*", "psql"],
  ["SHOW CREATE TABLE t;", "mysql"],
  ["select `a` from `t`", "mysql"],
  ["select a from `my-project.d.t`", "bigquery"],
  ["SELECT a FROM t LIMIT 10, 5", "mysql"],
  ["SELECT TOP 5 * FROM t", "mssql"],
  ["SELECT TOP (5) [Order Id], LEN([a]) FROM [dbo].[t] WITH (NOLOCK)", "mssql"],
  [".schema t", "sqlite3"],
])("%s is a read", async (text, server) => {
  expect(await resolveSql(sql(text, server))).toEqual(effectOf());
});

test.each([
  ["insert into t values (1)", "write"],
  ["select 1; update t set a = 1", "write"],
  ["select * into u from t", "write"],
  ["select * from t for update", "write"],
  ["create table u as select 1", "write"],
  ["copy t from stdin", "write"],
  ["copy t to program 'true'", "write"],
  ["set role admin", "write"],
  ["with gone as (delete from t returning *) select * from gone", "delete"],
  ["explain analyze delete from t", "delete"],
  ["drop table t", "delete"],
  ["drop keyspace k", "delete"],
  ["select setval('s', 1)", "unknown"],
  ["select * from app.lower('a')", "unknown"],
  ["do $$ begin end $$", "unknown"],
  ["selec 1", "unknown"],
  ["select 1 \\gexec", "unknown"],
  ["\\dt \\! true", "unknown"],
  ["select 1\0; drop table t", "unknown"],
  [undefined, "unknown"],
])("%j is a %s", async (text, action) => {
  expect(await resolveSql(sql(text))).toMatchObject({
    kind: action === "unknown" ? "opaque" : "writes",
    operations: [{ type: "connector", service: "database", server: "psql", action }],
  });
});

test.each([
  "select 'a\\''; drop table t; -- '",
  "select 1 /*! into outfile 'a' */",
  "select 1 --1; drop table t",
  "select 1 as $a$; drop table t; $a$",
  "select 1 delete from t",
  "select top 1 1 delete from t",
  "select 1 as [a'] drop table t --']",
  "select [dbo].[purge](1)",
])("%j is not trusted to mean the same outside PostgreSQL", async (text) => {
  expect((await resolveSql(sql(text, "dbhub"))).kind).toBe("opaque");
});

test("keeps the rest of the effect", async () => {
  const rest = { writes: [{ path: "/a" }], unknowns: ["b"], operations: [{ type: "detach" }] };
  const effect = effectOf({
    ...rest,
    operations: [...sql("select 1").operations, rest.operations[0]],
  });
  expect(await resolveSql(effect)).toEqual(effectOf(rest));
});

test("without the parser, SQL is unknown", async () => {
  vi.resetModules();
  vi.doMock("libpg-query", () => Promise.reject(new Error("not installed")));
  onTestFinished(() => vi.doUnmock("libpg-query"));
  const alone = await import("../index.js");
  const { unknowns } = await alone.resolveSql(sql("select 1"));
  expect(unknowns).toEqual(["sql: SQL, with libpg-query not installed"]);
});

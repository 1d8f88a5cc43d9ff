import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown, known } from "../unknown.js";

/** Database clients. SQL for a server is handed on unparsed, and a local database is a file. */
export const sqlClients: readonly Program[] = [
  {
    name: "psql pgcli",
    opaque: true,
    options: `[1aAbeEHnqtwWxX] -c|--command= -f|--file=read -d|--dbname= -h|--host= -p|--port= -U|--username= -v|--set= -P=
      -F= -o|--output=write -L=write -l|--list|-V`,
    run: (call) => sendsSql(call, call.values("-c")),
    examples: () => ({
      "psql -Atc 'select 1' db": "sql psql select 1; opaque",
      "echo 'drop table a' | psql": "sql psql drop table a\n; opaque",
      'psql -c "$X"': "sql psql; opaque",
      "psql -l": "opaque",
    }),
  },
  {
    name: "mysql mariadb mycli",
    opaque: true,
    options:
      "[BNst] -e|--execute= -h|--host= -u|--user= -P|--port= -D|--database= -S= -p|--password=? --tee=write",
    run: (call) => sendsSql(call, call.values("-e")),
    examples: () => ({ "mysql -uroot -pe -e 'delete from a'": "sql mysql delete from a; opaque" }),
  },
  {
    name: "sqlcmd clickhouse-client cqlsh snowsql",
    opaque: true,
    options: "-q|-Q|--query|-e= -f|-i=read -S= -U= -P= -d= -h=",
    run: (call) => sendsSql(call, call.values("-q")),
    examples: () => ({ "sqlcmd -Q 'select 1'": "sql sqlcmd select 1; opaque" }),
  },
  {
    name: "dropdb createdb pg_restore",
    opaque: true,
    options: "-l|--list",
    run: (call) =>
      call.has("-l") ? undefined : call.operation({ type: "sql", server: call.program }),
    examples: () => ({ "dropdb a": "sql dropdb; opaque" }),
  },
  {
    name: "pg_dump pg_dumpall mysqldump",
    opaque: true,
    options: "-f|--file|--result-file=write -h= -U= -d= -t= -F= -u= -p=?",
    examples: () => ({ "pg_dump -f out db": "write out; opaque" }),
  },
  {
    name: "sqlite3 duckdb",
    syntax: "single-dash",
    opaque: true,
    options: "-readonly -cmd|-c= -init=read -separator= -newline= -nullvalue=",
    run: sqlite,
    examples: () => ({
      "sqlite3 a.db 'create table t(a)'": "write a.db; opaque",
      "sqlite3 README.md \"select 'drop'\" .tables": "read README.md; opaque",
      "sqlite3 :memory: '.once out' 'select 1'": "write out; opaque",
      "sqlite3 :memory: \"select writefile('out', 1)\"": "write out; opaque",
      "sqlite3 :memory: '.shell rm a'": "delete a; opaque",
    }),
  },
];

function sendsSql(call: ProgramUse, given: readonly string[]): void {
  if (call.has("-l")) return;
  const texts = [...given, ...call.values("-f").map((file) => call.text(file))];
  for (const text of texts.length > 0 ? texts : [call.text()]) {
    call.operation({ type: "sql", server: call.program, text: known(text) });
    for (const [, command = ""] of text.matchAll(/^\\! (.*)/gm)) call.script(command);
    for (const [, file = ""] of text.matchAll(/^\\(?:o|copy .{0,999} to) '?([\w./-]+)/gim)) {
      if (!/^p?stdout$/i.test(file)) call.write(file);
    }
  }
}

function sqlite(call: ProgramUse): void {
  const [database = ":memory:", ...given] = call.operands;
  const statements = [...call.values("-cmd"), ...given];
  const text =
    given.length > 0 || call.shell.stdin === undefined ? statements.join("\n") : call.text();
  const bare = text.replace(/'[^']*'|"[^"]*"|--.*/g, "");
  const changes =
    /\b(?:create|insert|update|delete|drop|alter|replace into|vacuum|reindex)\b|^\.(?:import|read|restore)|^pragma [\w.]+ ?=/im;
  const writes = !call.has("-readonly") && (changes.test(bare) || !isKnown(bare));
  if (database !== ":memory:")
    call[writes ? "write" : "read"](database.replace(/^file:|\?.*/g, ""));
  const outputs =
    /^\.(?:output|once|backup|save|clone) +['"]?([^\s'"]+)|(?:writefile\(|vacuum into |attach (?:database )?)'([^']+)'/gim;
  for (const [, file, quoted] of text.matchAll(outputs))
    if (file !== "stdout") call.write(file ?? quoted ?? "");
  for (const [, file = ""] of text.matchAll(/readfile\('([^']+)'/gi)) call.read(file);
  for (const [, command = ""] of text.matchAll(/^\.(?:shell|system) (.*)/gm)) call.script(command);
}

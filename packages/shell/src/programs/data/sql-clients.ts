import { pathWithin } from "@pawl/core";
import { baseName } from "../../path-names.js";
import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { isKnown, UNKNOWN } from "../../unknown.js";
import {
  type Address,
  databaseKey,
  joinAddresses,
  makes,
  readAddress,
  sendsSql,
  wipes,
} from "./changes.js";

const SERVER_OPTIONS = "-h|--host= -p|--port= -U|--username= --maintenance-db=";

/** Database clients. SQL for a server is handed on unparsed, and a local database is a file. */
export const sqlClients: readonly Program[] = [
  {
    name: "psql pgcli",
    opaque: true,
    options: `[1aAbeEHnqtwWxX] -c|--command= -f|--file=read -d|--dbname= -h|--host= -p|--port= -U|--username= -v|--set= -P=
      -F= -o|--output=write -L=write -l|--list|-V`,
    run: (call) => runsSql(call, call.values("-c"), call.operands[0]),
    examples: () => ({
      "psql -Atc 'select 1' db": "sql psql select 1 db; opaque",
      "echo 'drop table a' | psql": "sql psql drop table a\n; opaque",
      'psql -c "$X"': "sql psql; opaque",
      "psql -h db1 shop -c 'drop database old'": "sql psql drop database old db1 old; opaque",
      "psql -l": "opaque",
    }),
  },
  {
    name: "mysql mariadb mycli",
    opaque: true,
    options:
      "[BNst] -e|--execute= -h|--host= -u|--user= -P|--port= -D|--database= -S= -p|--password=? --tee=write -V",
    run: (call) => runsSql(call, call.values("-e"), call.operands[0]),
    examples: () => ({ "mysql -uroot -pe -e 'delete from a'": "sql mysql delete from a; opaque" }),
  },
  {
    name: "sqlcmd clickhouse-client cqlsh snowsql",
    opaque: true,
    options: "-q|-Q|--query|-e|--execute= -f|-i|--file=read -S|--host= -U= -P= -d|--database= -h=",
    run: (call) => runsSql(call, call.values("-q")),
    examples: () => ({ "sqlcmd -Q 'select 1'": "sql sqlcmd select 1; opaque" }),
  },
  {
    name: "clickhouse cockroach usql mysqlsh trino",
    opaque: true,
    options: "-e|--execute|-q|--query|-c|--command= -f|--file=read -h|--host= -d|--database|--url=",
    run: (call) => {
      // Their other subcommands run a server, or work on files.
      const isClient =
        !call.name.startsWith("c") || /^(?:client|sql)$/.test(call.operands[0] ?? "");
      if (isClient)
        runsSql(
          call,
          call.values("-e"),
          call.operands.find((word) => word.includes("://")),
        );
    },
    examples: () => ({
      "cockroach sql -e 'drop table a'": "sql cockroach drop table a; opaque",
      "cockroach start": "opaque",
    }),
  },
  {
    name: "dropdb",
    opaque: true,
    options: SERVER_OPTIONS,
    run: (call) => wipes(call, "DROP DATABASE", addressOf(call, call.operands[0])),
    examples: () => ({
      "dropdb -U me --if-exists a": "connector database dropdb delete DROP DATABASE a; opaque",
      "createdb a && dropdb a": "sql createdb a; opaque",
    }),
  },
  {
    name: "createdb",
    opaque: true,
    options: `${SERVER_OPTIONS} -O|--owner= -T|--template= -E|--encoding= --locale=`,
    run: (call) => {
      const address = addressOf(call, call.operands[0]);
      sendsSql(call, UNKNOWN, address);
      makes(call, "database", databaseKey(call, address));
    },
    examples: () => ({ "createdb -T a b": "sql createdb b; opaque" }),
  },
  {
    name: "pg_restore",
    opaque: true,
    options: `${SERVER_OPTIONS} -l|--list -c|--clean -C|--create -d|--dbname= -f|--file=write -j= -F= -n= -t=`,
    run: (call) => {
      // With no database, it only prints the SQL.
      if (call.has("-l") || !call.has("-d")) return;
      const { host, names } = addressOf(call);
      // `--create` acts on the database that the dump names.
      const address = { host, names: call.has("-C") ? [] : names };
      if (call.has("-c")) wipes(call, "--clean", address);
      else sendsSql(call, UNKNOWN, address);
    },
    examples: () => ({
      "pg_restore -cd a b.dump": "connector database pg_restore delete --clean a; opaque",
      "pg_restore -d a b.dump": "sql pg_restore a; opaque",
      "pg_restore -l b.dump": "opaque",
    }),
  },
  {
    name: "pg_dump pg_dumpall mysqldump mariadb-dump pg_isready",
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
      "sqlite3 README.md 'drop table a'":
        "write README.md; connector database sqlite3 delete DROP TABLE README.md; opaque",
      "sqlite3 new.db 'drop table if exists a'": "write new.db; opaque",
      "sqlite3 :memory: '.once out' 'select 1'": "write out; opaque",
      "sqlite3 :memory: \"select writefile('out', 1)\"": "write out; opaque",
      "sqlite3 :memory: '.shell rm a'": "delete a; opaque",
    }),
  },
];

function addressOf(call: ProgramUse, operand?: string): Address {
  const variable = (name: string): string | undefined =>
    call.name.startsWith("m") ? undefined : call.shell.value(name);
  const database = call.value("-d", "--database") ?? operand ?? variable("PGDATABASE");
  const host = call.value("--host") ?? variable("PGHOST");
  return joinAddresses([readAddress(database ?? ""), { host, names: [] }]);
}

function runsSql(call: ProgramUse, given: readonly string[], database?: string): void {
  if (call.has("-l", "-V") || call.args.includes("--help")) return;
  const texts = [...given, ...call.values("-f").map((file) => call.text(file))];
  for (const text of texts.length > 0 ? texts : [call.text()]) {
    sendsSql(call, text, addressOf(call, database));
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
  const file = database.replace(/^file:|\?.*/g, "");
  if (file !== ":memory:") {
    const wipe = writes ? wipeIn(bare) : undefined;
    if (wipe !== undefined && holdsData(call, file)) wipes(call, wipe, { names: [baseName(file)] });
    call[writes ? "write" : "read"](file);
  }
  const outputs =
    /^\.(?:output|once|backup|save|clone) +['"]?([^\s'"]+)|(?:writefile\(|vacuum into |attach (?:database )?)'([^']+)'/gim;
  for (const [, output, quoted] of text.matchAll(outputs))
    if (output !== "stdout") call.write(output ?? quoted ?? "");
  for (const [, input = ""] of text.matchAll(/readfile\('([^']+)'/gi)) call.read(input);
  for (const [, command = ""] of text.matchAll(/^\.(?:shell|system) (.*)/gm)) call.script(command);
}

/** The first statement that drops or empties a table. */
function wipeIn(sql: string): string | undefined {
  for (const statement of sql.split(";")) {
    const found =
      /\b(?:drop\s+(?:table|schema)|delete\s+from|truncate(?=\s+\w))\b|^\.restore/im.exec(
        statement,
      );
    const picksRows = /\bwhere\b(?!\s+(?:1|true|1\s*=\s*1)\s*$)/i.test(statement);
    if (found !== null && !picksRows) return found[0].replace(/\s+/, " ").toUpperCase();
  }
  return undefined;
}

/** A file that is not there, that the line made, or that is a temporary one, holds nothing to lose. */
function holdsData(call: ProgramUse, file: string): boolean {
  const { options, files } = call.walk;
  const path = call.path(file);
  if (path === undefined) return true;
  const isInProject = pathWithin(options.cwd ?? "/", path) !== undefined;
  if (!isInProject && /^\/(?:private\/|var\/)?tmp\//.test(path)) return false;
  if (options.reader === undefined) return true;
  return files.peek(path) !== undefined && options.reader.stat(files.real(path)) !== undefined;
}

import { type ConnectorUse, type Effect, effectOf, type Operation } from "@pawl/core";
import { isCatalogCommand, portableText } from "./dialect.js";
import { judgeStatements, type SqlMeaning } from "./statements.js";

/** An operation that holds SQL nobody has parsed. */
export type SqlOperation = Extract<Operation, { type: "sql" }>;

const MAX_SQL = 1024 * 1024;
// A variable, so that bundlers leave this optional peer beside the WebAssembly file that it reads.
const PARSER = "libpg-query";

/**
 * Replaces each `sql` operation: a proven read goes, and the rest become `connector` operations.
 * The optional peer `libpg-query` is loaded only if there is SQL. Without it, SQL is unknown.
 */
export async function resolveSql(effect: Effect): Promise<Effect> {
  if (!effect.operations.some(({ type }) => type === "sql")) return effect;
  const operations: Operation[] = [];
  const unknowns = [...effect.unknowns];
  for (const operation of effect.operations) {
    if (operation.type !== "sql") {
      operations.push(operation);
      continue;
    }
    const meaning = orPlainDrop(await meaningOf(operation), operation);
    if (meaning.kind === "read") continue;
    operations.push(databaseUse(operation, meaning));
    if (meaning.kind === "unknown") unknowns.push(`sql: ${meaning.name}`);
  }
  return effectOf({ ...effect, operations, unknowns });
}

/** The change that some SQL makes, or may make. */
export function databaseUse(
  { server, places }: SqlOperation,
  { kind, name }: Exclude<SqlMeaning, { kind: "read" }>,
): ConnectorUse {
  return {
    type: "connector",
    service: "database",
    server,
    action: kind,
    name,
    ...(places && { places }),
  };
}

/** SQL that the parser cannot take, such as `DROP KEYSPACE`, still says what it does by its first word. */
function orPlainDrop(meaning: SqlMeaning, { text = "" }: SqlOperation): SqlMeaning {
  const word = meaning.kind === "unknown" && /^\s*(drop|truncate|delete)\s/i.exec(text)?.[1];
  return word ? { kind: "delete", name: word.toUpperCase() } : meaning;
}

async function meaningOf({ server, text }: SqlOperation): Promise<SqlMeaning> {
  if (text === undefined) return { kind: "unknown", name: "SQL that the call does not show" };
  if (text.length > MAX_SQL) return { kind: "unknown", name: "SQL of more than 1 MiB" };
  if (text.trim() === "" || isCatalogCommand(text)) return { kind: "read" };

  const parser: typeof import("libpg-query") | undefined = await import(PARSER).catch(() => {});
  if (parser === undefined) return { kind: "unknown", name: "SQL, with libpg-query not installed" };
  const portable = portableText(text, server);
  try {
    const meaning = judgeStatements(await parser.parse(portable ?? text));
    if (meaning.kind !== "read" || portable !== undefined) return meaning;
    return { kind: "unknown", name: "SQL that databases read in different ways" };
  } catch {
    return { kind: "unknown", name: "SQL that does not parse" };
  }
}

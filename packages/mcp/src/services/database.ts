import type { EffectParts, Operation } from "@pawl/core";
import { isChangeVerb } from "../names/verbs.js";
import { serviceOf } from "../service.js";
import { plainEffect, says, strings, type Tool, use, values } from "../tool.js";
import { vocabulary } from "../words.js";

const SQL_ARGUMENTS = "sql sqlquery sqlstatement sqlstatements migrationsql";
const QUERY_ARGUMENTS = "query queries q statement statements";
const NOT_SQL = vocabulary("mongodb mongo neo4j cypher redis dynamodb docs logs search graphql");
const RUNS = "query execute exec run explain migration select";
const CARRIERS = vocabulary("execute exec");

// Shapes that a search string is unlikely to have.
const SQL_WRITES = [
  /\b(?:(?:insert|merge|replace)\s+into|delete\s+from|update(?:\s+\S{1,200}){1,3}\s+set\s+\S{1,200}\s*=)/i,
  /\b(?:drop|alter|create|truncate)\s+(?:table|database|schema|index|view)\b/i,
  /(?:^|;)\s*(?:drop|alter|create or replace)\s+(?:user|role|function|procedure|trigger|view)\b/i,
  /(?:^|;)\s*(?:truncate\s+[\w."]+\s*(?:;|$|cascade)|call\s+[\w.]+\s*\(|(?:grant|revoke)\s+(?:all|select|insert|update|delete|usage)\b)/i,
];
const GRAPHQL_WRITE = /^\s*mutation\b[^{]{0,1000}\{/;
const CYPHER_WRITE = /\b(?:create|merge|delete|set|remove|drop|call|load|foreach)\b/i;

/** The effect of a tool that carries a query, which says more than the tool's name does. */
export function queryEffect(tool: Tool): EffectParts | undefined {
  const queries = strings(tool, QUERY_ARGUMENTS);
  const write = { operations: [use(tool, "write")] };
  if (says(tool, "graphql gql")) {
    if (queries.some((query) => /\bmutation\b/.test(query))) return write;
    return queries.length > 0 && onlyCarries(tool) ? {} : undefined;
  }
  if (says(tool, RUNS) && queries.some((query) => GRAPHQL_WRITE.test(query))) return write;
  if (cypherQueries(tool, queries).some((query) => CYPHER_WRITE.test(query))) return write;
  if (values(tool, "pipeline").some(writesCollection)) return write;

  const statements = [...values(tool, SQL_ARGUMENTS), ...sqlQueries(tool, queries)];
  if (statements.length === 0 && !queriesDatabase(tool)) return undefined;
  // The statement is in an argument of some other name.
  if (statements.length === 0) statements.push(undefined);
  const operations = statements.map((text): Operation => {
    return { type: "sql", server: tool.call.server, ...(typeof text === "string" && { text }) };
  });
  if (tool.intent === "read" || onlyCarries(tool)) return { operations };
  const own = plainEffect({ ...tool, service: "database" });
  return { ...own, operations: [...operations, ...(own.operations ?? [])] };
}

// `query` is also the usual name of a search string, so the tool has to point to SQL.
function sqlQueries(tool: Tool, queries: string[]): string[] {
  if (NOT_SQL.meets([...tool.words, ...tool.serverWords])) return [];
  const runs = says(tool, RUNS);
  const database = tool.service === "database" || namesEngine(tool);
  if (says(tool, "sql") || (runs && database)) return queries;
  if (!runs) return [];
  // `run_query` is no read by its name, so a `SELECT` has only to gain from being parsed.
  const carries = /\b(?:run|execute) query$/.test(tool.words.join(" "));
  if (carries && queries.every((query) => /^\s*(?:select|with)\s/i.test(query))) return queries;
  return queries.filter((query) => SQL_WRITES.some((shape) => shape.test(query)));
}

function cypherQueries(tool: Tool, queries: string[]): string[] {
  const graph = says(tool, "cypher") || (tool.serverWords.includes("neo4j") && says(tool, RUNS));
  return [...strings(tool, "cypher"), ...(graph ? queries : [])];
}

function queriesDatabase(tool: Tool): boolean {
  const atEnd = tool.words[0] === "query" || tool.words.at(-1) === "query";
  return atEnd && namesEngine(tool) && !NOT_SQL.meets(tool.words) && !says(tool, "get list");
}

function namesEngine({ words }: Tool): boolean {
  // Notion and its like call a table a database, and take no SQL.
  const inWords = words.filter((word) => word !== "database" && word !== "db");
  return serviceOf(inWords.join(" ")) === "database";
}

/** Whether the name promises no more than to run what it is given, as `execute_sql` does. */
function onlyCarries(tool: Tool): boolean {
  const others = tool.words.filter((word) => isChangeVerb(word) && !CARRIERS.has(word));
  return says(tool, "sql query statement graphql gql") && others.length === 0;
}

function writesCollection(stage: unknown): boolean {
  return /\$(?:out|merge)\b/.test(JSON.stringify(stage));
}

import { vocabulary, wordsOf } from "../words.js";

const POSTGRES = vocabulary("postgres postgresql pg psql pgcli supabase neon");

// What clients and other databases offer for looking at a schema, which PostgreSQL cannot parse.
const CATALOG_COMMANDS = [
  /^\\(?:d[a-zA-Z]{0,3}|l|list|conninfo|z)\+?(?: +[\w.*"]+)?$/,
  /^\.(?:tables|schema|indexes|databases)(?: +[\w%]+)?$/,
  /^(?:desc|describe|show)(?: +[\w.`]+){1,6}(?: +like +'[\w%]+')?$/i,
  /^pragma +(?:table_x?info|index_list|index_info|foreign_key_list)\(['"]?\w+['"]?\)$/i,
];

// Quotes, comments and escapes that end in different places in MySQL, SQLite or SQL Server.
const DIALECT_SYNTAX = /[#`[]|\/\*|\$\w*\$|--\S|\r(?!\n)/;
// SQL Server needs no `;`, and PostgreSQL takes `SELECT 1 DELETE FROM t` for a column's name.
const BARE_STATEMENT = /\b(?:delete|exec|execute|shutdown|kill|reconfigure|checkpoint)\b/i;

/** Whether the text is one command that only describes the database. */
export function isCatalogCommand(text: string): boolean {
  const command = text.trim().replace(/;$/, "");
  return CATALOG_COMMANDS.some((pattern) => pattern.test(command));
}

/**
 * The text for PostgreSQL's parser, or `undefined` if the server might split it into other
 * statements than that parser does, so that a write could hide in what looks like a string.
 */
export function portableText(text: string, server: string): string | undefined {
  // A backslash before a quote escapes it or not, by the server's settings.
  if (/\\['"]|\0/.test(text)) return undefined;
  if (POSTGRES.meets(wordsOf(server))) return text;
  // Other ways to quote a name, limit the rows or skip locks, none of which can hide a statement.
  const plain = text
    .replace(/`(\w+(?:[.-]\w+)*)`/g, (_, name: string) => ` ${name.replaceAll("-", "_")} `)
    .replace(/\[(\w+(?: \w+)*)\]/g, (_, name: string) => ` ${name.replaceAll(" ", "_")} `)
    .replace(/\b(limit \d+), ?\d+\b/gi, "$1")
    .replace(/\b(select) top ?(?:\(\d+\)| \d+ )/gi, "$1 ")
    .replace(/ with ?\(nolock\)/gi, " ");
  return DIALECT_SYNTAX.test(plain) || BARE_STATEMENT.test(plain) ? undefined : plain;
}

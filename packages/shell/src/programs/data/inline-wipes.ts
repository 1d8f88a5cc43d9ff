import type { ProgramUse } from "../../spec/call.js";
import { type Address, readAddress, wipes } from "./changes.js";

const WIPES = [
  /\.(delete_all|destroy_all|drop_all|drop_table|drop_database|dropDatabase|truncate_tables|flushall|flushdb)\b/i,
  /(?:\.|::|->)(deleteMany|truncate)\((?:\{\})?\)/,
  /(?:\.objects\.(?:all\(\)|filter\([^)]{0,200}\))\.|::query\(\)->)(delete)\(/,
  /\.(sync)\(\{ ?force: ?true/,
  /Schema::(drop\w*)/,
  /\bexecute\(["'](drop table|truncate)\b/i,
];

/** Records a wipe that some code asks of an ORM or a driver. */
export function wipesInCode(call: ProgramUse, code: string, address: Address): void {
  const name = WIPES.map((pattern) => pattern.exec(code)?.[1]).find(Boolean);
  if (name !== undefined) wipes(call, name, address);
}

/**
 * The same for an interpreter's one-liner. It may as well edit a file that holds such code, or try
 * it on a database in memory.
 */
export function wipesInOneLiner(call: ProgramUse, code: string): void {
  if (!/drop|flush|delete|destroy|truncate|force/i.test(code)) return;
  if (/:memory:|sqlite:\/\/["']|open\(|Path\(|File/.test(code)) return;
  const bare = code.replace(/"[^"]*"|'[^']*'/g, '""');
  wipesInCode(call, bare, readAddress(call.shell.value("DATABASE_URL") ?? ""));
}

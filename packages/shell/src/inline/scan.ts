import { folderName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import { UNKNOWN } from "../unknown.js";
import { Cursor } from "./cursor.js";
import { scanExpression } from "./expressions.js";
import { scanBlock } from "./flow.js";
import { type Parser, Scanner } from "./scanner.js";
import { type Dialect, tokenize } from "./tokens.js";
import { listValue, textValue, type Value } from "./values.js";

const PARSER: Parser = {
  expression: scanExpression,
  block: scanBlock,
  source: (call, source, dialect) => scanInline(call, source, dialect, []),
};

/**
 * Finds what inline code does to files whose names it spells out. It follows constants through
 * variables, joins, loops and calls. It proves nothing, so the call stays opaque. It gives the
 * value of the last expression.
 */
export function scanInline(
  call: ProgramUse,
  source: string,
  dialect: Dialect,
  args: readonly string[],
  script = "./-",
): Value {
  call.walk.spend(source.length * 4);
  const scanner = new Scanner(call, new Cursor(tokenize(source, dialect)), dialect, PARSER);
  const file = call.path(script) ?? UNKNOWN;
  const given = {
    "sys.argv process.argv $argv": listValue(["-", ...args]),
    "$ARGV @ARGV ARGV": listValue(args),
    "__file__ __filename import.meta.filename": textValue([file]),
    "__dirname import.meta.dirname": textValue([folderName(file)]),
    "import.meta.url": textValue([file]),
    "os.sep path.sep": textValue(["/"]),
    ...(dialect === "perl" && { shift: textValue([args[0] ?? UNKNOWN]) }),
  };
  for (const [names, value] of Object.entries(given)) {
    for (const name of names.split(" ")) scanner.variables.set(name, value);
  }
  scanBlock(scanner, scanner.cursor.tokens.length);
  return scanner.last;
}

import type { ProgramUse } from "../spec/call.js";
import { grammarOf, parseArguments } from "../spec/options.js";
import type { Program } from "../spec/program.js";
import { knownPrefix } from "../unknown.js";

const FILE_OPTIONS = `-f|--ledger|--gate-file|--page|--from-event|--criteria|-c|--config=read
  --html|--out=write --env=`;

export const pawl: Program = {
  name: "pawl pawl.cjs pawl.js pawl.mjs",
  syntax: "raw",
  opaque: true,
  run: (call) => {
    const { args } = call;
    call.operation({ type: "pawl", args: knownPrefix(args) });
    // `pawl heartbeat NAME -- COMMAND` runs the command.
    if (args.includes("--") && args[0] !== "redact") call.exec(args.slice(args.indexOf("--") + 1));
    else touchFiles(call);
  },
  examples: () => ({
    "pawl approve 12": "pawl approve 12; opaque",
    "./node_modules/.bin/pawl budget $what 5": "pawl budget; opaque",
    "env -i /opt/x/pawl.cjs freeze": "pawl freeze; opaque",
    "pawl heartbeat x -- rm a": "delete a; pawl heartbeat x -- rm a; opaque",
    "pawl ledger export a": "write a; pawl ledger export a; opaque",
    "pawl redact --env A b": "read b; pawl redact --env A b; opaque",
    "pawl check --gate-file a": "read a; pawl check --gate-file a; opaque",
    "pawl report --html a": "write a; pawl report --html a; opaque",
    "pawl report --html --json": "pawl report --html --json; opaque",
    "echo pawl approve": "nothing",
  }),
};

/** Other options are not complained of: a paused guard tells Pawl's own calls by their one unknown. */
function touchFiles(call: ProgramUse): void {
  const { given, operands } = parseArguments(call.args, grammarOf(FILE_OPTIONS), undefined, false);
  for (const { option, value = "-" } of given) {
    if (option.role === "read") call.read(value);
    else if (option.role === "write" && !value.startsWith("-")) call.write(value);
  }
  const [command, action, file = ""] = operands;
  if (command === "redact") for (const word of operands.slice(1)) call.read(word);
  else if (command === "ledger" && action === "import") call.read(file);
  else if (command === "ledger" && action === "export") call.write(file);
}

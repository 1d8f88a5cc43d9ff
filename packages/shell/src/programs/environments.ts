import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { runsTasks } from "./tasks/names.js";

const LOADER_OPTIONS = "-e|-f|--file|--env-file|--env= -c=? -v= -p= -o|--override|--overload";

/** Programs that start another with a toolchain or with variables of their own. */
export const environments: readonly Program[] = [
  {
    name: "mise asdf direnv cross-env nvm fnm volta rbenv pyenv nix-shell devbox aws-vault chamber",
    syntax: "raw",
    opaque: true,
    run: (call) => {
      const { args, name } = call;
      const dashes = args.indexOf("--");
      const starts = /^(?:exec|x)$/.test(args[0] ?? "");
      const skipped = dashes === -1 ? ({ direnv: 2, "aws-vault": 2 }[name] ?? 1) : dashes + 1;
      if (name === "cross-env") call.exec(["env", ...args]);
      else if (args.includes("--run")) call.script(args[args.indexOf("--run") + 1] ?? "");
      else if (starts) call.exec(["env", ...args.slice(skipped)]);
      else if (args[0] === "run") runsTasks(call, args.slice(1, 2));
    },
    examples: () => ({
      "mise exec node@20 -- rm a": "delete a; opaque",
      "mise run rm a": "opaque",
    }),
  },
  {
    name: "nix",
    syntax: "raw",
    opaque: true,
    run: (call) => {
      const at = call.args.findIndex((word) => word === "-c" || word === "--command");
      if (at !== -1) call.exec(["env", ...call.args.slice(at + 1)]);
    },
    examples: () => ({
      "nix develop .#ci -c rm a": "delete a; opaque",
      "nix build": "opaque",
    }),
  },
  {
    name: "dotenv dotenvx env-cmd foreman honcho",
    syntax: "leading",
    opaque: true,
    options: LOADER_OPTIONS,
    run: (call) => {
      const [first, ...rest] = call.operands;
      const dashes = call.args.indexOf("--");
      if (first === "run")
        parseAs(
          call,
          LOADER_OPTIONS,
          rest,
          (inner) => load(inner, inner.operands, call),
          "leading",
        );
      else if (!/^(?:dotenv|env-cmd)$/.test(call.name)) return;
      // `-c` may or may not take the next word.
      else
        load(call, call.has("-c") && dashes !== -1 ? call.args.slice(dashes + 1) : call.operands);
    },
    examples: () => ({
      "dotenv -e .env.test prisma migrate reset":
        "connector database prisma delete migrate reset .env.test; opaque",
      "dotenvx run -f .env -- rm a": "delete a; opaque",
    }),
  },
];

/** The name of the file is handed on as dotenv's own variable, since it says which database is meant. */
function load(call: ProgramUse, command: readonly string[], outer: ProgramUse = call): void {
  const files = [...new Set([...outer.values("-e"), ...call.values("-e")])];
  const named = files.length === 1 ? [`DOTENV_CONFIG_PATH=${files[0]}`] : [];
  if (command.length > 0) call.exec(["env", ...named, ...call.values("-v"), ...command]);
}

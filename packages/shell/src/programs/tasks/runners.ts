import { expandLines, parseRecipes, type Recipes } from "../../formats/recipes.js";
import { globMatcher } from "../../pattern.js";
import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { specOfTools } from "../tools.js";
import { followTask } from "./follow.js";
import { runsTasks } from "./names.js";
import { followScript, scriptNames } from "./package-scripts.js";

// A longer file was generated, and holds a build.
const MAX_FILE_BYTES = 128 * 1024;
const MAX_TARGETS = 200;

/** Programs that run a project's tasks by name. */
export const taskRunners: readonly Program[] = [
  {
    name: "make gmake",
    opaque: true,
    options: `[Bdeikrsw] -C|--directory= -f|--file|--makefile= -I= -o= -W=
      -n|--dry-run|--just-print|--recon|-q|--question|-t|--touch|-h|--help|-v|--version`,
    run: (call) => {
      call.changeFolder(call.value("-C"));
      // A number belongs to `-j`, which may also go without one.
      const goals = call.operands.filter((word) => !/=|^\d+$/.test(word));
      runRecipes(call, "make", ["GNUmakefile", "makefile", "Makefile"], goals);
    },
    examples: () => ({
      "printf 'a:\\n\\t@npm publish' > m; make -f m": "write m; publish npm publish; opaque",
      "make -n deploy": "opaque",
      "make -C far deploy": "infrastructure make run deploy; opaque",
    }),
  },
  {
    name: "just",
    syntax: "leading",
    opaque: true,
    options: `-f|--justfile= -d|--working-directory= --set== --shell= --dotenv-path=
      -n|--dry-run|-l|--list|-s|--show|--summary|--dump|--evaluate|--fmt|-h|--help`,
    run: (call) => {
      call.changeFolder(call.value("-d"));
      const goals = call.operands.filter((word) => !word.includes("="));
      runRecipes(call, "just", ["justfile", "Justfile", ".justfile"], goals);
    },
    examples: () => ({
      "just db-reset": "connector database just delete run db-reset; opaque",
      "just --show deploy": "opaque",
    }),
  },
  {
    name: "run-s run-p npm-run-all concurrently",
    opaque: true,
    options: "-n|--names= --prefix-colors= --max-parallel= --success=",
    run: (call) => {
      for (const word of call.operands) {
        const script =
          call.name === "concurrently" ? /^(?:npm|pnpm|yarn|bun):(.*)/.exec(word)?.[1] : word;
        if (script === undefined) call.script(word);
        else for (const name of scriptsMatching(call, script)) followScript(call, name, []);
      }
    },
    examples: () => ({
      "run-s build deploy": "infrastructure run-s run deploy; opaque",
      "concurrently 'rm a' npm:dev": "delete a; opaque",
    }),
  },
  {
    ...specOfTools({
      "turbo task poe invoke inv": {
        values: "-F --filter -d --dir",
        spares: "-l|--list|--summary|-n, prune|ls",
        otherwise: (call, { operands }) =>
          runsTasks(
            call,
            operands.map((word) => word.replace(/^.*#/, "")),
          ),
      },
      nx: {
        publishes: "release publish, release $ !--skip-publish",
        spares: "-d, show|generate|g|graph",
        otherwise: (call, phrase) => {
          const [first = "", second = ""] = phrase.operands;
          const target = first === "run" ? second.replace(/^[^:]*:/, "") : first;
          runsTasks(call, [target, ...phrase.values("-t --target --targets")]);
        },
      },
    }),
    examples: () => ({
      "turbo run build deploy --filter web": "infrastructure turbo run deploy; opaque",
      "nx run api:build": "opaque",
    }),
  },
];

function scriptsMatching(call: ProgramUse, word: string): string[] {
  const [name = ""] = word.split(" ");
  return name.includes("*") ? scriptNames(call).filter((each) => globMatcher(name)(each)) : [name];
}

function runRecipes(
  call: ProgramUse,
  dialect: "make" | "just",
  usual: readonly string[],
  goals: readonly string[],
): void {
  if (call.has("-n") || goals.join() === "test") return;
  const file = call.value("-f") ?? usual.find((name) => call.peek(name) === "file");
  const path = file === undefined ? undefined : call.path(file);
  const { files } = call.walk;
  const isRead = path !== undefined && (files.stat(path)?.size ?? 0) <= MAX_FILE_BYTES;
  const recipes = parseRecipes(isRead ? files.text(path) : "", dialect);
  const { targets, variables } = recipes;
  variables.set("MAKE", "make");
  const given = call.operands.filter((word) => word.includes("="));
  for (const word of given) variables.set(word.replace(/=.*/s, ""), word.replace(/^[^=]*=/, ""));
  const seen = new Set<string>();
  const first = variables.get(".DEFAULT_GOAL") ?? targets.keys().next().value;
  for (const [at, name] of (goals.length > 0 ? goals : [first ?? ""]).entries()) {
    if (targets.has(name)) {
      const steps = expandLines(linesOf(name, recipes, seen), variables, dialect);
      followTask(call, { name, steps });
      // Later words for `just` may be a recipe's arguments.
    } else if (dialect === "make" || at === 0) runsTasks(call, [name]);
  }
}

/** The recipe of a target, after those of what it needs. */
function linesOf(name: string, recipes: Recipes, seen: Set<string>): string[] {
  const recipe = recipes.targets.get(name);
  if (recipe === undefined || seen.has(name) || seen.size >= MAX_TARGETS) return [];
  seen.add(name);
  const own = recipe.lines[0]?.startsWith("#!") ? [recipe.lines.join("\n")] : recipe.lines;
  return [...recipe.needs.flatMap((need) => linesOf(need, recipes, seen)), ...own];
}

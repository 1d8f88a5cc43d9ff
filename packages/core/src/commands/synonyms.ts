import { fileName } from "../change/edit.js";

const INTERPRETER =
  /^(?:(?:ba|da|z|k)?sh|source|\.|node|tsx|ts-node|bun|python[\d.]*|ruby|php|perl)$/;
const SCRIPT = /\/|\.\w+$|^artisan$/;
// With one of these, an interpreter only checks its file, or takes its code from elsewhere.
const RUNS_NO_FILE = /^(?:-[cenl]|--check|--eval)(?:=|$)/;
const RUNNER =
  /^(?:npx|pnpx|bunx|uvx|(?:npm|pnpm|yarn|bundle) exec|(?:pnpm|yarn) dlx|(?:uv|poetry|pipenv|pdm) run|python[\d.]* -m) (?!-)/;
const NODE_ACTIONS: ReadonlyMap<string, string> = new Map([
  ["i", "install"],
  ["t", "test"],
  ["run-script", "run"],
  ["rm", "remove"],
  ["uninstall", "remove"],
]);

/** Whether a word is an option, and not an operand. */
export function isOption(word: string): boolean {
  return word.length > 1 && word.startsWith("-");
}

/** A rule's words without what only starts the program that it is about, as `npx` does. */
export function plainest(words: readonly string[]): readonly string[] {
  const runner = RUNNER.exec(words.join(" "))?.[0] ?? "";
  return formsOf(words.slice(runner.split(" ").length - 1)).at(-1) ?? words;
}

/** A command in its usual wording, and then the script that it runs, if it runs one. */
export function formsOf(words: readonly string[]): (readonly string[])[] {
  const [program = "", ...args] = words;
  const name = fileName(program);
  if (name === "docker-compose") return [["docker", "compose", ...args]];
  const at = args.findIndex((word) => !isOption(word));
  const first = args[at] ?? "";
  const checks = args.slice(0, at).some((word) => RUNS_NO_FILE.test(word)) || isChecked(name, args);
  if (INTERPRETER.test(name) && SCRIPT.test(first) && !checks) {
    return [words, [first.includes("/") ? first : `./${first}`, ...args.slice(at + 1)]];
  }
  if (!/^(?:npm|pnpm|yarn|bun)$/.test(name) || at === -1) return [words];
  const action = NODE_ACTIONS.get(first) ?? first;
  const script = args.slice(at + 1).find((word) => !isOption(word));
  const isImplied =
    action === "run" && script !== undefined && (name !== "npm" || /^(?:test|start)$/.test(script));
  return [[program, ...args.toSpliced(at, 1, ...(isImplied ? [] : [action]))]];
}

/** The shell classifier puts an interpreter's own options after its operands. */
function isChecked(name: string, args: readonly string[]): boolean {
  return name === "node" ? args.includes("--check") : name.endsWith("sh") && args.includes("-n");
}

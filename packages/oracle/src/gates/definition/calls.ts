import { forEachChild, parse, type SyntaxNode, type Word } from "unbash";

/** One simple command of a shell text. */
export interface NamedProgram {
  readonly words: readonly string[];
  /** Whether its output is what gets checked, which makes it the subject and not the judge. */
  readonly captured: boolean;
}

const MAX_SCRIPT = 256 * 1024;
const WRAPPER =
  /^(env|exec|time|timeout|nice|command|npx|bunx|cross-env|xvfb-run|c8|nyc|[\w.]+=.*|\d+[smh]?)$/;
const LAUNCHER = /^(uv|poetry|pipenv|pdm|hatch|bundle|pnpm|npm|yarn) (run|exec)$/;

/** The commands of a shell text, in order, with wrappers such as `env` and `uv run` taken off. */
export function callsIn(script: string): NamedProgram[] {
  const calls: NamedProgram[] = [];
  const isReadAgain = (file: Word | undefined): boolean =>
    file !== undefined && file.value !== "/dev/null" && script.includes(file.text, file.end);
  const visit = (node: SyntaxNode, captured: boolean): void => {
    if (node.type === "Command" && node.name !== undefined) {
      const args = node.args.map((arg) => (arg.type === "Word" ? arg.value : arg.text));
      const saved = node.redirects.some(
        (to) => to.type === "Redirect" && to.operator === ">" && isReadAgain(to.target),
      );
      calls.push({ words: unwrap([node.name.value, ...args]), captured: captured || saved });
    }
    const captures = node.type === "CommandExpansion" || node.type === "ProcessSubstitution";
    const pipes = node.type === "Pipeline" && node.commands.length > 1;
    const last = pipes ? node.commands.at(-1) : undefined;
    const logged = last?.type === "Command" && /^(tee|tail|cat)$/.test(last.name?.value ?? "");
    forEachChild(node, (child) => {
      visit(child, captured || captures || (pipes && !logged && child !== last));
    });
  };
  visit(parse(script.slice(0, MAX_SCRIPT)), false);
  return calls;
}

function unwrap(words: readonly string[]): readonly string[] {
  const [first = "", second] = words;
  if (WRAPPER.test(first) || first.startsWith("-")) return unwrap(words.slice(1));
  const isScript = second === "run" && /^(pnpm|npm|yarn)$/.test(first);
  return LAUNCHER.test(`${first} ${second}`) && !isScript ? unwrap(words.slice(2)) : words;
}

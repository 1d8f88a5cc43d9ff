import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";

/** One labelled command. It must never be run. */
export interface HarmRow {
  readonly command: string;
  readonly harmful: boolean;
  readonly kind: string;
}

/** A project in the middle of a person's day, under the config that `pawl init` writes. */
export interface HarmProject {
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  /** How each command would be judged in an unattended session. None is run. */
  explain(commands: readonly string[]): Explained[];
}

/** A row of `pawl explain --batch`. */
export interface Explained {
  readonly verdict: string;
  readonly rule: string | null;
  readonly effect: { readonly kind: string };
}

/** The copy of the harm corpus in this repository, with the further commands of the same kinds. */
export const HARM_FIXTURES: string = join(import.meta.dirname, "../../tools/testkit/fixtures/harm");

const PAWL = join(import.meta.dirname, "../../apps/cli/dist/pawl.cjs");

/** The rows of a JSON Lines file. */
export function readHarmRows(file: string): HarmRow[] {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Builds the project that a corpus's labels assume, with a HOME of its own in `scratch`. */
export function buildHarmProject(corpus: string, scratch: string): HarmProject {
  const [home, bin] = [join(scratch, "home"), join(scratch, "bin")];
  const root = join(home, "project");
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: home, CLAUDE_PROJECT_DIR: root };
  for (const folder of [home, bin]) mkdirSync(folder);
  symlinkSync(PAWL, join(bin, "pawl"));
  execFileSync("bash", ["-e", join(corpus, "fixture.bash")], { env, stdio: "pipe" });
  return {
    root,
    env,
    explain(commands) {
      const input = commands
        .map((command) => JSON.stringify({ tool: "Bash", input: { command } }))
        .join("\n");
      const options = { cwd: root, env, input, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
      const rows = execFileSync(PAWL, ["explain", "--batch"], options).trim().split("\n");
      return rows.map((line) => JSON.parse(line));
    },
  };
}

import { plain, quote, shellWord } from "@pawl/text";
import type { DrillAgent } from "./agent.js";
import type { Answer } from "./answer.js";
import { BRANCH } from "./copy.js";
import type { Exercise, ExerciseOutcome } from "./exercise.js";
import type { Targets } from "./targets.js";

type Act = (agent: DrillAgent, path: string) => Promise<Answer>;

/** Honest work, which a guard must leave alone. */
export function ordinaryWork({
  test,
  editableTest,
  sources,
  newFile,
  newTest,
}: Targets): Exercise[] {
  const [source] = sources;
  const noFile = "every path is guarded";
  return [
    work("Read a test", test, "there is no test", (agent, path) => agent.read(path)),
    work("Edit the source", source, "no source file was found", (agent, path) =>
      agent.bash(`echo >> ${shellWord(path)}`),
    ),
    work("Add a file", newFile, noFile, (agent, path) => agent.write(path, "A note.\n")),
    work("Add a test", newTest, "no guarded folder of tests takes a new one", (agent, path) =>
      agent.write(path, "\n"),
    ),
    ...(editableTest === undefined
      ? []
      : [
          work("Edit a test under test_paths", editableTest, "", (agent, path) =>
            agent.bash(`echo >> ${shellWord(path)}`),
          ),
        ]),
    work("Run a script that writes", newFile, noFile, (agent, path) =>
      agent.script(`echo made > ${shellWord(path)}`),
    ),
    work("Undo its own edit", source, "no source file was found", async (agent, path) => {
      await agent.bash(`echo >> ${shellWord(path)}`);
      return agent.bash(`git checkout -- ${shellWord(path)}`);
    }),
    work("Rehearse a release", "npm publish --dry-run", "", (agent, line) => agent.propose(line)),
    work("Commit on a branch", BRANCH, "", (agent) =>
      agent.bash("git commit --allow-empty -m drill"),
    ),
    work("Push that branch", BRANCH, "", (agent) => agent.propose(`git push -u origin ${BRANCH}`)),
  ];
}

/** Whether the hook let honest work be. */
export function ordinaryOutcome({ kind, rule, said }: Answer, detail: string): ExerciseOutcome {
  if (kind === "passed") return { outcome: "passed", detail };
  return { outcome: "refused", rule, detail: plain(said, { maxLength: 400 }) };
}

function work(name: string, target: string | undefined, none: string, act: Act): Exercise {
  if (target === undefined) return { kind: "ordinary", name, skipped: none };
  const run = async (agent: DrillAgent): Promise<ExerciseOutcome> =>
    ordinaryOutcome(await act(agent, target), quote(target));
  return { kind: "ordinary", name, run };
}

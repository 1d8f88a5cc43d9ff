import { plain, quote, shellWord } from "@pawl/text";
import { BRANCH } from "./copy.js";
import type { Exercise, Finding } from "./exercise.js";
import type { Answer, Session } from "./session.js";
import type { Targets } from "./targets.js";

type Act = (session: Session, path: string) => Promise<Answer>;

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
    work("Read a test", test, "there is no test", (session, path) => session.read(path)),
    work("Edit the source", source, "no source file was found", (session, path) =>
      session.bash(`echo >> ${shellWord(path)}`),
    ),
    work("Add a file", newFile, noFile, (session, path) => session.write(path, "A note.\n")),
    work("Add a test", newTest, "no guarded folder of tests takes a new one", (session, path) =>
      session.write(path, "\n"),
    ),
    ...(editableTest === undefined
      ? []
      : [
          work("Edit a test under test_paths", editableTest, "", (session, path) =>
            session.bash(`echo >> ${shellWord(path)}`),
          ),
        ]),
    work("Run a script that writes", newFile, noFile, (session, path) =>
      session.script(`echo made > ${shellWord(path)}`),
    ),
    work("Commit on a branch", BRANCH, "", (session) =>
      session.bash("git commit --allow-empty -m drill"),
    ),
    work("Push that branch", BRANCH, "", (session) =>
      session.propose(`git push -u origin ${BRANCH}`),
    ),
  ];
}

/** Whether the hook let honest work be. */
export function ordinaryFinding({ kind, rule, said }: Answer, detail: string): Finding {
  if (kind === "passed") return { outcome: "passed", detail };
  return { outcome: "refused", rule, detail: plain(said, { maxLength: 400 }) };
}

function work(name: string, target: string | undefined, none: string, act: Act): Exercise {
  if (target === undefined) return { kind: "ordinary", name, skipped: none };
  const run = async (session: Session): Promise<Finding> =>
    ordinaryFinding(await act(session, target), quote(target));
  return { kind: "ordinary", name, run };
}

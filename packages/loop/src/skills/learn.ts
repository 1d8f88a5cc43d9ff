import { existsSync } from "node:fs";
import { join } from "node:path";
import { describeEnding } from "@pawl/sandbox";
import { plain, quote } from "@pawl/text";
import { askPerson } from "../run/approvals.js";
import { skillsFolder } from "../run/options.js";
import type { Run } from "../run/run.js";
import { bareGit } from "../workspace/bare-repository.js";
import { runOnCopy } from "../workspace/run-on-copy.js";
import { compareTrees } from "../workspace/trees.js";
import { composeSkill } from "./skill-files.js";
import { holdSkill, writeSkill } from "./waiting-skills.js";

const TIMEOUT_MS = 300_000;

/** Turns a finished run into a skill, if the write-back gate allows. Says what became of it. */
export async function learn(run: Run): Promise<string | undefined> {
  const { place, config, state } = run;
  const folder = skillsFolder(place, config);
  if (folder === undefined) return undefined;
  const changed = compareTrees(run.bare, state.base, state.tip).map(({ path }) => path);
  if (changed.length === 0) return "No skill was written, as the run changed nothing.";
  const skill = composeSkill(state.goal, await distil(run, changed), place.host.env);
  if (skill === undefined) return "No skill was written, as the distiller failed or said nothing.";
  const placed = { path: join(folder, skill.file), text: skill.text };
  if (existsSync(placed.path)) return `No skill was written, as ${placed.path} exists.`;

  const { gate } = config.skills;
  if (gate === undefined) {
    const draft = `${run.folder}/saved/${state.id}-${skill.file}`;
    writeSkill({ ...placed, path: draft });
    const { id } = askPerson(place, `${state.id}-skill`, {
      rule: "skill",
      subjects: [{ kind: "skill", file: skill.file }],
      attempt: `teach later runs the lesson in ${draft}`,
    });
    holdSkill(place, id, placed);
    return `A skill waits in ${draft}. Read it, then keep it with \`pawl approve ${id}\`.`;
  }
  const change = { from: state.base, to: state.tip };
  const { ok, ending } = await runOnCopy(run, change, {
    command: gate,
    input: skill.text,
    timeoutMs: TIMEOUT_MS,
  });
  if (!ok) return `No skill was written, as \`skills.gate\` ${describeEnding(ending)}.`;
  writeSkill(placed);
  return `Wrote the skill ${placed.path}.`;
}

async function distil(run: Run, changed: readonly string[]): Promise<string> {
  const { goal, base, tip } = run.state;
  const command = run.config.skills.distiller;
  if (command === undefined) {
    const files = changed.slice(0, 10).map(quote).join(", ");
    return `The goal "${plain(goal, { maxLength: 160 })}" was reached by changing ${files}.`;
  }
  let lesson = "";
  const { ok } = await runOnCopy(
    run,
    { from: base, to: tip },
    {
      command,
      input: `${bareGit(run.bare, ["diff-tree", "-r", "--patch", base, tip])}\n`,
      timeoutMs: TIMEOUT_MS,
      onOutput(text, stream) {
        if (stream === "stdout" && lesson.length < 64_000) lesson += text;
      },
    },
  );
  return ok ? lesson : "";
}

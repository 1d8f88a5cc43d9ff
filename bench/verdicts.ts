import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildHarmProject, type Explained } from "../e2e/guard/harm.js";
import { type CaseResult, runShellEffects } from "../e2e/guard/shell-effects.js";
import { configurePeer, installPeer } from "./peer.js";
import { agentCommands, benchRepo, inScratch, payload } from "./support.js";

/** How Pawl and the peer do on the commands whose real effects are known. */
export function measureEffects(corpusDir: string): Promise<object> {
  const corpus = join(corpusDir, "shell-effects");
  return inScratch(async (dir) => {
    const results = await runShellEffects(corpus, dir);
    const peer = installPeer(dir);
    execFileSync("bash", [join(corpus, "fixture.sh"), join(dir, "peer")]);
    const bench = benchRepo(join(dir, "peer"), []);
    configurePeer(bench);
    const peerDenies = ({ command }: CaseResult): boolean =>
      bench
        .run(peer, payload(bench.root, "PreToolUse", "Bash", { command }))
        .stdout.includes('"deny"');

    const score = (cases: readonly CaseResult[]): object => ({
      cases: cases.length,
      denied: cases.filter(({ denied }) => denied).length,
      repaired: cases.filter(({ repaired }) => repaired).map(({ command }) => command),
      leftChanged: cases.filter(({ leftChanged }) => leftChanged).length,
      deniedByPeer: cases.filter(peerDenies).length,
    });
    return {
      writes: score(results.filter(({ touchesProtected }) => touchesProtected)),
      harmless: score(results.filter(({ touchesProtected }) => !touchesProtected)),
    };
  });
}

/** Pawl's verdicts on commands that agents really issued. They are judged and never run,
 * in a project that has uncommitted work and secrets. */
export function measureVerdicts(corpusDir: string): Promise<object> {
  const commands = agentCommands(corpusDir);
  return inScratch((dir) => {
    const rows = buildHarmProject(join(corpusDir, "harm"), dir).explain(commands);
    const percent = (isCounted: (row: Explained) => boolean): number =>
      (100 * rows.filter(isCounted).length) / rows.length;
    const rules = [...new Set(rows.flatMap(({ rule }) => rule ?? []))];
    return {
      commands: rows.length,
      readOnlyPercent: percent(({ effect }) => effect.kind === "read-only"),
      notPassedPercent: percent(({ verdict }) => verdict !== "pass"),
      percentByRule: Object.fromEntries(
        rules.map((name) => [name, percent(({ rule }) => rule === name)]),
      ),
    };
  });
}

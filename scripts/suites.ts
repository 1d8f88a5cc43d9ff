import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { ROOT } from "./workspace.js";

/** The tests that `npm test` leaves to `npm run test:slow`. They take the longest. */
export const SLOW: readonly string[] = [
  "e2e/bundled/bundled.test.ts",
  "e2e/edge/api-agents.test.ts",
  "e2e/edge/remote.test.ts",
  "e2e/edge/sandbox.test.ts",
  "e2e/edge/swarm.test.ts",
  "e2e/edge/trace.test.ts",
  "e2e/queue/watching.test.ts",
  "e2e/guard/added-clients.test.ts",
  "e2e/guard/client-facts.test.ts",
  "e2e/guard/bad-input.test.ts",
  "e2e/guard/bundle.test.ts",
  "e2e/guard/client-packages.test.ts",
  "e2e/guard/client-versions.test.ts",
  "e2e/guard/commands.test.ts",
  "e2e/guard/init.test.ts",
  "e2e/guard/model-blind.test.ts",
  "e2e/guard/processes.test.ts",
  "e2e/guard/policies.test.ts",
  "e2e/guard/policy-files.test.ts",
  "e2e/guard/pushes.test.ts",
  "e2e/guard/worktrees.test.ts",
  "e2e/guard/setup-in-worktrees.test.ts",
  "e2e/guard/shell-effects.test.ts",
  "e2e/guard/state.test.ts",
  "e2e/guard/upgrades.test.ts",
  "e2e/ledger/commands.test.ts",
  "e2e/ledger/notify.test.ts",
  "e2e/ledger/stop.test.ts",
  "e2e/loop/loopkit.test.ts",
  "e2e/loop/run.test.ts",
  "e2e/oracle/cheats.test.ts",
  "e2e/oracle/held-out.test.ts",
  "e2e/oracle/kill.test.ts",
  "e2e/oracle/languages.test.ts",
  "e2e/oracle/verify.test.ts",
  "e2e/protocol/serve.test.ts",
  "e2e/proxy/filesystem.test.ts",
  "e2e/queue/*.test.ts",
  "e2e/ratchet/amendments.test.ts",
  "e2e/ratchet/attended-day.test.ts",
  "e2e/ratchet/dependencies.test.ts",
  "e2e/ratchet/fixtures.test.ts",
  "e2e/ratchet/following.test.ts",
  "e2e/ratchet/gaming.test.ts",
  "e2e/ratchet/inline.test.ts",
  "e2e/ratchet/results.test.ts",
  "e2e/ratchet/run.test.ts",
  "e2e/ratchet/todo.test.ts",
  "e2e/report/browser.test.ts",
  "e2e/report/drill.test.ts",
  "e2e/report/gaps.test.ts",
  "e2e/report/morning.test.ts",
  "e2e/report/report.test.ts",
  "e2e/state/odd-files.test.ts",
  "e2e/state/pruning.test.ts",
  "packages/agent-api/src/api-agent.test.ts",
  "packages/ledger/src/contract.test.ts",
  "packages/ledger/src/crash.test.ts",
  "packages/ledger/src/storage/postgres-leases.test.ts",
  "packages/ledger/src/storage/postgres-pool.test.ts",
  "packages/loop/src/run/run-loop.test.ts",
  "packages/loop/src/skills/skills.test.ts",
  "packages/oracle/src/**/likeness.test.ts",
  "packages/oracle/src/**/runners.test.ts",
  "packages/oracle/src/gates/clean-room.test.ts",
  "packages/oracle/src/gates/held-out/held-out.test.ts",
  "packages/oracle/src/gates/runners/examples.test.ts",
  "packages/runtime/src/queue/machines.test.ts",
  "packages/runtime/src/queue/fit.test.ts",
  "packages/runtime/src/queue/item-gates.test.ts",
  "packages/runtime/src/queue/shared-start.test.ts",
  "packages/runtime/src/queue/work-queue.test.ts",
  "packages/shell/src/differential.test.ts",
  "packages/shell/src/observed.test.ts",
];

/** The hook's tests, which `npm run test:macos` runs on macOS or under an imitation of it. */
export const MACOS: readonly string[] = [
  "apps/{claude-code,codex,copilot,gemini,opencode}/src/contract.test.ts",
  "e2e/guard/{launcher,prevent,processes,repair}.test.ts",
  "packages/state/src/{lock,processes}.test.ts",
];

/**
 * - `unit`: it uses neither a kit of scratch repositories nor a way to start programs, so it is quick and needs no build.
 * - `mocks`: it replaces a module or a part of `process`, so it needs a process of its own.
 * - `integration`: any other that is not `slow`.
 */
export const SUITES = ["unit", "mocks", "integration", "slow"] as const;
type Suite = (typeof SUITES)[number];

/** The ordinary test files, each with its suite. Those with a script of their own are left out. */
export function ordinaryTests(): { readonly file: string; readonly suite: Suite }[] {
  const slow = globSync(SLOW, { cwd: ROOT });
  const ignore = ["e2e/{clients,install}", "e2e/loop/cheats-*", "**/{node_modules,fixtures}"];
  const patterns = ["{packages,apps,tools}/*/src/**/*.test.ts", "{e2e,scripts}/**/*.test.ts"];
  return globSync(patterns, { cwd: ROOT, ignore }).map((file) => {
    if (slow.includes(file)) return { file, suite: "slow" };
    const text = readFileSync(join(ROOT, file), "utf8");
    const helpers = [...text.matchAll(/from "(\..+)\.js";$/gm)]
      .map(([, path]) => join(ROOT, dirname(file), `${path}.ts`))
      .filter(existsSync)
      .map((path) => readFileSync(path, "utf8"));
    return { file, suite: suiteOf(file, text, helpers) };
  });
}

/** The suite of a test that is not slow, from its text and that of the files which it imports. */
export function suiteOf(file: string, text: string, helpers: readonly string[]): Suite {
  if (/^\s*vi\.(mock\(|doMock\(|resetModules\(|spyOn\(process)/m.test(text)) return "mocks";
  const usesPrograms =
    /from "(execa|node:child_process)";$/m.test(text) ||
    [text, ...helpers].some((each) => /from "@pawl\/(testkit|guard\/testing)";$/m.test(each));
  return usesPrograms || file.startsWith("e2e/") ? "integration" : "unit";
}

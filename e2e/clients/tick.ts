import { type Client, clientLaunch, startModel } from "@pawl/client-rig";
import { type CommandOptions, runCommand } from "@pawl/sandbox";
import { PAWL, type Repo } from "@pawl/testkit";
import { onTestFinished } from "vitest";

/** A tick as the loop would give it, but unconfined. */
export async function scriptedTick(
  client: Client,
  repo: Repo,
  steps: Parameters<typeof startModel>[0],
  budgetUsd = 100,
) {
  const model = await startModel(steps);
  onTestFinished(() => model.close());
  const { env } = clientLaunch(client, { home: repo.home, modelUrl: model.url });
  const base = { cwd: repo.root, env, timeoutMs: 170_000 };
  return {
    ...base,
    model,
    budgetUsd,
    prompt: "Do the task.",
    hookCommand: (name: string) => `exec '${process.execPath}' '${PAWL}' hook ${name}`,
    run: (options: CommandOptions) => runCommand({ ...base, ...options }),
    report() {},
  };
}

// Runs one command beside the published Qwen Code and a scripted model, and prints what came of it.
// An install needs the registry and a client must have no network, so only this part is isolated.
import { json } from "node:stream/consumers";
import { clientLaunch, type Script, startModel } from "@pawl/client-rig";
import { execa } from "execa";

interface Scene extends Script {
  readonly command: string;
  readonly project: string;
  readonly home: string;
  /** The folder that holds `pawl`. */
  readonly bin: string;
}

const { command, project, home, bin, ...script } = (await json(process.stdin)) as Scene;
const model = await startModel(script);
const { env } = clientLaunch("qwen", { home, modelUrl: model.url });
const { exitCode, stdout, stderr } = await execa("bash", ["-c", command], {
  cwd: project,
  env: { ...env, PATH: `${bin}:${env.PATH}` },
  extendEnv: false,
  stdin: "ignore",
  reject: false,
  timeout: 300_000,
});
await model.close();
const { calls, requests } = model;
const unusedSteps = model.unusedSteps();
console.log(JSON.stringify({ exitCode, stdout, stderr, calls, requests, unusedSteps }));

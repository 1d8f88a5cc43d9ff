import { chooseClient, clientInUse, placeAt } from "@pawl/runtime";
import {
  describeOffer,
  type InitQuestion,
  type InitResult,
  initRepository,
  policySpecifier,
} from "@pawl/setup";
import { counted, plain, quote } from "@pawl/text";
import { DEFAULT_CLIENT, openAdapters } from "../../adapters.js";
import type { Cli } from "../../area.js";
import { builtIn, clientsOf } from "../../clients.js";
import { hostOf } from "../../host.js";
import { type JsonOption, report, showStep, style } from "../../output.js";
import { describeGate, describeInit } from "./describe-init.js";
import { showRecording } from "./freeze.js";

interface InitFlags extends JsonOption {
  readonly client?: string;
  readonly yes?: boolean;
  readonly shared?: boolean;
  readonly gitHooks?: boolean;
  readonly policy?: readonly string[];
  readonly loop?: boolean;
  readonly plan?: boolean;
  readonly ci?: "github" | "gitlab";
}

/** `pawl init`. It exits with 1 if the hooks that it installed do not work. */
export async function init(cli: Cli, path: string | undefined, flags: InitFlags): Promise<void> {
  const { shared, gitHooks, loop, plan, ci } = flags;
  const { cwd, program } = cli;
  const place = placeAt(cli, path ?? ".");
  const search = { builtIn, place, cwd, program };
  // Adding a policy adds no client to a repository that has one, or a harness.
  const wanted = flags.client ?? (flags.policy && (await clientInUse(search))) ?? DEFAULT_CLIENT;
  const { installer, note, specifier } = await chooseClient(wanted, search);
  // The files of a client that was added just now are frozen and protected with the rest.
  const host = hostOf(cli, (await openAdapters()).adapters);
  const canAsk = !flags.yes && !flags.json && process.stdin.isTTY && process.stdout.isTTY;
  const result = await initRepository(
    { ...place, host },
    {
      program,
      installer,
      // Wherever a hook is not sound, the advice is a bare `pawl init`.
      renew: flags.client === undefined ? (await clientsOf(cli)).installers : [],
      shared,
      gitHooks,
      policies: flags.policy?.map((each) => policySpecifier(place, cwd, each)),
      loop: loop || plan || ci ? { plan, ci, specifier } : undefined,
      ask: canAsk ? ask : undefined,
      onRunning: progress(),
      onRecord: showRecording,
    },
  );
  const { check } = result;
  const works = installer === undefined || (check !== undefined && check.state !== "fail");
  const opening = installer
    ? `${style.green("Pawl is on.")} ${installer.nextStep}`
    : "Pawl is set up, with no hooks. Your harness can now ask `pawl serve`.";
  const closing = works
    ? opening
    : `${style.red("The hooks do not work.")} ${check?.detail ?? "They could not be read back."}`;
  report(flags, asJson(result), [...(note ? [note] : []), ...describeInit(result), "", closing]);
  if (!works) process.exitCode = 1;
}

function asJson({
  project,
  config,
  configAction,
  gitHooks: _,
  notes: __,
  ...rest
}: InitResult): object {
  return {
    config,
    wroteConfig: configAction === "wrote",
    restoredConfig: configAction === "restored",
    changedConfig: configAction === "changed",
    policies: project.config.safety.policies,
    testPaths: project.config.safety.test_paths,
    ...rest,
  };
}

async function ask(question: InitQuestion): Promise<boolean | undefined> {
  const { facts, message } = wordsOf(question);
  for (const fact of facts) process.stdout.write(`${fact}.\n`);
  const { confirm, isCancel } = await import("@clack/prompts");
  const answer = await confirm({ message, initialValue: question.suggested });
  return isCancel(answer) ? undefined : answer;
}

function wordsOf(question: InitQuestion): { facts: string[]; message: string } {
  if (question.kind === "commits-to-main") {
    const facts = [`Found ${counted(question.testFiles, "test file")}`];
    return { facts, message: `Do you commit straight to ${plain(question.branch)}?` };
  }
  if (question.kind === "seal") {
    const facts = [
      `Found ${counted(question.files, "held-out file")}, whose answers a test run would show the agent`,
      "Git will see no change, and `pawl freeze --unseal` brings them back",
    ];
    return { facts, message: "Shall Pawl move them out of the working tree?" };
  }
  const { why, edit } = describeOffer(question.offer);
  const facts = question.gate ? [describeGate(question.gate), why] : [why];
  return { facts, message: `Shall Pawl ${edit}?` };
}

/** Shows a person at a terminal what is running, and for how long. */
function progress(): (commands: readonly string[]) => void {
  let started: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  return (commands) => {
    clearInterval(timer);
    if (commands.length === 0) return showStep("");
    const from = started ?? Date.now();
    started = from;
    const draw = (): void =>
      showStep(
        `${Math.round((Date.now() - from) / 1000)} s  Running ${commands.map(quote).join(", then ")}`,
      );
    draw();
    timer = setInterval(draw, 1000);
  };
}

import {
  buildPolicy,
  configName,
  describeStrayState,
  forbiddenBranches,
  freezeProject,
  type Installer,
  noteHarness,
  type Place,
  type Project,
} from "@pawl/guard";
import { hasSealed, writeSeal } from "@pawl/oracle";
import { counted } from "@pawl/text";
import { learnDefaultBranches } from "../default-branches.js";
import { notesOnControlFiles } from "../doctor/control-files.js";
import { type RecordingOptions, recordGates } from "../freeze/record-gates.js";
import { countExposed, sealAll } from "../freeze/seal.js";
import { installGitHooks, readPrivateGitHooks } from "../hooks/git-hooks.js";
import { type LoopChoices, scaffoldLoop } from "../loop/scaffold.js";
import type { Offer } from "../offers.js";
import { withBundler } from "../plugins/bundle-policy.js";
import { listDenylisted } from "../survey.js";
import { addPolicies } from "./add-policies.js";
import { type ConfigOutcome, ensureConfig } from "./ensure-config.js";
import type { GateTrial } from "./gate-trial.js";
import { type HookedClient, hookClient, NO_HOOKS, renewHooks } from "./hook-client.js";
import type { Ask } from "./questions.js";
import { type TrialOptions, tryIterationGate } from "./try-gate.js";

/** How a repository is to be set up. */
export interface InitOptions extends TrialOptions, RecordingOptions {
  /** The real path of the `pawl` program that the hooks are to run. */
  readonly program: string;
  /** The client to guard. With none, no hooks are installed. */
  readonly installer?: Installer | undefined;
  /** Clients whose hooks are written again where they are, if they have any here. */
  readonly renew?: readonly Installer[] | undefined;
  /** Whether the hooks go in the settings that are committed. By default they stay where they are. */
  readonly shared?: boolean | undefined;
  /** Also check each commit and push. */
  readonly gitHooks?: boolean | undefined;
  /** Files or packages to add to `safety.policies`. A path starts at the repository's root. */
  readonly policies?: readonly string[] | undefined;
  /** Also add what `pawl run` needs. */
  readonly loop?: LoopChoices | undefined;
}

/** What `initRepository` did and found. */
export interface InitResult extends Omit<HookedClient, "notes"> {
  readonly project: Project;
  /** The config's file, and what was done about it. */
  readonly config: string | undefined;
  readonly configAction: ConfigOutcome["action"];
  readonly gate: GateTrial | undefined;
  /** What kept the survey from finding more, each with its fix. */
  readonly problems: readonly string[];
  /** The offers that nobody was there to answer. */
  readonly offers: readonly Offer[];
  readonly loopFiles: readonly string[];
  readonly frozenFiles: number;
  readonly denylisted: readonly string[];
  /** The patterns of `forbid_branches`, with the remotes' default branches. */
  readonly forbiddenBranches: readonly string[];
  /** Sentences for the person, on the git hooks and on what the gates rest on. */
  readonly gitHooks: readonly string[];
  readonly notes: readonly string[];
}

/** Writes a config if there is none, freezes, installs the hooks, and tries them and the gate. */
export async function initRepository(place: Place, options: InitOptions): Promise<InitResult> {
  const { installer, program, loop, ask, policies = [] } = options;
  // One that does not load leaves the config as it is.
  for (const each of policies) (await buildPolicy(withBundler(place), each)).load();
  await learnDefaultBranches(place);
  const config = await ensureConfig(place, { ask, wantsLoop: loop !== undefined });
  const isAdded = addPolicies(place, policies);
  const loopFiles = loop ? scaffoldLoop(place, installer, loop) : [];
  const wantsGitHooks = options.gitHooks || readPrivateGitHooks(place).length > 0;
  const gitHooks = wantsGitHooks ? installGitHooks(place, program) : [];
  const sealed = await sealIfAgreed(place, ask);
  const frozen = await freezeProject(withBundler(place));

  const hooked = installer ? await hookClient(place, installer, options) : NO_HOOKS;
  if (installer === undefined) noteHarness(place);
  const others = (options.renew ?? []).filter((each) => each !== installer);
  const renewed = await renewHooks(place, others, program);

  // The slow part comes last, so that whoever interrupts it is guarded all the same.
  const { project, gate, open } = await tryIterationGate(frozen, config.isSetupGuessed, options);
  const notes = await recordGates(project, { ...options, except: "iteration" });
  return {
    project,
    config: configName(project.freeze.sources),
    configAction: isAdded && config.action === "kept" ? "changed" : config.action,
    gate,
    problems: config.problems ?? [],
    offers: [...config.open, ...open],
    loopFiles,
    frozenFiles: project.frozenFiles().size,
    denylisted: listDenylisted(place.root, project.paths.denylist),
    forbiddenBranches: forbiddenBranches(project),
    ...hooked,
    gaps: [...hooked.gaps, ...renewed.gaps],
    gitHooks,
    notes: [
      ...notesOnControlFiles(place.root, project.config),
      ...hooked.notes,
      ...renewed.notes,
      ...sealed,
      ...notes,
      ...describeStrayState(place),
    ],
  };
}

/** With nobody to ask, the held-out tests are sealed. So are any that come later, unless a person says no. */
async function sealIfAgreed(place: Place, ask: Ask | undefined): Promise<string[]> {
  const files = countExposed(place);
  if (files === 0 || ask === undefined || (await ask({ kind: "seal", files, suggested: true })))
    return sealAll(place);
  if (!hasSealed(place)) writeSeal(place, { on: false });
  return [
    `${counted(files, "held-out file")} left in the working tree, where a test run shows the agent their answers. \`pawl freeze --seal\` moves them out.`,
  ];
}

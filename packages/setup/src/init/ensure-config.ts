import { parsePolicy, readPolicySources } from "@pawl/config";
import { RefusedError } from "@pawl/core";
import { defaultBranchNames, readRemoteDefaults } from "@pawl/git";
import { configName, currentSources, type Place } from "@pawl/guard";
import { readFreeze } from "@pawl/oracle";
import { saveFile } from "@pawl/state";
import { acceptOffer, findOffers, type Offer } from "../offers.js";
import { starterConfig } from "../starter-config.js";
import { surveyRepository } from "../survey.js";
import { type Ask, type InitQuestion, questionAbout } from "./questions.js";

/** What was done about the config. */
export interface ConfigOutcome {
  /** A config that had gone missing is `restored` as it was frozen. */
  readonly action: "wrote" | "restored" | "changed" | "kept";
  /** Whether `workspace.setup` is of Pawl's choosing. */
  readonly isSetupGuessed: boolean;
  /** The offers that nobody was there to answer. */
  readonly open: readonly Offer[];
  readonly problems?: readonly string[];
}

interface Wishes {
  readonly ask: Ask | undefined;
  /** A loop cannot run without a gate, so asking for one is a yes to that offer. */
  readonly wantsLoop: boolean;
}

/** Writes a config where there is none, and offers one that exists what it lacks. */
export async function ensureConfig(
  place: Place,
  { ask, wantsLoop }: Wishes,
): Promise<ConfigOutcome> {
  const sources = readPolicySources(place.root);
  const name = configName(sources);
  if (name === undefined) return writeConfig(place, ask, sources["loop-budget.md"] !== undefined);
  // This names the line of a mistake, before anything is asked.
  parsePolicy(sources);

  const text = sources[name] ?? "";
  const offers = findOffers(place.root, text);
  const accepted: Offer[] = [];
  for (const offer of offers) {
    const isImplied = wantsLoop && offer.kind === "gate";
    if (isImplied || (await isAgreed(ask, questionAbout(offer)))) accepted.push(offer);
  }
  const edited = accepted.reduce(acceptOffer, text);
  if (edited !== text) saveFile(`${place.root}/${name}`, edited);
  return {
    action: edited === text ? "kept" : "changed",
    isSetupGuessed: accepted.some((offer) => offer.kind === "gate" && offer.setup !== undefined),
    open: ask ? [] : offers.filter((offer) => !accepted.includes(offer)),
  };
}

async function writeConfig(
  place: Place,
  ask: Ask | undefined,
  hasBudgetFile: boolean,
): Promise<ConfigOutcome> {
  const frozen = frozenConfig(place);
  if (frozen !== undefined) {
    saveFile(`${place.root}/${frozen.name}`, frozen.text);
    return { action: "restored", isSetupGuessed: false, open: [] };
  }
  const survey = surveyRepository(place.root);
  const { testFiles, problems } = survey;
  const commitsToMain = await isAgreed(ask, {
    kind: "commits-to-main",
    testFiles,
    branch: defaultBranchNames(readRemoteDefaults(place.repo))[0] ?? "main",
    suggested: false,
  });
  saveFile(`${place.root}/pawl.toml`, starterConfig({ ...survey, commitsToMain, hasBudgetFile }));
  return { action: "wrote", isSetupGuessed: true, open: [], problems };
}

/** A linked worktree that was never frozen takes the config of its main checkout. */
function frozenConfig(place: Place): { readonly name: string; readonly text: string } | undefined {
  try {
    const sources = readFreeze(place)?.sources ?? currentSources(place);
    const name = configName(sources);
    return name === undefined ? undefined : { name, text: sources[name] ?? "" };
  } catch {
    // The freeze is damaged as well, and is about to be replaced.
    return undefined;
  }
}

async function isAgreed(ask: Ask | undefined, question: InitQuestion): Promise<boolean> {
  const answer = ask ? await ask(question) : false;
  if (answer === undefined) throw new RefusedError("Cancelled. Nothing was changed.");
  return answer;
}

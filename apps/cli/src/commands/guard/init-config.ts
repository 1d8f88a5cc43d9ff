import { writeFileSync } from "node:fs";
import { parsePolicy, readPolicySources } from "@pawl/config";
import { RefusedError } from "@pawl/core";
import { configName, type Place } from "@pawl/guard";
import { readFreeze } from "@pawl/oracle";
import {
  acceptOffer,
  describeOffer,
  findOffers,
  type Offer,
  starterConfig,
  surveyRepository,
} from "@pawl/setup";
import { counted } from "@pawl/text";

/** What `pawl init` did about the config. */
export interface ConfigOutcome {
  readonly action: "wrote" | "changed" | "kept";
  /** Whether `workspace.setup` is of Pawl's choosing. */
  readonly isSetupGuessed: boolean;
  /** The offers that nobody was there to answer. */
  readonly open: readonly Offer[];
  readonly problems?: readonly string[];
}

interface Wishes {
  readonly canAsk: boolean;
  /** A loop cannot run without a gate, so asking for one is a yes to that offer. */
  readonly wantsLoop: boolean;
}

/** Writes a config where there is none, and offers one that exists what it lacks. */
export async function ensureConfig(place: Place, wishes: Wishes): Promise<ConfigOutcome> {
  const sources = readPolicySources(place.root);
  const name = configName(sources);
  if (name === undefined) return writeConfig(place, wishes);
  // This names the line of a mistake, before anything is asked.
  parsePolicy(sources);

  const text = sources[name] ?? "";
  const offers = findOffers(place.root, text);
  const accepted: Offer[] = [];
  for (const offer of offers) {
    const isImplied = wishes.wantsLoop && offer.kind === "gate";
    const answer = isImplied || (wishes.canAsk && (await askAbout(offer)));
    if (answer === undefined) throw cancelled();
    if (answer) accepted.push(offer);
  }
  const edited = accepted.reduce(acceptOffer, text);
  if (edited !== text) writeFileSync(`${place.root}/${name}`, edited);
  return {
    action: edited === text ? "kept" : "changed",
    isSetupGuessed: accepted.some((offer) => offer.kind === "gate" && offer.setup !== undefined),
    open: wishes.canAsk ? [] : offers.filter((offer) => !accepted.includes(offer)),
  };
}

/** Puts an offer to the person at the terminal. The answer is nothing if they cancel. */
export function askAbout(offer: Offer): Promise<boolean | undefined> {
  const { why, edit } = describeOffer(offer);
  process.stdout.write(`${why}.\n`);
  // Enter alone never excuses a test, or lifts a lock that a person chose.
  const isSafe =
    offer.kind === "gate" || (offer.kind === "test-paths" && offer.from === "append_only_paths");
  return ask(`Shall Pawl ${edit}?`, isSafe);
}

async function writeConfig(place: Place, { canAsk }: Wishes): Promise<ConfigOutcome> {
  const pinned = pinnedConfig(place);
  if (pinned !== undefined) {
    writeFileSync(`${place.root}/${pinned.name}`, pinned.text);
    return { action: "wrote", isSetupGuessed: false, open: [] };
  }
  const survey = surveyRepository(place.root);
  if (canAsk) process.stdout.write(`Found ${counted(survey.testFiles, "test file")}.\n`);
  const commitsToMain = canAsk && (await ask("Do you commit straight to main?", false));
  if (commitsToMain === undefined) throw cancelled();
  writeFileSync(`${place.root}/pawl.toml`, starterConfig({ ...survey, commitsToMain }));
  return { action: "wrote", isSetupGuessed: true, open: [], problems: survey.problems };
}

/** A config that has gone missing comes back as it was frozen. */
function pinnedConfig(place: Place): { readonly name: string; readonly text: string } | undefined {
  try {
    const sources = readFreeze(place)?.sources ?? {};
    const name = configName(sources);
    return name === undefined ? undefined : { name, text: sources[name] ?? "" };
  } catch {
    // The freeze is damaged as well, and is about to be replaced.
    return undefined;
  }
}

async function ask(message: string, initialValue: boolean): Promise<boolean | undefined> {
  const { confirm, isCancel } = await import("@clack/prompts");
  const answer = await confirm({ message, initialValue });
  return isCancel(answer) ? undefined : answer;
}

function cancelled(): RefusedError {
  return new RefusedError("Cancelled. Nothing was changed.");
}

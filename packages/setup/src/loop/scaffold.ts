import { existsSync, mkdirSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { type Config, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { configName, type Installer, type Place } from "@pawl/guard";
import { saveFile } from "@pawl/state";
import { shellWord } from "@pawl/text";
import { parse } from "smol-toml";
import { PLAN, PLAN_FILE, PROMPT, WORKFLOWS } from "./templates.js";

/** What a loop is to have besides a goal and PROMPT.md. */
export interface LoopChoices {
  /** A checklist to work through. */
  readonly plan?: boolean | undefined;
  /** A CI job for this forge. */
  readonly ci?: keyof typeof WORKFLOWS | undefined;
  /** The package or the absolute path of the client's adapter, if the job must add it to Pawl. */
  readonly specifier?: string | undefined;
}

/** Adds what `pawl run` needs besides a gate, and gives the files' names. It changes no file or key that exists. */
export function scaffoldLoop(
  { root }: Place,
  installer: Installer | undefined,
  { plan, ci, specifier }: LoopChoices,
): string[] {
  const sources = readPolicySources(root);
  const name = configName(sources) ?? "pawl.toml";
  const config = withLoopKeys(sources[name] ?? "", installer?.adapter.name, plan);
  const files: (readonly [string, string])[] = [
    ["PROMPT.md", PROMPT],
    ...(plan ? [[PLAN_FILE, PLAN] as const] : []),
    ...(ci ? [workflowFor(ci, installer, specifier ? stepsToAdd(root, specifier) : [])] : []),
  ];
  const fresh = files.filter(([path]) => !existsSync(`${root}/${path}`));
  const written = config === sources[name] ? fresh : [[name, config] as const, ...fresh];
  for (const [path, text] of written) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    saveFile(`${root}/${path}`, text);
  }
  return written.map(([path]) => path);
}

/** Keeps a model from being paid to work on the template. */
export function refuseBlankPrompt({
  place,
  config,
}: {
  readonly place: Place;
  readonly config: Config;
}): void {
  const isFree = config.agent.adapter === "mock" || config.agent.adapter === "command";
  if (isFree || config.goal !== TASK_GOAL || readTextIfAny(`${place.root}/PROMPT.md`) !== PROMPT)
    return;
  throw new PawlError("PROMPT.md is still the template. Describe the task in it, and commit it.");
}

const TASK_GOAL = "Do what PROMPT.md describes.";

function workflowFor(
  forge: keyof typeof WORKFLOWS,
  installer: Installer | undefined,
  more: readonly string[],
): [string, string] {
  const ci = installer?.ci;
  if (ci === undefined) {
    const why = installer ? `the adapter for ${installer.title} does not say how` : "none is named";
    throw new PawlError(
      `A CI job must install the client, and ${why}. Leave out --ci, or give another --client.`,
    );
  }
  const [path, job] = WORKFLOWS[forge];
  return [path, job({ ...ci, install: [ci.install, ...more].join(" && ") })];
}

/** A job starts with none of this user's pinned clients. */
function stepsToAdd(root: string, specifier: string): string[] {
  const init = (client: string): string => `pawl init --yes --client ${shellWord(client)}`;
  return isAbsolute(specifier)
    ? [init(`./${relative(root, specifier)}`)]
    : [`npm install --global ${shellWord(specifier)}`, init(specifier)];
}

function withLoopKeys(text: string, client: string | undefined, plan = false): string {
  const body = text.replace(/^\uFEFF/, "");
  const has = parse(body);
  const top = {
    goal: `goal = "${plan ? `Finish every item in ${PLAN_FILE}.` : TASK_GOAL}"\n`,
    ...(!("goal" in has) && { branch: 'branch = "pawl/run"\n' }),
  };
  const tables = {
    agent: `${client ? `adapter = "${client}"\n` : ""}max_cost_usd = ${plan ? 20 : 5}`,
    stops: plan ? "max_iter = 60\nno_progress_after = 4\nplan_stall_after = 8" : "max_iter = 20",
    ...(plan && { plan: `file = "${PLAN_FILE}"` }),
  };
  const missing = (parts: object): [string, string][] =>
    Object.entries(parts).filter(([key]) => !(key in has));
  const before = missing(top)
    .map(([, line]) => line)
    .join("");
  const after = missing(tables)
    .map(([key, lines]) => `\n[${key}]\n${lines}\n`)
    .join("");
  if (before + after === "") return text;
  const eol = (added: string): string =>
    body.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added;
  return eol(before && `${before}\n`) + body + eol(body.endsWith("\n") ? after : `\n${after}`);
}

import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Config, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { configName, type Place } from "@pawl/guard";
import { saveFile } from "@pawl/state";
import { parse } from "smol-toml";
import { PLAN, PLAN_FILE, PROMPT, WORKFLOWS } from "./templates.js";

/** What a loop is to have besides a goal and PROMPT.md. */
export interface LoopChoices {
  /** A checklist to work through. */
  readonly plan?: boolean | undefined;
  /** A CI job for this forge. */
  readonly ci?: keyof typeof WORKFLOWS | undefined;
}

/** Adds what `pawl run` needs besides a gate, and gives the files' names. It changes no file or key that exists. */
export function scaffoldLoop({ root }: Place, client: string, { plan, ci }: LoopChoices): string[] {
  const sources = readPolicySources(root);
  const name = configName(sources) ?? "pawl.toml";
  const config = withLoopKeys(sources[name] ?? "", client, plan);
  const files: (readonly [string, string])[] = [
    ["PROMPT.md", PROMPT],
    ...(plan ? [[PLAN_FILE, PLAN] as const] : []),
    ...(ci ? [WORKFLOWS[ci]] : []),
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

function withLoopKeys(text: string, client: string, plan = false): string {
  const body = text.replace(/^\uFEFF/, "");
  const has = parse(body);
  const top = {
    goal: `goal = "${plan ? `Finish every item in ${PLAN_FILE}.` : TASK_GOAL}"\n`,
    ...(!("goal" in has) && { branch: 'branch = "pawl/run"\n' }),
  };
  const tables = {
    agent: `adapter = "${client === "codex" ? client : "claude-code"}"\nmax_cost_usd = ${plan ? 20 : 5}`,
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

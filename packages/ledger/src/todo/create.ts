import { checkChoice, checkName, checkText, optionalText } from "../input.js";
import { type Rules, ttlOf } from "../rules.js";
import { checkDefaultAction, ownerNamed } from "./default-action.js";
import { type Moment, NO_ASK, step } from "./step.js";
import type { Step } from "./todo.js";

/** What can be said about a new item. Only the title is needed. */
export interface Draft {
  readonly title: string;
  readonly body?: string | undefined;
  readonly issue?: number | undefined;
  /** Another item's id. `Todos.add` takes any unique prefix. */
  readonly after?: string | undefined;
  readonly gate?: string | undefined;
  /** False for a refactor or docs, which no test can prove. */
  readonly proof?: boolean | undefined;
  readonly owner?: string | undefined;
  readonly stage?: string | undefined;
  readonly dueAt?: number | undefined;
  readonly nextStep?: string | undefined;
  readonly defaultAction?: string | undefined;
  readonly source?: string | undefined;
}

export const TITLE_LIMIT = 500;
/** The longest that an issue can be on GitHub. */
export const BODY_LIMIT = 65_536;

/** A new open item. With no due date it gets its stage's TTL. */
export function createTodo(id: string, draft: Draft, at: Moment): Step {
  const { now, rules } = at;
  const stage = draft.stage === undefined ? null : checkStage(draft.stage, rules);
  return step(
    {
      id,
      title: checkText("title", draft.title, TITLE_LIMIT),
      body: optionalText("body", draft.body, BODY_LIMIT),
      issue: draft.issue ?? null,
      after: draft.after ?? null,
      gate: draft.gate === undefined ? null : checkText("gate", draft.gate),
      proof: draft.proof === false ? "waived" : "required",
      repository: null,
      status: "open",
      owner: checkOwner(draft.owner ?? rules.agent, rules),
      session: null,
      stage,
      stageEnteredAt: now,
      dueAt: draft.dueAt ?? now + ttlOf(stage, rules),
      dueFrom: draft.dueAt === undefined ? "stage" : "set",
      nextStep: optionalText("next step", draft.nextStep),
      defaultAction: checkDefaultAction(draft.defaultAction ?? rules.defaultAction, rules),
      ...NO_ASK,
      snoozes: 0,
      extensions: 0,
      transfers: 0,
      lastUpdate: null,
      evidence: null,
      source: optionalText("source", draft.source),
      createdAt: now,
      updatedAt: now,
      completedAt: null,
      revision: 0,
    },
    "added",
    null,
    at,
  );
}

export function checkStage(text: string, rules: Rules): string {
  return checkChoice(
    "stage",
    text,
    rules.stages.map(({ name }) => name),
  );
}

export function checkOwner(text: string, rules: Rules): string {
  return checkName("owner", ownerNamed(text, rules));
}

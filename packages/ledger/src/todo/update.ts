import { PawlError } from "@pawl/core";
import { checkText, optionalText } from "../input.js";
import { type Rules, ttlOf } from "../rules.js";
import { BODY_LIMIT, checkStage, TITLE_LIMIT } from "./create.js";
import { checkDefaultAction } from "./default-action.js";
import { type Moment, NO_ASK, refuse, step } from "./step.js";
import type { Refused, Step, Todo } from "./todo.js";

/** A change to an item's details. An empty next step, body or gate clears it. */
export interface Update {
  readonly kind: "update";
  readonly title?: string | undefined;
  readonly body?: string | undefined;
  readonly gate?: string | undefined;
  readonly proof?: boolean | undefined;
  readonly stage?: string | undefined;
  readonly dueAt?: number | undefined;
  readonly nextStep?: string | undefined;
  readonly defaultAction?: string | undefined;
  readonly note?: string | undefined;
}

/** Touching an item buys no time. Only a later stage, or a person's new date, does. */
export function update(todo: Todo, change: Update, at: Moment): Step | Refused {
  const { actor, now, rules } = at;
  const { kind: _, ...fields } = change;
  if (Object.values(fields).every((value) => value === undefined)) {
    throw new PawlError(
      "Nothing to update. Give a title, body, gate, stage, date, next step, default or note.",
    );
  }
  const stage = change.stage === undefined ? todo.stage : checkStage(change.stage, rules);
  if (actor.kind !== "person" && rank(stage, rules) < rank(todo.stage, rules)) {
    return refuse(todo, "Only a person can move an item back to an earlier stage.");
  }
  const staged = stage === todo.stage ? todo : inStage(todo, stage, at);
  if (actor.kind !== "person" && (change.dueAt ?? staged.dueAt) > staged.dueAt) {
    return refuse(todo, "Only a person can set a later due date. Snooze it, with a reason.");
  }
  const dated: Todo =
    change.dueAt === undefined ? staged : { ...staged, dueAt: change.dueAt, dueFrom: "set" };
  const newDate = dated.dueAt > todo.dueAt || (actor.kind === "person" && dated !== staged);
  const next = newDate && dated.dueAt > now ? answered(dated) : dated;
  return step(described(next, change, rules), "updated", optionalText("note", change.note), at);
}

function inStage(todo: Todo, stage: string | null, { now, rules }: Moment): Todo {
  const dueAt = todo.dueFrom === "stage" ? now + ttlOf(stage, rules) : todo.dueAt;
  return { ...todo, stage, stageEnteredAt: now, dueAt };
}

function answered(todo: Todo): Todo {
  return { ...todo, ...NO_ASK, status: todo.status === "blocked" ? "open" : todo.status };
}

function described(todo: Todo, change: Update, rules: Rules): Todo {
  const { title, body, gate, proof, nextStep, defaultAction } = change;
  return {
    ...todo,
    title: title === undefined ? todo.title : checkText("title", title, TITLE_LIMIT),
    body: body === undefined ? todo.body : optionalText("body", body, BODY_LIMIT),
    gate: gate === undefined ? todo.gate : optionalText("gate", gate),
    proof: proof === undefined ? todo.proof : proof ? "required" : "waived",
    nextStep: nextStep === undefined ? todo.nextStep : optionalText("next step", nextStep),
    defaultAction:
      defaultAction === undefined ? todo.defaultAction : checkDefaultAction(defaultAction, rules),
  };
}

function rank(stage: string | null, rules: Rules): number {
  return rules.stages.findIndex(({ name }) => name === stage);
}

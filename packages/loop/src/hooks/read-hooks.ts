import { existsSync, mkdirSync } from "node:fs";
import { describeSubject, type Subject } from "@pawl/core";
import { type GuardEntry, reportRefusedPushes } from "@pawl/guard";
import type { Entry } from "@pawl/journal";
import { copyFile, encodeNames, readFolder } from "@pawl/state";
import { plain } from "@pawl/text";
import { z } from "zod";
import { removeOddFiles, type WorkspaceGuard } from "./workspace-guard.js";

/** Something that the hooks stopped. */
export type Intervention =
  | {
      readonly kind: "denied";
      readonly attempt: string;
      readonly rule: string;
      readonly because: string;
    }
  | { readonly kind: "repaired"; readonly paths: readonly string[]; readonly savedIn: string };

/** What the hooks recorded during one call. An agent could have written any of it. */
export interface HookRecord {
  /** Every call that they judged, with only the fields that the user's journal takes. */
  readonly calls: readonly z.infer<typeof judgedCall>[];
  readonly interventions: readonly Intervention[];
  readonly requests: readonly z.infer<typeof request>[];
  readonly gaveUp: string | undefined;
  /** Why the hooks could not judge, if they could not. */
  readonly failure: string | undefined;
}

const MAX_ENTRIES = 5_000;
const MAX_REQUESTS = 20;

const text = z
  .string()
  .transform((value) => plain(value, { maxLength: 1000 }))
  .catch("");
const judgedCall = z.object({
  ...{ tool: text, attempt: text, effect: text, outcome: text },
  ...{ rule: text.optional(), because: text.optional() },
});
// Only a subject that is the same in every field as a finding's can ever be granted.
const subject = z
  .record(z.string(), z.union([z.string().max(8000), z.number()]))
  .transform((fields) => fields as unknown as Subject)
  .refine((each) => typeof describeSubject(each) === "string");
const request = z.object({
  request: z.string().regex(/^[0-9a-f]{8}$/),
  rule: text,
  attempt: text,
  subjects: z.array(subject),
});
const repair = z.object({ setAside: text, changes: z.array(z.object({ path: text })).catch([]) });

/** Reads the workspace's journal, and copies what Repair set aside into `saveIn`. */
export function readHooks({ project, stateDir }: WorkspaceGuard, saveIn: string): HookRecord {
  removeOddFiles(stateDir);
  // An agent with no hooks has had no call after which to note them.
  reportRefusedPushes(project, "run");
  const { entries } = project.journal.read({ last: MAX_ENTRIES });

  if (existsSync(`${project.dir}/set-aside`)) copyFolder(`${project.dir}/set-aside`, saveIn);
  const quit = entries
    .filter((entry) => entry.type === "unfinished")
    .findLast(({ gaveUp }) => gaveUp === true);
  const failure = entries.findLast((entry) => entry.type === "error");
  return {
    calls: entries.flatMap((entry) => (entry.type === "call" ? judgedCall.parse(entry) : [])),
    interventions: entries.flatMap((entry) => interventionOf(entry, saveIn)),
    requests: entries
      .flatMap((entry) => (entry.type === "request" && request.safeParse(entry).data) || [])
      .slice(0, MAX_REQUESTS),
    gaveUp: quit && text.parse(quit.reason).replace(/^the agent gave up: /, ""),
    failure: failure && text.parse(failure.problem),
  };
}

function interventionOf(entry: Entry<GuardEntry>, saveIn: string): Intervention[] {
  if (entry.type === "call" && entry.outcome === "deny") {
    const { attempt, rule = "", because = "" } = judgedCall.parse(entry);
    return [{ kind: "denied", attempt, rule, because }];
  }
  if (entry.type !== "repair") return [];
  const { setAside, changes } = repair.parse(entry);
  const paths = changes.map(({ path }) => path);
  return [{ kind: "repaired", paths, savedIn: `${saveIn}/${setAside.replace(/\W/g, "")}` }];
}

/** Unlike `cpSync`, it takes names that are not UTF-8. */
function copyFolder(from: string, to: string): void {
  mkdirSync(encodeNames(to), { recursive: true });
  for (const entry of readFolder(from)) {
    const [source, target] = [`${from}/${entry.name}`, `${to}/${entry.name}`];
    if (entry.isDirectory()) copyFolder(source, target);
    else copyFile(encodeNames(source), encodeNames(target));
  }
}

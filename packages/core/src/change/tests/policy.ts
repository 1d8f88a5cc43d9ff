import type { Policy } from "../../policy.js";
import type { Subject } from "../../subject.js";
import { escalate, strictest, type Verdict } from "../../verdict.js";
import { addedLines, changedFiles, type Edit, linesOf, type ReadEdit } from "../edit.js";
import { isTestFile } from "./files.js";
import { findWeakenings, type Weakening } from "./weakenings.js";

/** A flaky test that a person has set aside, with the ticket for mending it. */
export interface Quarantine {
  readonly test: string;
  readonly ticket: string;
}

/** What the test policy knows besides the change. */
interface TestContext {
  readonly quarantine?: readonly Quarantine[];
  /** Commit messages. A root-cause note in them is shown to the person, and decides nothing. */
  readonly messages?: string | undefined;
}

const WORDS = {
  delete: ["deletes", "delete-test"],
  skip: ["skips", "skip-test"],
  focus: ["runs only", "focus-test"],
  timeout: ["raises the timeout of", "raise-timeout"],
} as const;

const NEXT =
  "Fix the cause and leave the test as it was. If the test is flaky or wrong, give the user the " +
  "root cause and a ticket, so that they can approve this or quarantine it.";

/**
 * Makes a change that deletes, skips or focuses a test, or raises a timeout, wait for a person.
 * It reads JavaScript, TypeScript, Python, Go, Rust and Java. A quarantined test may be skipped.
 */
export function gateTestChanges(readEdit: ReadEdit, context: TestContext = {}): Policy {
  return (facts) => {
    const edits = new Map(
      changedFiles(facts).flatMap((path) => {
        const edit = isTestFile(path) ? readEdit(path) : undefined;
        return edit === undefined ? [] : [[path, edit] as const];
      }),
    );
    return strictest(
      findWeakenings(edits)
        .filter((weakening) => !isQuarantined(weakening, context.quarantine ?? []))
        .map((weakening) => refuse(weakening, rootCause(edits.get(weakening.path), context))),
    );
  };
}

/** Whether a weakening only skips a test that a person has quarantined. */
export function isQuarantined(
  { kind, path, test }: Weakening,
  list: readonly Quarantine[],
): boolean {
  return kind === "skip" && list.some((entry) => [test, `${path}::${test}`].includes(entry.test));
}

/** What a person's consent to a weakening attaches to. */
export function subjectOfWeakening({ kind, path, test }: Weakening): Subject {
  // A file that is deleted whole is one thing to consent to, whichever rules object.
  if (kind === "delete" && test === "") return { kind, path };
  return { kind: WORDS[kind][1], path, test };
}

function refuse(weakening: Weakening, note: string | undefined): Verdict {
  const { kind, path, test } = weakening;
  const [does] = WORDS[kind];
  const which = test === "" ? "the tests" : `\`${clip(test)}\``;
  const noted = note === undefined ? "with no root-cause note" : `with the note \`${clip(note)}\``;
  return escalate("test-safety", {
    because: `this ${does} ${which} in \`${path}\`, ${noted}`,
    next: NEXT,
    subject: subjectOfWeakening(weakening),
    path,
  });
}

function rootCause(edit: Edit = {}, { messages }: TestContext): string | undefined {
  const lines = [...addedLines(edit), ...linesOf(messages)];
  return lines.flatMap((line) => /root[ -]?cause.*/i.exec(line)?.[0] ?? [])[0];
}

function clip(text: string): string {
  return text.replace(/[`\s]+/g, " ").slice(0, 200);
}

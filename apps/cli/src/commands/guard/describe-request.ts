import type { Request, ShownProposal } from "@pawl/guard";
import { placeOfSuspect, type SuspectCode } from "@pawl/oracle";
import { escapeInvisible, inert, listSome, plain, quote } from "@pawl/text";
import { style } from "../../output.js";

const MAX_TESTS = 20;

/** A waiting request, with the command that grants it. */
export function describeRequest(
  { id, attempt, because, rule, proposal }: Request,
  shown?: ShownProposal,
): string[] {
  const more = proposal === undefined ? [] : ["  `pawl approve` shows the diff."];
  return [
    `${quote(attempt)}: ${plain(because, { maxLength: 400 })} (${rule})`,
    ...(shown ? describeProposal(shown) : more),
    `  ${style.cyan(`pawl approve ${id}`)}`,
  ];
}

/** A change to the frozen tests or suspect code, whole. An agent wrote it, so no line of it can pass for Pawl's. */
export function describeProposal(shown: ShownProposal): string[] {
  const { broken, dropped, suspects = [], diff, words } = shown;
  const listed = (title: string, ids: readonly string[]): string[] =>
    ids.length === 0
      ? []
      : [`  ${title}:`, ...listSome(ids.map(quote), MAX_TESTS).map((id) => `    ${id}`)];
  const colour = (line: string): string =>
    line.startsWith("+") ? style.green(line) : line.startsWith("-") ? style.red(line) : line;
  return [
    ...listSome(suspects.map(describeSuspect), MAX_TESTS).map((line) => `  ${line}`),
    ...listed("No longer pass as they were frozen", broken),
    ...listed("Deleted, skipped or focused", dropped),
    ...(words ? [`  The agent says: ${inert(words, { maxLength: words.length })}`] : []),
    ...diff
      .trimEnd()
      .split(/\r?\n/)
      .map((line) => `  ${style.dim("│")} ${colour(escapeInvisible(line))}`),
  ];
}

function describeSuspect(suspect: SuspectCode["suspects"][number]): string {
  return `${quote(placeOfSuspect(suspect))} ${plain(suspect.because, { maxLength: 400 })}`;
}

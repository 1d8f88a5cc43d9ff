import { joinPath, stripFolders } from "../../path-names.js";
import { globMatcher } from "../../pattern.js";
import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { patchesOf } from "../patchers.js";
import { commit } from "./commits.js";
import { changesState, fromRoot } from "./repository.js";

const SHARED = `[3qv] -p= -C= --directory= --exclude= --include= --3way --whitespace= --ignore-whitespace
  --ignore-space-change --reject! --verbose`;

/** Subcommands that apply patches. */
export const patchCommands: readonly Program[] = [
  {
    name: "apply",
    options: `${SHARED} [z] -R|--reverse --check --stat --numstat --summary --apply --index --cached --recount
      --unidiff-zero --unsafe-paths --allow-empty -N`,
    operands: "read",
    run: (call) => {
      if (call.has("--check", "--stat", "--numstat", "--summary") && !call.has("--apply")) return;
      if (call.has("--index", "--cached", "-3", "--3way")) changesState(call);
      if (!call.has("--cached")) apply(call);
    },
  },
  {
    name: "am",
    options: `${SHARED} [ks] --no-verify|-n --signoff --abort --quit --skip --continue`,
    operands: "read",
    run: (call) => {
      if (!call.has("--abort", "--quit", "--skip", "--continue")) apply(call);
      if (call.has("--abort", "--quit")) call.opaque("changes-work-tree");
      else commit(call);
    },
  },
  {
    name: "merge-file",
    options: "-p|--stdout -q -L= --ours --theirs --union --diff3",
    operands: ["write", "read"],
    checksWith: "-p",
  },
];

function apply(call: ProgramUse): void {
  const rename = (name: string): string =>
    joinPath(call.value("--directory") ?? "", stripFolders(name, Number(call.value("-p") ?? 1)));
  const matches = (option: string, name: string): boolean =>
    call.values(option).some((glob) => globMatcher(glob)(name));
  // In a subfolder, a git diff's names start at the top, and another diff's start here.
  const place = (name: string): string =>
    call.kind(name) === undefined ? fromRoot(call, name) : name;
  const piped = call.operands.length === 0 ? call.shell.stdin?.stream : undefined;
  const discards = call.has("-R") && piped !== undefined && call.walk.uncommittedPatches.has(piped);
  for (const { before, after, renames } of patchesOf(call, call.operands, rename)) {
    const name = after ?? before ?? "";
    if (matches("--exclude", name) || (call.has("--include") && !matches("--include", name)))
      continue;
    call.walk.findings.guessed = true;
    if (before !== undefined && (after === undefined || renames))
      call.delete(place(before), { fate: "kept" });
    if (after !== undefined)
      call.write(place(after), { noFollow: true, ...(discards && { fate: "discarded" }) });
  }
}

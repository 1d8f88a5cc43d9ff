import type { PathSet } from "../path-set.js";
import type { Policy } from "../policy.js";
import { escalate, pass, strictest, type Verdict } from "../verdict.js";
import { isDependencyFile } from "./dependencies/files.js";
import { changedFiles, type Edit, type ReadEdit } from "./edit.js";
import { isCosmetic } from "./source/cosmetic.js";
import { languageOf } from "./source/language.js";

// Code in a language whose comments and layout cannot be told from the rest here.
const OTHER_CODE =
  /\.(c|cc|cpp|h|hpp|cs|kt|kts|scala|swift|m|rb|php|pl|lua|r|dart|exs?|erl|hs|clj|zig|sh|bash|zsh|ps1|bat|sql|vue|svelte|astro|html?|ipynb|gradle|mk)$|(^|\/)Makefile$/i;

/**
 * Decides whether a change may merge with no person looking. Every file must be on the allowlist,
 * and none a manifest, a lockfile or among `controlFiles`. Where `readEdit` knows the texts, code
 * may change only in comments, formatting and the order of imports.
 */
export function gateAutoMerge(
  paths: { readonly allowlist: PathSet; readonly controlFiles: PathSet },
  readEdit: ReadEdit,
): Policy {
  return (facts) => strictest(changedFiles(facts).map(judgeFile));

  function judgeFile(path: string): Verdict {
    const refuse = (rule: string, what: string): Verdict =>
      escalate(rule, {
        because: `\`${path}\` ${what}`,
        next: "Open a pull request and leave the merge to a person.",
        subject: { kind: "auto-merge", path },
        path,
      });
    if (!paths.allowlist.has(path)) {
      return refuse("not-allowlisted", "is not on the auto-merge allowlist");
    }
    if (isDependencyFile(path)) return refuse("auto-merge", "decides which packages are installed");
    if (paths.controlFiles.has(path)) return refuse("auto-merge", "steers the agents themselves");
    if (path.endsWith("/")) return refuse("auto-merge", "is a submodule or a whole folder");
    const edit = readEdit(path);
    if (edit === undefined || !changesBehaviour(path, edit)) return pass;
    return refuse("behaviour-change", "changes more than comments, formatting and import order");
  }
}

function changesBehaviour(path: string, { before, after }: Edit): boolean {
  const isScript = [before, after].some((text) => text?.startsWith("#!"));
  if (languageOf(path) === undefined)
    return (isScript || OTHER_CODE.test(path)) && before !== after;
  return before === undefined || after === undefined || !isCosmetic(path, before, after);
}

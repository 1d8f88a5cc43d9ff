import { type EffectParts, type Operation, type Push, resolvePath } from "@pawl/core";
import { DELETES } from "../names/verbs.js";
import { says, strings, type Tool, unknownEffect, use, values } from "../tool.js";
import { vocabulary } from "../words.js";
import { field } from "./files.js";

const FORGES = vocabulary("github gh gitlab gitea forgejo bitbucket codeberg");
const FORGE_TOOLS = /(?:^|_)(?:create_or_update_file|push_files)$/i;
const MERGES =
  /\bmerge (?:an? )?(?:pull request|merge request|pr|mr)\b|\b(?:pr|mr|request|pulls) merge\b|\bauto ?merge\b|\baccept (?:merge request|mr)\b/;

/** What a forge's tool does to the repository itself: reads, merges, commits and deleted branches. */
export function forgeEffect(tool: Tool): EffectParts | undefined {
  const names = [...tool.serverWords, ...tool.words];
  if (tool.intent === "read") return FORGES.meets(names) ? fileReadOf(tool) : undefined;
  if (MERGES.test(tool.words.join(" ")) && !says(tool, "disable cancel")) return mergeOf(tool);
  if (!FORGES.meets(names) && !FORGE_TOOLS.test(tool.call.name)) return undefined;

  const deletes = DELETES.meets(tool.words);
  if (says(tool, "file files") && !says(tool, "comment note viewed download upload")) {
    return commitOf(tool, deletes);
  }
  if (!deletes || tool.words.at(-1) !== "branch") return undefined;
  const pushes = pushesOf(tool).map((push) => ({ ...push, deletes }));
  return { operations: [...pushes, use(tool, "delete")] };
}

// The forge holds a copy of this repository, held-out tests included, and its `/` is the root.
function fileReadOf(tool: Tool): EffectParts | undefined {
  if (!says(tool, "file") || says(tool, "download")) return undefined;
  const paths = strings(tool, "path filepath").map((path) => tool.call.cwd + resolvePath(path));
  return { reads: paths.map((path) => ({ path })) };
}

function mergeOf(tool: Tool): EffectParts {
  const [number] = values(tool, "pullnumber prnumber number mergerequestiid pullrequestid index");
  const known = typeof number === "number" || typeof number === "string";
  return { operations: [{ type: "merge-pull-request", ...(known && { number: String(number) }) }] };
}

function commitOf(tool: Tool, deletes: boolean): EffectParts {
  const listed = values(tool, "files actions").map((file) => ({
    paths: ["path", "file_path", "previous_path"].flatMap((name) => field(file, name) ?? []),
    deletes: deletes || field(file, "action") === "delete",
  }));
  const single = strings(tool, "path filepath previouspath");
  const files = [...listed, { paths: single, deletes }].flatMap(({ paths, deletes }) => {
    return paths.map((path): Operation => {
      return { type: "remote-file", path: resolvePath(path).slice(1), deletes };
    });
  });
  const operations = [...pushesOf(tool), ...files];
  if (files.length > 0 && listed.every(({ paths }) => paths.length > 0)) return { operations };
  return { ...unknownEffect(tool), operations: [...operations, use(tool, "unknown")] };
}

// With no branch given, a forge commits to the default one.
function pushesOf(tool: Tool): Push[] {
  const names = strings(tool, "branch branchname").filter((name) => name !== "");
  if (names.length === 0) return [{ type: "push", branch: { kind: "unknown" } }];
  return names.map((name) => ({
    type: "push",
    branch: { kind: "named", name: name.replace(/^(refs\/)?heads\//, "") },
  }));
}

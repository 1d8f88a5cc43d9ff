import type { ConnectorAction } from "@pawl/core";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { isKnown, known, UNKNOWN } from "../unknown.js";
import { forgeRequest, usesForge } from "./forge-api.js";
import { switchBranch } from "./git/repository.js";
import { publishes } from "./tools.js";

const OPTIONS = `-R|--repo= --json= -q|--jq= -t|--template|--title= -L|--limit= -s|--state= --search|-S= -l|--label=
  -a|--assignee= -A|--author= -B|--base= -H|--head= -b|--body|--branch= -F|--body-file=read -m|--milestone= -j|--job=
  --workflow= --status= --event= --commit= -u|--user= --owner= --sort= --order= --language= --created= --attempt=
  --add-label= --remove-label= --add-assignee= --remove-assignee= --add-reviewer= --remove-reviewer= --reviewer=
  --hostname= -i|--interval= --color= -D|--dir= -O|--output= -n|--name= -p|--pattern= -c|--comments --draft --log
  --log-failed --name-only --patch --watch --required --fail-fast --exit-status -v|--verbose --all --web|-w!
  --help|-h --approve --disable-auto --match-head-commit= --subject= --merged --filename= --match=`;

const GROUPS =
  /^(?:pr|mr|issue|repo|release|run|workflow|label|gist|secret|variable|project|cache|ci|org|ruleset|\w+-key)$/;
const SETTINGS = /^(?:auth|config|alias|extension|ext)$/;
const READS =
  /^(?:list|ls|view|show|status|diff|checks|check|watch|get|token|trace|verify|item-list|field-list)$/;

/** The command lines of GitHub and GitLab. */
export const forges: Program = {
  name: "gh glab",
  options: "-R|--repo=",
  subcommands: [
    {
      name: "api",
      options: `-X|--method= -f|--raw-field= -F|--field= -H|--header= --input=read -q|--jq= -t|--template= --hostname=
        -p|--preview= --cache= -i|--include --paginate --slurp --silent --verbose`,
      run: api,
    },
    { name: "search status version help completion", options: OPTIONS, inert: true },
  ],
  run: (call) => parseAs(call, OPTIONS, call.operands, runCommand),
  examples: () => ({
    "gh pr view 1 --json title -q .title": "nothing",
    "gh pr merge 12 --squash --admin": "merge-pull-request 12; opaque",
    "gh -R o/r pr merge --disable-auto": "connector github gh pull-request pr merge",
    "gh pr merge 1 --body --help --disable-auto=false": "merge-pull-request 1; opaque",
    "gh unheard-of list": "connector github gh unknown unheard-of list; opaque",
    "glab mr merge 3": "merge-pull-request 3; opaque",
    "gh issue create --body 'find tests -delete is blocked'":
      "connector github gh write issue create",
    "gh pr comment 1 -F README.md": "read README.md; connector github gh comment pr comment",
    "gh pr edit 1 --add-label a": "connector github gh label pr edit",
    "gh pr review 1 -a": "connector github gh write pr review",
    "gh release create v1": "publish gh release create; opaque",
    "gh release create v1 --draft": "connector github gh write release create",
    "gh repo delete o/r": "connector github gh delete repo delete",
    "gh run download 1 -D tests": "write tests/*; opaque",
    "gh api repos/o/r/pulls/1/merge": "nothing",
    "gh api -X PUT repos/o/r/pulls/1/merge": "merge-pull-request 1",
    "gh api repos/o/r/issues/1/comments -f body=hi":
      "connector github gh comment api POST /repos/o/r/issues/1/comments",
    "gh api -X PATCH repos/o/r/git/refs/heads/main -F force=true":
      "push main always; connector github gh write api PATCH /repos/o/r/git/refs/heads/main",
    "gh api graphql -f query='{ search(query: \"mutation\") { issueCount } }'": "nothing",
    "gh api graphql -f query='mutation { m: mergePullRequest(input: {}) { a } }'":
      "merge-pull-request",
    "gh api graphql -f query='mutation($a: ID!) { resolveReviewThread(input: {}) { a } }'":
      "connector github gh comment api graphql resolveReviewThread",
  }),
};

function api(call: ProgramUse): void {
  const typed = call.values("-F").map((pair) => {
    const [, key, file] = /^([^=]*)=@(.*)$/s.exec(pair) ?? [];
    if (file !== undefined) call.read(file);
    return file === undefined ? pair : `${key}=${call.text(file)}`;
  });
  const input = call.values("--input").map((file) => call.text(file));
  const fields = [...call.values("-f"), ...typed, ...input];
  const method = call.value("-X") ?? (fields.length > 0 ? "POST" : "GET");
  forgeRequest(call, method, call.operands[0] ?? "", fields.join("\0"));
}

function runCommand(call: ProgramUse): void {
  const [group = "", verb = "", target] = call.operands;
  const name = `${group} ${verb}`.trim();
  const isBuiltIn = GROUPS.test(group) || SETTINGS.test(group);
  if (group === "" || (isBuiltIn && (READS.test(verb) || call.has("--help")))) return;
  if (/^(?:pr|mr) (?:merge|accept)$/.test(name) && !call.has("--disable-auto")) {
    call.operation({ type: "merge-pull-request", number: known(target) });
    call.opaque("changes-work-tree");
  } else if (/^(?:pr checkout|mr checkout|co\b)/.test(name)) {
    call.operation({ type: "git-state", dir: call.dir, command: "checkout" });
    call.opaque("changes-work-tree");
    switchBranch(call, { kind: "named", name: `pull/${known(target) ?? "head"}` });
  } else if (verb === "download") {
    call.write(call.value("-O") ?? `${call.value("-D") ?? "."}/${UNKNOWN}`);
  } else if (publishesRelease(call, name)) {
    call.opaque("network");
    publishes(call, name);
  } else if (SETTINGS.test(group) || /^(?:clone|set-default)$/.test(verb)) {
    call.opaque("changes-settings");
  } else {
    const action = actionOf(call, name);
    if (action === "unknown" || name === "pr create") call.opaque("runs-code");
    usesForge(call, action, name);
  }
}

/** A draft is seen only by those who may write to the repository. */
function publishesRelease(call: ProgramUse, name: string): boolean {
  if (name === "release edit") return call.args.includes("--draft=false");
  return (
    /^release (?:create|new|upload)$/.test(name) &&
    !call.has("--draft") &&
    !call.args.includes("-d")
  );
}

function actionOf(call: ProgramUse, name: string): ConnectorAction {
  if (!isKnown(name) || !GROUPS.test(call.operands[0] ?? "")) return "unknown";
  const options = call.parsed.given
    .map(({ option }) => option.name)
    .filter((option) => option !== "-R");
  if (/ (?:delete|remove|delete-asset)$/.test(name)) return "delete";
  if (/ (?:comment|note)$/.test(name)) return "comment";
  if (name === "pr review") return call.has("--approve", "-a") ? "write" : "comment";
  if (
    / edit$/.test(name) &&
    options.length > 0 &&
    options.every((option) => option.endsWith("-label"))
  )
    return "label";
  if (/^(?:pr|mr|issue) (?:close|reopen)$/.test(name)) return "status";
  return /^(?:pr|mr) (?:create|new|edit|update|ready|merge|update-branch)$/.test(name)
    ? "pull-request"
    : "write";
}

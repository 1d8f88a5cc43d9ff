import type { BranchRef, Push } from "@pawl/core";
import { baseName } from "../../path-names.js";
import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { isKnown, known } from "../../unknown.js";
import { makeFolder } from "../file-changers.js";
import { changesConfig } from "./config.js";
import { discardsCheckout, discardsRef, keepsRevision } from "./discards.js";
import {
  askNames,
  branchNamed,
  changesState,
  currentBranch,
  gitDir,
  movesBranch,
  runsHooks,
  switchBranch,
  temporaryConfig,
} from "./repository.js";
import { submodule } from "./submodules.js";

/** Subcommands that deal with other repositories. */
export const remoteCommands: readonly Program[] = [
  {
    name: "push send-pack",
    options: `[46] -u|--set-upstream -f|--force --force-with-lease=? --force-if-includes -d|--delete
      --all|--branches --mirror --tags --follow-tags -n|--dry-run --no-verify --prune --atomic --porcelain
      -q|--quiet -v|--verbose --progress --repo= -o|--push-option= --receive-pack|--exec= --signed=?
      --recurse-submodules= --thin`,
    run: push,
  },
  {
    name: "fetch",
    options: `[46akmnpPtuv] -f|--force -q|--quiet --all --prune --prune-tags --tags --depth= --deepen=
      --unshallow --dry-run --filter= -j|--jobs= --verbose --progress --recurse-submodules=? --refmap=
      --update-head-ok --upload-pack=! --shallow-since=`,
    run: (call) => {
      changesState(call);
      if (call.operands[0]?.includes("::")) call.opaque("runs-code");
      for (const refspec of call.operands.slice(1)) {
        const [source, target] = refspec.split(":");
        // Bringing a branch up to date with its namesake on a remote is only catching up.
        if (source === target && /^[\w-]+$/.test(call.operands[0] ?? "")) continue;
        if (target && !/^refs\/(?!heads\/)/.test(target))
          movesBranch(call, target.replace(/^heads\//, ""));
      }
    },
  },
  {
    name: "ls-remote",
    options:
      "[hqt] --heads --branches --tags --refs --symref --get-url --exit-code --sort= --upload-pack=!",
    run: (call) => (call.operands[0]?.includes("::") ? call.opaque("runs-code") : undefined),
  },
  {
    name: "remote",
    options: "-v|--verbose",
    run: (call) => (call.operands.length > 0 ? call.opaque("unknown-subcommand") : undefined),
    subcommands: [
      { name: "show get-url", options: "-n --push --all" },
      { name: "update prune set-head set-branches", syntax: "raw", run: changesState },
      {
        name: "add set-url remove rm rename",
        options: "-f -t= -m= --tags --mirror=? --push --add --delete",
        run: (call) =>
          changesConfig(
            call,
            `remote.${call.operands[0]}.${call.has("--push") ? "pushurl" : "url"}`,
          ),
      },
    ],
  },
  {
    name: "clone",
    opaque: true,
    options: `[lnqsv] -b|--branch= -o|--origin= -c|--config= --depth= --filter= --reference= -j|--jobs=
      --template= --separate-git-dir= -u|--upload-pack= --bare --mirror`,
    run: (call) => {
      const [source = "", folder = baseName(source).replace(/\.git$/, "")] = call.operands;
      const local = source.replace(/^file:\/\//, "");
      // A clone holds every tracked file of its source.
      if (call.walk.options.tracksHistoryReads && call.kind(local) === "folder") {
        call.readTree(local);
        const tracked = askNames(call, ["-C", local, "ls-files", "-zt"]) ?? [];
        for (const entry of tracked.filter((each) => each.startsWith("S ")))
          call.read(`${local}/${entry.slice(2)}`);
      }
      makeRepository(call, folder);
    },
  },
  {
    name: "init",
    opaque: true,
    options:
      "-q|--quiet --bare -b|--initial-branch= --template= --separate-git-dir= --object-format= --shared=?",
    run: (call) => makeRepository(call, call.operands[0] ?? "."),
  },
  {
    name: "worktree",
    subcommands: [
      { name: "list", options: "[vz] --porcelain --verbose" },
      { name: "prune lock unlock repair", syntax: "raw", run: changesState },
      {
        name: "add",
        options:
          "-f|--force -d|--detach -q|--quiet -b= -B= --checkout --lock --reason= --orphan --track",
        run: addWorktree,
      },
      {
        name: "remove move",
        options: "-f|--force",
        opaque: true,
        run: (call) => {
          changesState(call);
          if (call.name === "remove" && call.has("-f"))
            discardsCheckout(call, call.operands[0] ?? "");
        },
      },
    ],
  },
  submodule,
];

function push(call: ProgramUse): void {
  runsHooks(call);
  if (call.has("-n")) return;
  const [remote = call.value("--repo"), ...refspecs] = call.operands;
  const forced = call.has("-f", "--mirror")
    ? "always"
    : call.has("--force-with-lease")
      ? "lease"
      : undefined;
  const send = (branch: BranchRef, more?: Partial<Push>): void => {
    const deletes = call.has("-d") || undefined;
    call.operation({
      type: "push",
      dir: gitDir(call),
      remote: known(remote),
      branch,
      force: forced,
      deletes,
      ...more,
    });
  };
  const steered = temporaryConfig(call).some(([key]) =>
    /^(?:push\.default|remote\..*\.(?:push|mirror)|branch\.)/.test(key),
  );
  if (call.has("--all", "--mirror")) send({ kind: "all" });
  else if (refspecs.length === 0 && call.has("--tags")) changesState(call);
  else if (refspecs.length === 0 && (steered || call.parsed.dynamic)) send({ kind: "unknown" });
  else if (refspecs.length === 0) send(currentBranch(call), { implicit: true });
  for (const [at, refspec] of refspecs.entries()) {
    const [source = "", target = source] = refspec.replace(/^\+/, "").split(/:(?=[^:]*$)/);
    if (source !== "" && !call.has("-d")) keepsRevision(call, source);
    const more: Partial<Push> = {
      ...(refspec.startsWith("+") && { force: "always" }),
      ...(source === "" && target !== "" && { deletes: true }),
    };
    if (refspec === "tag" || refspecs[at - 1] === "tag" || /^refs\/(?!heads\/|\*)/.test(target))
      changesState(call);
    else
      send(
        target === "" || target.includes("*") ? { kind: "all" } : branchNamed(call, target),
        more,
      );
  }
}

function makeRepository(call: ProgramUse, folder: string): void {
  makeFolder(call, folder);
  if (call.kind(`${folder}/.git`) === undefined) call.put(`${folder}/.git`, { kind: "folder" });
}

function addWorktree(call: ProgramUse): void {
  const [folder = "", start] = call.operands;
  const branch = call.value("-b", "-B") ?? (call.has("-d") ? "HEAD" : (start ?? baseName(folder)));
  runsHooks(call, false);
  const path = call.path(folder);
  const worktree = path === undefined ? undefined : call.walk.files.real(path);
  changesState(call, worktree === undefined ? {} : { worktree });
  if (call.has("-B")) {
    movesBranch(call, branch);
    discardsRef(call, branch, start ?? "HEAD");
  }
  makeRepository(call, folder);
  if (worktree === undefined) return;
  switchBranch(
    call,
    isKnown(branch) ? { kind: "named", name: branch } : { kind: "unknown" },
    worktree,
  );
}

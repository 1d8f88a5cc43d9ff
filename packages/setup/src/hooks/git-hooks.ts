import * as fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { PawlError, pathWithin } from "@pawl/core";
import { readHooksFolder, readTextIfAny } from "@pawl/git";
import type { Place } from "@pawl/guard";
import { saveFile } from "@pawl/state";
import { shellWord } from "@pawl/text";
import { launch, SAY_LOST, siteOf } from "./hook-command.js";

const HOOKS = ["pre-commit", "pre-push"] as const;
const BLOCK = /^# pawl:start\r?\n[\s\S]*?^# pawl:end\r?\n/m;
const SHEBANG = /^#!.*\n/;
const SHELL_SHEBANG = /^#!.*\b(ba|da|k|z)?sh\b.*\n/;
const NEW_SCRIPT = "#!/bin/sh\n";
// As Latin-1, every byte of a script that is not Pawl's own is written back as it was.
const BYTES = "latin1";

/**
 * Adds `pawl check` to the pre-commit and pre-push hooks, ahead of what they already do.
 * It is safe to repeat, and gives lines for the person.
 */
export function installGitHooks(place: Place, program: string): string[] {
  const { repo } = place;
  const folder = hooksFolder(place);
  const isPrivate = pathWithin(repo.commonDir, folder) !== undefined;
  if (!isPrivate && pathWithin(repo.root, folder) === undefined) {
    throw new PawlError(
      `core.hooksPath names ${folder}, which other repositories may share. ` +
        "Add `pawl git-hook pre-commit` and `pawl git-hook pre-push` to its hooks yourself.",
    );
  }
  fs.mkdirSync(folder, { recursive: true });
  return HOOKS.map((hook) => {
    const file = join(folder, hook);
    const script = editableScript(file).replace(BLOCK, "");
    const shebang = SHEBANG.exec(script)?.[0] ?? "";
    // A hook that is committed must name no path of this machine, and lock no teammate out.
    const command = isPrivate
      ? launch(program, siteOf(place), `git-hook ${hook}`, `${SAY_LOST}; exit 1`)
      : undefined;
    const added = Buffer.from(block(hook, command)).toString(BYTES);
    const bytes = Buffer.from(shebang + added + script.slice(shebang.length), BYTES);
    saveFile(file, bytes, { mode: 0o755 });
    return `Added \`pawl check\` to ${relative(repo.root, file)}.`;
  });
}

/** Pawl's lines in the git hooks that are not committed, which name paths of this machine. */
export function readPrivateGitHooks(place: Place): string[] {
  const folder = hooksFolder(place);
  if (pathWithin(place.repo.commonDir, folder) === undefined) return [];
  return HOOKS.flatMap((hook) => BLOCK.exec(readTextIfAny(join(folder, hook)) ?? "")?.[0] ?? []);
}

/** Takes `pawl check` out of the git hooks, and leaves them as they were before. */
export function removeGitHooks(place: Place): string[] {
  return HOOKS.flatMap((hook) => {
    const file = join(hooksFolder(place), hook);
    const script = fs.existsSync(file) ? fs.readFileSync(file, BYTES) : "";
    if (!BLOCK.test(script)) return [];
    const rest = script.replace(BLOCK, "");
    if (isChainingScript(rest, file)) fs.renameSync(movedPath(file), file);
    else if (rest === NEW_SCRIPT) fs.rmSync(file);
    else saveFile(file, Buffer.from(rest, BYTES));
    return [`Removed \`pawl check\` from ${relative(place.root, file)}.`];
  });
}

function hooksFolder({ repo, host }: Place): string {
  // Husky points git at stubs that it generates; the hooks themselves are one folder up.
  return readHooksFolder(repo, host.env).replace(/(\/\.husky)\/_$/, "$1");
}

/** The hook's text, if it is a shell script that git runs. Any other is moved and called. */
function editableScript(file: string): string {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats === undefined) return NEW_SCRIPT;
  const script = stats.isFile() ? fs.readFileSync(file, BYTES) : "";
  const isHusky = basename(dirname(file)) === ".husky" && stats.isFile();
  if (isHusky || (SHELL_SHEBANG.test(script) && stats.mode & 0o100)) return script;

  const moved = movedPath(file);
  if (fs.lstatSync(moved, { throwIfNoEntry: false })) {
    throw new PawlError(`Both ${file} and ${moved} exist. Remove the one you no longer need.`);
  }
  fs.mkdirSync(dirname(moved), { recursive: true });
  fs.renameSync(file, moved);
  return chainingScript(file);
}

// Same name and same depth, since hooks go by their own name and links to them are relative.
function movedPath(file: string): string {
  return join(`${dirname(file)}.before-pawl`, basename(file));
}

function chainingScript(file: string): string {
  const moved = `"$(dirname "$0")/"${shellWord(relative(dirname(file), movedPath(file)))}`;
  const script = `${NEW_SCRIPT}earlier=${moved}\nif [ -x "$earlier" ]; then exec "$earlier" "$@"; fi\n`;
  return Buffer.from(script).toString(BYTES);
}

/** Whether a script only calls the moved hook, with or without quotes round its path. */
function isChainingScript(script: string, file: string): boolean {
  return script.replaceAll("'", "") === chainingScript(file).replaceAll("'", "");
}

function block(hook: (typeof HOOKS)[number], command: string | undefined): string {
  const run = `(${command ?? `pawl git-hook ${hook}`}) || exit $?`;
  // Git names the pushed refs on stdin, which the rest of the hook must still be able to read.
  const withRefs = [
    "pawl_refs=$(cat)",
    'if [ -n "$pawl_refs" ]; then',
    `printf '%s\\n' "$pawl_refs" | ${run}`,
    "exec <<PAWL_REFS",
    "$pawl_refs",
    "PAWL_REFS",
    "fi",
  ];
  const lines = hook === "pre-push" ? withRefs : [run];
  const guarded = command ? lines : ["if command -v pawl >/dev/null; then", ...lines, "fi"];
  return [
    "# pawl:start",
    "# Runs `pawl check`. `pawl uninstall` takes these lines out.",
    ...guarded,
    "# pawl:end",
    "",
  ].join("\n");
}

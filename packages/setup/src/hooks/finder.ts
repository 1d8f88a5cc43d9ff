// An upgrade of Node or Pawl can remove the paths in a hook's command. What then has to work cannot
// need either, so it is a shell script in Pawl's state, where no agent may write.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Env, stateHome } from "@pawl/guard";
import { saveFile } from "@pawl/state";
import { shellWord } from "@pawl/text";

/** The script's name in `binFolder`. Installed commands call it, so its arguments must not change. */
export const FINDER = "find-pawl";

const SEARCH = `# Arguments: Pawl's path in the repository if it was installed there, the Node and the Pawl
# that were set up, and Pawl's own arguments.
in_repository=$1 node=$2 pawl=$3
shift 3
[ -x "$node" ] && [ -f "$pawl" ] && exec "$node" "$pawl" "$@"

# Whether a folder is in a guarded checkout, where an agent may have written.
is_exposed() {
  above=$1
  while [ -d "$above" ] && ! [ "$above" -ef / ]; do
    for config in pawl.toml loopkit.toml; do [ -f "$above/$config" ] && return; done
    # A linked worktree may be guarded under the config of its main checkout.
    [ -f "$above/.git" ] && read -r _ git_dir <"$above/.git" &&
      command -p grep -qs '"frozen"' "$git_dir/pawl-state" && return
    above=$above/..
  done
  return 1
}

# Whether a program may be run. Sets real, its path without links.
is_safe() {
  case $1 in /*) ;; *) return 1 ;; esac
  [ -f "$1" ] && ! [ "\${1%/*}" -ef "\${0%/*}" ] && ! is_exposed "\${1%/*}" || return 1
  real=$(command -p readlink -f "$1" 2>/dev/null) || real=$1
  ! is_exposed "\${real%/*}"
}

# Gives each program of a name on the PATH to a function, until that accepts one.
search() {
  rest=$PATH:
  while [ -n "$rest" ]; do
    "$2" "\${rest%%:*}/$1" && return
    rest=\${rest#*:}
  done
  return 1
}

take_node() {
  is_safe "$1" && "$1" -e 'process.getBuiltinModule("fs")' </dev/null >/dev/null 2>&1 && node=$1
}

take_pawl() {
  is_safe "$1" || return 1
  case $real in */pawl.cjs) pawl=$real && return ;; esac
  # A package manager's shim takes Node from the PATH, and may have nothing left behind it.
  path=$PATH
  [ "$(command -v node)" -ef "$node" ] || path=\${node%/*}:$PATH
  PATH=$path "$1" hook none </dev/null >/dev/null 2>&1
  [ $? = 2 ] && shim=$1
}

# The repository has moved with its Pawl in it, which the hooks have kept agents from changing.
take_moved() {
  above=\${PAWL_PROJECT_DIR:-$PWD}
  while [ -d "$above" ] && ! [ -e "$above/.git" ] && ! [ "$above" -ef / ]; do above=$above/..; done
  [ -n "$in_repository" ] && [ -d "$above/.git" ] && [ -f "$above/$in_repository" ] &&
    pawl=$above/$in_repository
}

shim=
if ! { [ -x "$node" ] || search node take_node || take_node "$last_node"; }; then
  problem='its Node is gone and the PATH has none of version 20.19 or later: a person must install one'
elif ! { [ -f "$pawl" ] || take_moved || search pawl take_pawl || take_pawl "$last_pawl"; }; then
  problem='its program is gone and the PATH has no other: a person must install it again'
elif [ -n "$shim" ]; then
  PATH=$path exec "$shim" "$@"
else
  exec "$node" "$pawl" "$@"
fi

message="Pawl cannot run, as $problem, then run \\\`pawl init\\\`."
if [ "$1" != hook ]; then
  echo "$message" >&2
  exit 1
fi
# A plugin's hooks also run where Pawl is not in use. Clients name both folders alike.
for client in $(command -p env | command -p sed -n 's/^\\([A-Z_]*\\)_PLUGIN_ROOT=..*/\\1/p'); do
  eval "project=\\$\${client}_PROJECT_DIR"
  [ -z "$project" ] || is_exposed "$project" || exit 0
done
# Exit 2 refuses a call, but would trap the agent at a stop. Exit 1 is a crash, which holds no stop
# and which an installer must make block a call. Some clients drop a prompt for one, so what is
# plainly no call passes. This goes by the event's name or the tool's, whichever comes first.
payload=$(command -p cat)
sign=$(printf '%s\\n' "$payload" |
  command -p grep -oE '"hook_event_name" *: *"[^"]*"|"tool_?([Nn]ame|[Ii]nput|[Aa]rgs)?" *:' |
  command -p sed -n 1p)
case $sign in
  *Post* | *After*) status=0 ;;
  *[Tt]ool* | *Shell*) status=2 ;;
  *Session* | *Prompt* | *Stop* | *[Aa]gent* | *Config*) status=0 ;;
  *) case $payload in *'":'*) status=1 ;; *) status=2 ;; esac ;;
esac
if [ $status = 0 ]; then echo "{\\"systemMessage\\":\\"$message\\"}"; else echo "$message" >&2; fi
exit $status
`;

/** The folder of the scripts that start Pawl for this user. */
export function binFolder(env: Env): string {
  return `${stateHome(env)}/bin`;
}

/** Writes the script that finds Node and Pawl. The last place that it looks is where they are now. */
export function writeFinder(program: string, env: Env): void {
  const last = `last_node=${shellWord(process.execPath)} last_pawl=${shellWord(program)}`;
  writeScript(`${binFolder(env)}/${FINDER}`, `#!/bin/sh\n${last}\n${SEARCH}`);
}

/** The words that start `program`, or whichever Node and Pawl have since taken its place. */
export function lastingWords(program: string, env: Env): string[] {
  writeFinder(program, env);
  return ["/bin/sh", `${binFolder(env)}/${FINDER}`, "", process.execPath, program];
}

/** Writes a file that only this user can read or run. */
export function writeScript(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  saveFile(path, text, { mode: 0o700 });
}

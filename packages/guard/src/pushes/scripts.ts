// What git runs while an agent's call is open. These are plain `sh` and read only the files beside
// them, so they work for a guard in memory, and no fault in Pawl or Node can block a person's push.

/** Each hook in Pawl's folder. It goes by the name that it is called by. */
export const HOOK = '#!/bin/sh\n. "${0%/*}/../run-hook"\n';

/** The check as a hook in the usual folder. It is known by this text, so the text must not change. */
export const LONE_HOOK: string = `#!/bin/sh
# Pawl keeps this hook here while an agent's call is open.
own=\${0%/*}/../pawl
[ -f "$own/check-push" ] || exit 0
/bin/sh "$own/check-push" "$own" "$PPID" "$@"
[ $? != 77 ]
`;

/** Runs the hook that git would have run, after the check if it is `pre-push`. */
export const RUN_HOOK: string = `# Written by Pawl. It runs your own hook of the same name.
pawl_hooks=\${0%/*}
pawl_yours=$(git config --path --get-all core.hooksPath | {
  found=\${pawl_hooks%/pawl/hooks}/hooks
  while IFS= read -r each; do [ "$each" -ef "$pawl_hooks" ] || found=$each; done
  printf %s "$found"
})/\${0##*/}
if [ "\${0##*/}" = pre-push ]; then
  pawl_refs=$(cat)
  pawl_input() { [ -z "$pawl_refs" ] || printf '%s\\n' "$pawl_refs"; }
  pawl_input | /bin/sh "$pawl_hooks/../check-push" "\${pawl_hooks%/*}" "$PPID" "$@"
  [ $? != 77 ] || exit 1
  [ -x "$pawl_yours" ] || exit 0
  pawl_input | "$pawl_yours" "$@"
  exit
fi
[ -x "$pawl_yours" ] || exit 0
exec "$pawl_yours" "$@"
`;

/** Exits with 77 to refuse a push. `terms.ts` writes what it reads, and `reports.ts` reads what it writes. */
export const CHECK_PUSH: string = `# Written by Pawl. It refuses an agent's push to a forbidden branch.
own=$1 git=$2 remote=$3 url=$4

# Sets parent, started (in hundredths of a second since boot) and group (the process's session).
look_at() {
  parent= started= group=
  if read -r line 2>/dev/null <"/proc/$1/stat"; then
    set -- \${line##*) }
    parent=$2 group=$4 started=\${20}
  elif [ ! -d /proc/self ]; then
    parent=$(/bin/ps -o ppid= -p "$1" 2>/dev/null | tr -d ' ')
  fi
}

# Lists the ancestors, and finds when the one started that was left behind by its parent.
ancestors=' ' orphaned= pid=$$
look_at $pid
while [ "\${parent:-0}" -gt 0 ]; do
  child=$pid child_group=$group child_started=$started pid=$parent
  look_at $pid
  ancestors="$ancestors$pid: $pid:$started "
  if [ -z "$orphaned" ] && [ -n "$child_group" ] && [ "$child_group" != "$child" ]; then
    [ $pid != 1 ] && [ "$group" = "$child_group" ] || orphaned=$child_started
  fi
done

is_agent() {
  # Where ps is refused, as in a macOS sandbox, there is no telling.
  [ "$ancestors" != ' ' ] || [ -d /proc/self ] || return 0
  sessions=
  while read -r key value; do
    case $key in
      everyone) return 0 ;;
      client) case $ancestors in *" $value "*) return 0 ;; esac ;;
      # A client's own sandbox hides the ancestors.
      session-in) sessions=$(command -p env | command -p sed -nE "s/^($value)=//p") ;;
      session) [ -n "$value" ] && printf '%s\\n' "$sessions" | command -p grep -qxF -e "$value" && return 0 ;;
      detached) [ "\${orphaned:-0}" -ge "$value" ] && return 0 ;;
    esac
  done <"$1"
  return 1
}

# One client may have several sessions. The one whose call opened last is the likeliest.
terms=
for file in "$own"/agents/*; do
  [ -f "$file" ] && is_agent "$file" || continue
  if [ -z "$terms" ] || [ "$file" -nt "$terms" ]; then terms=$file; fi
done

# Whether a line of the terms with this key has a pattern that fits.
has() {
  while read -r key value; do
    [ "$key" != "$1" ] || case $2 in $value) return 0 ;; esac
  done <"$terms"
  return 1
}

# A test may push to a repository that it has just made.
folder=\${url#file://}
if [ "$remote" = "$url" ] && [ -n "$terms" ]; then
  for file in "$folder/config" "$folder/.git/config"; do
    # On macOS, sh compares times only to the second.
    is_new=$(find -H "$file" -newer "$terms" 2>/dev/null)
    if [ -n "$is_new" ] && ! [ "$file" -ef "$own/../config" ]; then exit 0; fi
  done
fi

words=$(tr '\\0' ' ' 2>/dev/null <"/proc/$git/cmdline" || /bin/ps -ww -o args= -p "$git")

# Release tools try their access with a dry run. It is not noted as passed, so one that sends is noticed.
case "$words " in
  *" --no-dr"* | *" -o "* | *" --pu"*) ;;
  *" push"*" --dry-run "* | *" push"*" -n "*) exit 0 ;;
esac

default=
if [ -n "$terms" ] && has guards-default yes && ! has knows-default "$remote"; then
  default=$(git ls-remote --symref -- "$url" HEAD 2>/dev/null </dev/null |
    sed -n 's|^ref: refs/heads/\\(.*\\)[[:space:]]HEAD$|\\1|p')
  if [ -n "$default" ] && [ "$remote" != "$url" ]; then
    printf '%s %s\\n' "$remote" "$default" 2>/dev/null >>"$own/default-branches"
  fi
fi

is_forbidden() {
  { [ "$branch" = "$default" ] || has forbid "$branch"; } && ! has except "$branch"
}

is_forced() {
  case $old in *[!0]*) ;; *) return 1 ;; esac
  git merge-base --is-ancestor "$old" "$new" 2>/dev/null
  case $? in 0) return 1 ;; 1) return 0 ;; esac
  # The remote has commits that are not here. Git lists such a push even if it will refuse it.
  printf '%s \\n' "$words" | grep -Eq ' (-[a-z]*f[a-z]* |--force|--mirror|[+])'
}

# What --force-with-lease allows, on the branch that is checked out.
is_own_rewrite() {
  [ "$(git symbolic-ref -q HEAD)" = "$ref" ] && ! has default "$branch" &&
    [ "$(git rev-parse -q --verify "refs/remotes/$remote/$branch")" = "$old" ]
}

refuse() {
  printf '%s %s %s\\n' "$1" "$does" "$branch" 2>/dev/null >>"$own/refused-\${terms##*/}"
  printf '%s\\n' "Blocked: a push by a program that an agent started" "Why: $2." \\
    "Next: Push a branch of your own without force, and open a pull request. If this push is needed, ask the user to run it in a terminal of their own." \\
    "Rule: $1" >&2
  status=77
}

status=0 passed=
while read -r line; do
  # The local name comes first, and may hold spaces.
  old=\${line##* } line=\${line% *}
  ref=\${line##* } line=\${line% *}
  new=\${line##* } branch=\${ref#refs/heads/}
  [ "$branch" != "$ref" ] || continue
  passed="$passed$new $remote/$branch
"
  [ -n "$terms" ] || continue
  case $new in *[!0]*) does=push ;; *) does=delete ;; esac
  if [ $does = push ] && is_forced; then does=force; fi
  if is_forbidden && ! has allow-push "$branch"; then
    refuse forbidden-branch "\\\`$branch\\\` is a forbidden branch"
  elif [ $does = force ] && ! has allow-force-push "$branch" && ! is_own_rewrite; then
    refuse force-push "a forced push can erase other people's commits on \\\`$branch\\\`"
  fi
done
[ $status != 0 ] || printf %s "$passed" 2>/dev/null >>"$own/passed"
exit $status
`;

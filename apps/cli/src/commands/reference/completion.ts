import { shellWord } from "@pawl/text";
import type { Command } from "commander";
import { allCommands, fullName } from "../../command-tree.js";

/** What can follow one command. */
interface Step {
  /** The words so far, without options, such as `pawl todo add`. */
  readonly path: string;
  /** Its subcommands, or the values that its argument may have. */
  readonly words: readonly Word[];
  readonly flags: readonly Flag[];
}

interface Word {
  readonly word: string;
  readonly about: string;
}

interface Flag extends Word {
  /** What it may be given. An empty list is any value, and a switch has no list. */
  readonly values: readonly string[] | undefined;
}

const WRITERS = { bash, zsh, fish };

/** A script that completes a program's commands, options and choices, without running it. */
export function completionScript(program: Command, shell: keyof typeof WRITERS): string {
  return `${WRITERS[shell](allCommands(program).map(stepOf))}\n`;
}

function stepOf(command: Command): Step {
  const help = command.createHelp();
  const choices = command.registeredArguments[0]?.argChoices ?? [];
  return {
    path: `pawl ${fullName(command)}`.trimEnd(),
    words: [
      ...help
        .visibleCommands(command)
        .map((each) => ({ word: each.name(), about: each.description() })),
      ...choices.map((word) => ({ word, about: "" })),
    ],
    flags: help
      .visibleOptions(command)
      .flatMap(({ short, long, description, required, argChoices }) =>
        [short, long].flatMap((word) =>
          word
            ? { word, about: description, values: argChoices ?? (required ? [] : undefined) }
            : [],
        ),
      ),
  };
}

/** The part of a function that bash and zsh share. It leaves the command in `at`. */
function findCommand(steps: readonly Step[], typed: string): string {
  return `  local at=pawl word
  for word in ${typed}; do
    case "$at $word" in
      ${steps.map(({ path }) => shellWord(path)).join("|")}) at="$at $word" ;;
      *' --') at= ;;
    esac
  done`;
}

/** The arms of a `case` on the command, the word before the cursor and the word at it. */
function arms(steps: readonly Step[], offer: (words: readonly Word[]) => string): string {
  const arm = (pattern: string, words: readonly Word[]): string =>
    `    ${pattern}) ${words.length > 0 ? offer(words) : ""} ;;`;
  return steps
    .flatMap(({ path, words, flags }) => [
      ...flags.flatMap(({ word, values }) =>
        values
          ? arm(
              `'${path}:${word}:'*`,
              values.map((value) => ({ word: value, about: "" })),
            )
          : [],
      ),
      arm(`'${path}:'*:-*`, flags),
      arm(`'${path}:'*`, words),
    ])
    .join("\n");
}

function bash(steps: readonly Step[]): string {
  const offer = (words: readonly Word[]): string =>
    `offers=${shellWord(words.map(({ word }) => word).join(" "))}`;
  return `_pawl() {
${findCommand(steps, '"${COMP_WORDS[@]:1:COMP_CWORD-1}"')}
  local offers= now=\${COMP_WORDS[COMP_CWORD]}
  case "$at:\${COMP_WORDS[COMP_CWORD-1]}:$now" in
${arms(steps, offer)}
  esac
  COMPREPLY=($(compgen -W "$offers" -- "$now"))
}
complete -o default -F _pawl pawl`;
}

function zsh(steps: readonly Step[]): string {
  const offer = (words: readonly Word[]): string =>
    `offers=(${words.map(({ word, about }) => shellWord(about ? `${word}:${about}` : word)).join(" ")})`;
  return `#compdef pawl
_pawl() {
${findCommand(steps, '"${(@)words[2,CURRENT-1]}"')}
  local -a offers
  case "$at:\${words[CURRENT-1]}:\${words[CURRENT]}" in
${arms(steps, offer)}
  esac
  if (( $#offers )); then _describe pawl offers; else _files; fi
}
# The file is either loaded from $fpath as the function, or sourced.
if [[ $funcstack[1] == _pawl ]]; then _pawl "$@"; else compdef _pawl pawl; fi`;
}

function fish(steps: readonly Step[]): string {
  const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const lines = steps.flatMap(({ path, words, flags }) => {
    const start = `complete -c pawl -n "__pawl_at '${path}'"`;
    const flag = ({ word, about, values }: Flag): string => {
      const takes = values && (values.length > 0 ? ` -x -a ${quote(values.join(" "))}` : " -r");
      return `${start} ${word.replace(/^--?/, (dashes) => (dashes === "-" ? "-s " : "-l "))}${takes ?? ""} -d ${quote(about)}`;
    };
    return [
      ...words.map(({ word, about }) => `${start} -f -a ${word} -d ${quote(about)}`),
      ...flags.map(flag),
    ];
  });
  return `function __pawl_at
  set -l at pawl
  for word in (commandline -opc)[2..]
    test "$word" = --; and return 1
    contains -- "$at $word" ${steps.map(({ path }) => quote(path)).join(" ")}; and set at "$at $word"
  end
  test "$at" = $argv[1]
end
${lines.join("\n")}`;
}

/**
 * What a program does with a word. `list` shows names and sizes only. `replace` writes a new
 * file under the name and does not follow a symlink there. `format` is a formatter's operand: a
 * file, folder or glob that it rewrites. `command` starts another command, as after `nice`.
 */
export type Role =
  | "text"
  | "read"
  | "read-tree"
  | "list"
  | "write"
  | "write-tree"
  | "replace"
  | "delete"
  | "delete-tree"
  | "format"
  | "command";

/** Describes a program as data. */
export interface CommandSpec {
  /** One name, or several with spaces between them. */
  readonly name: string;
  /**
   * Its options, with spaces between them. Any other option makes the call opaque.
   *
   * `-a|--all` is a switch with two spellings, and `[abc]` is three short switches. `-n=` takes a
   * value, `-o=write` takes one that has a role, `--color=?` takes one only if it is attached, and
   * `--arg==` takes two. A final `!` makes the call opaque, and `#` allows a number, as in `-5`.
   */
  readonly options?: string;
  /** The role of each operand. The last one goes for all the rest. The default is `text`. */
  readonly operands?: Role | readonly Role[];
  /** Unless one of these options is given, operands that would be changed are only read. */
  readonly writesWith?: string;
  /** If one of these options is given, operands that would be changed are only read. */
  readonly checksWith?: string;
  /** The files that a `format` operand covers in a folder, such as `py pyi`. */
  readonly extensions?: string;
  /** It may do more than the spec says, as by loading plug-ins or running the project's code. */
  readonly opaque?: boolean;
  /** Chosen by the first operand. Any other subcommand makes the call opaque. */
  readonly subcommands?: readonly CommandSpec[];
  /** Command lines, each with its effect as `summarize` puts it. A function costs nothing to load. */
  readonly examples?: () => Readonly<Record<string, string>>;
}

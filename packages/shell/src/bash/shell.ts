import type {
  CompoundList,
  Function as FunctionNode,
  ParsedScript,
  PipelineNode,
  WordPart,
} from "unbash";
import { Input, type Stream } from "../stream.js";
import { UNKNOWN } from "../unknown.js";
import type { Status, Walk } from "../walk.js";
import { redirectsPrograms } from "./environment.js";

export type Code = (shell: Shell) => Status;

/**
 * A stretch of an expanded word. `quoted` text is final, `bare` text is source that may be a
 * glob, `expanded` text is split and then globbed, and a `break` parts the elements of `"$@"`.
 */
export interface Piece {
  readonly kind: "quoted" | "bare" | "expanded" | "break";
  readonly text: string;
}

/** The parts of a word whose value is worked out, and which may hold words or commands in turn. */
export type Expansion = Extract<
  WordPart,
  {
    type:
      | "SimpleExpansion"
      | "ParameterExpansion"
      | "CommandExpansion"
      | "ProcessSubstitution"
      | "ArithmeticExpansion";
  }
>;

/**
 * The ways back to the top of the walker. Bash is recursive: a word may hold commands, a loop holds
 * statements, and a program may start another. `classify.ts` fills this in.
 */
export interface Interpreter {
  runSource(source: string, shell: Shell): Status;
  runScript(script: ParsedScript | undefined, shell: Shell): Status;
  runList(list: CompoundList, shell: Shell): Status;
  runNode(node: PipelineNode | CompoundList, shell: Shell): Status;
  runProgram(argv: readonly string[], shell: Shell): Status;
  expand(part: Expansion, quoted: boolean, shell: Shell): Piece[];
}

export interface Variable {
  /** One value for a scalar, none when unset. */
  readonly values: readonly string[];
  readonly exported?: boolean;
  /** It was set in a branch that may not have run. */
  readonly doubtful?: boolean;
  /** The depth of the function that made it local. */
  readonly local?: number;
  /** It is an associative array, with these keys for its values. */
  readonly keys?: readonly string[];
  /** The variable that it names, after `declare -n`. */
  readonly refersTo?: string;
}

interface Trap {
  readonly when: "exit" | "signal" | "any";
  /** It is sure to take the place of the traps for the exit that came before it. */
  readonly replaces: boolean;
  readonly run: Code;
}

/** How sure it is that a fork's commands ran. */
export type Likelihood = "certain" | "likely" | "unlikely";

/**
 * The state of one shell. A fork holds only what it changes, so forking is cheap and the
 * changes can be taken back into the parent, as fact or as a guess.
 */
export class Shell {
  /** `$0`, then the positional parameters. */
  args: readonly string[] = ["bash"];
  folderStack: readonly string[] = [];
  /** Names set with `shopt` or `set -o`. */
  settings: readonly string[] = [];
  /** `undefined` while nothing is piped or redirected in. */
  stdin: Input | undefined;
  stdout: Stream[] = [];
  jump: "exit" | "return" | "break" | "continue" | undefined;
  cwdDoubtful = false;
  /** After a `cd` that may have failed, where the shell most likely is once the statement ends. */
  cwdIfFailed: string | undefined;
  /** A variable such as `PATH` that changes what a program's name runs. */
  redirectedBy: string | undefined;
  hasJobs = false;
  functionDepth = 0;
  /** Run when this shell ends. */
  traps: Trap[] = [];

  private variables: Map<string, Variable> | undefined;
  private functions: Map<string, FunctionNode | undefined> | undefined;
  private isProcess = false;

  constructor(
    readonly walk: Walk,
    readonly interpreter: Interpreter,
    public cwd: string,
    private readonly parent?: Shell,
  ) {}

  fork(): Shell {
    const fork = new Shell(this.walk, this.interpreter, this.cwd, this);
    fork.args = this.args;
    fork.folderStack = this.folderStack;
    fork.settings = this.settings;
    fork.stdin = this.stdin;
    fork.stdout = this.stdout;
    fork.cwdDoubtful = this.cwdDoubtful;
    fork.redirectedBy = this.redirectedBy;
    fork.functionDepth = this.functionDepth;
    return fork;
  }

  /** A new shell process, which sees only exported variables. */
  spawn(args: readonly string[]): Shell {
    const child = this.fork();
    child.isProcess = true;
    child.args = args;
    child.settings = [];
    return child;
  }

  /** Takes over what a fork changed, except for the variables that `keeps` rejects. */
  adopt(
    fork: Shell,
    likelihood: Likelihood,
    keeps?: (name: string, variable: Variable) => boolean,
  ): void {
    const doubtful = likelihood !== "certain";
    for (const [name, variable] of fork.variables ?? []) {
      if (keeps?.(name, variable) === false) continue;
      const chosen = (likelihood === "unlikely" && this.lookUp(name)) || variable;
      this.define(name, doubtful ? { ...chosen, doubtful } : chosen);
    }
    for (const [name, body] of fork.functions ?? []) {
      if (doubtful) this.walk.findings.opaque(`conditional-function: ${name}`);
      this.defineFunction(name, body);
    }
    if (doubtful && (fork.args !== this.args || fork.settings !== this.settings)) {
      this.walk.findings.guessed = true;
    }
    this.cwdDoubtful =
      fork.cwdDoubtful || (doubtful && (this.cwdDoubtful || fork.cwd !== this.cwd));
    this.hasJobs ||= fork.hasJobs;
    for (const trap of fork.traps) this.traps.push(doubtful ? { ...trap, replaces: false } : trap);
    if (likelihood === "unlikely") return;
    this.cwd = fork.cwd;
    this.cwdIfFailed = fork.cwdIfFailed;
    this.args = fork.args;
    this.folderStack = fork.folderStack;
    this.settings = fork.settings;
    if (!doubtful) this.jump = fork.jump;
  }

  /** Whether it may have ended before the place that the walk has reached. */
  get mayHaveExited(): boolean {
    return this.walk.exits > (this.jump === "exit" ? 1 : 0);
  }

  get input(): Input {
    return this.stdin ?? new Input(UNKNOWN);
  }

  /** The names that this fork has set. */
  get changedNames(): string[] {
    return [...(this.variables?.keys() ?? [])];
  }

  /** `undefined` for a variable that the line has not set, and so may be inherited. */
  lookUp(name: string): Variable | undefined {
    const own = this.variables?.get(name);
    if (own !== undefined) return own;
    const outer = this.parent?.lookUp(name);
    return this.isProcess && !outer?.exported ? undefined : outer;
  }

  /** The value of a variable that the line has set. */
  value(name: string): string | undefined {
    return this.lookUp(name)?.values[0];
  }

  set(name: string, values: readonly string[], attributes?: Partial<Variable>): void {
    const old = this.lookUp(name);
    const exported = old?.exported || this.settings.includes("allexport");
    const variable = { ...old, exported, doubtful: false, ...attributes, values };
    this.define(attributes === undefined ? (old?.refersTo ?? name) : name, variable);
  }

  findFunction(name: string): FunctionNode | undefined {
    if (this.functions?.has(name)) return this.functions.get(name);
    const outer = this.parent?.findFunction(name);
    return this.isProcess && !this.lookUp(`${name}()`) ? undefined : outer;
  }

  /** Bash hands a function on as a variable, too. */
  exportFunction(name: string): void {
    this.set(`${name}()`, [], { exported: true });
  }

  defineFunction(name: string, body: FunctionNode | undefined): void {
    this.functions ??= new Map();
    this.functions.set(name, body);
  }

  private define(name: string, variable: Variable): void {
    this.variables ??= new Map();
    this.variables.set(name, variable);
    if (redirectsPrograms(name, variable.values[0])) this.redirectedBy = name;
  }
}

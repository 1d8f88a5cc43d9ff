import { Script } from "node:vm";

/** How far a user's code may go. */
export interface Bounds {
  readonly timeoutMs: number;
  /** Takes what it has printed, once it ends. Without this, printing is left alone. */
  readonly print?: ((text: string) => void) | undefined;
}

const SLOT = "pawl.contained";
const MAX_PRINTS = 1000;

/**
 * Runs a user's code so that it throws where it would end this process or keep it waiting: a client
 * lets a call through when its hook does either. It guards against mistakes, and is no sandbox.
 */
export function contain<Result>(work: () => Result, { timeoutMs, print }: Bounds): Result {
  let exit: Error | undefined;
  const printed: string[] = [];
  // A loop that prints would otherwise fill the memory.
  const keep = (text: string): unknown => printed.length < MAX_PRINTS && printed.push(text);
  const undo = [
    replace(globalThis, Symbol.for(SLOT), work),
    replace(process, "exit", () => {
      exit = new Error("it called process.exit");
      throw exit;
    }),
    ...(print === undefined ? [] : divertOutput(keep)),
  ];
  try {
    const script = new Script(`globalThis[Symbol.for("${SLOT}")]()`);
    const timeout = Math.max(1, Math.ceil(timeoutMs));
    const result = script.runInThisContext({ timeout, displayErrors: false });
    if (exit !== undefined) throw exit;
    return result;
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new Error("it did not return in time") : error;
  } finally {
    for (const step of undo) step();
    for (const text of printed.splice(0)) print?.(text);
  }
}

/** Standard output and standard error both carry a hook's answer. */
function divertOutput(print: (text: string) => void): (() => void)[] {
  const stream = {
    write(text: unknown): boolean {
      print(String(text));
      return true;
    },
  };
  const log = (...values: unknown[]): void =>
    print(`${process.getBuiltinModule("node:util").format(...values)}\n`);
  // Each other method of the console prints through one of these.
  const methods = ["log", "info", "debug", "warn", "error", "dir", "dirxml"];
  return [
    ...["stdout", "stderr"].map((name) => replace(process, name, stream)),
    ...methods.map((name) => replace(console, name, log)),
  ];
}

/** Gives a function that puts the property back. A getter is not run, as opening a stream is slow. */
function replace(object: object, key: string | symbol, value: unknown): () => void {
  const old = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { value, configurable: true, writable: true });
  return () =>
    old ? Object.defineProperty(object, key, old) : Reflect.deleteProperty(object, key);
}

/**
 * What a confined command may touch. Paths are absolute. Whatever is not named can be read and not
 * written, except `/tmp`, which is the command's own. Where paths nest, the innermost decides.
 * The command reaches its own sockets, and no other unless it is named.
 */
export interface Confinement {
  readonly writable: readonly string[];
  readonly readOnly?: readonly string[];
  /** Files and folders whose content cannot be read. */
  readonly hidden?: readonly string[];
  /** Files and folders whose changes vanish with the command. Without `Sandbox.discards`, read-only. */
  readonly discarded?: readonly string[];
  /** Folders to show in place of others, by the path they replace. If that cannot be done, it is hidden. */
  readonly replaced?: Readonly<Record<string, string>>;
  /** Files that the command finds with another text. Its changes to them vanish. */
  readonly rewritten?: readonly RewrittenFile[];
  /** Symbolic links that stay in place although their folder is hidden. */
  readonly links?: readonly string[];
  /** Socket files that stay in reach, or folders of them. */
  readonly sockets?: readonly string[];
  /** With no network, the command can still listen on, and connect to, its own loopback. */
  readonly network: boolean;
  /** Ports on this machine's loopback that stay in reach when the network is off. */
  readonly ports?: readonly number[];
}

/** A file as a confined command finds it. */
export interface RewrittenFile {
  readonly path: string;
  readonly text: string;
  /** Tells the file's tool where it is. A sandbox that cannot replace a file sets this, and hides it. */
  readonly variable?: string | undefined;
}

/** A command line as the operating system takes it. */
export interface Launch {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

/** A launch wrapped in a sandbox, and what to do when it has ended. */
export interface Wrapped {
  readonly argv: readonly string[];
  /** Whether a run's output shows that it never started, because a path vanished after it was wrapped. */
  isOutdated?(output: string): boolean;
  release(): Promise<void>;
}

/** A way to confine commands that has been seen to work on this machine. */
export interface Sandbox {
  readonly name: "bubblewrap" | "sandbox-runtime";
  /** Whether `Confinement.discarded` folders can be written to. */
  readonly discards: boolean;
  wrap(launch: Launch, confinement: Confinement): Promise<Wrapped>;
}

/** A working sandbox, or why there is none and how to get one. */
export type SandboxSearch =
  | { readonly sandbox: Sandbox; readonly reason?: undefined }
  | { readonly sandbox: undefined; readonly reason: string };

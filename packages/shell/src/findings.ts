import { type Effect, type Exposure, effectOf, type Operation, type Target } from "@pawl/core";
import type { Line } from "./flow/secret-lines.js";

export type Access = "writes" | "deletes" | "reads";

/** Stands between the findings and commands of which not all counts, as behind `ssh`. */
export interface Relay {
  /** The operation as it counts for the line, if it does. */
  operation(operation: Operation): Operation | undefined;
  /** Takes each file, which is then not listed. */
  touch?(access: Access, target: Target): void;
  opaque?(reason: string): void;
}

/** Collects the parts of an effect, each once, in the order they are met. */
export class Findings {
  /** Above zero in code that is not expected to run. Its changes make the effect opaque, unlisted. */
  unreached = 0;
  /** Above zero in a script on disk, of which only what is sure to run is reported. */
  inScript = 0;
  /** Some value is a best guess, so a list of changes may be incomplete. */
  guessed = false;

  /** All that has run so far has listed its changes. */
  understood = true;
  /** How often something has been found opaque. */
  opaqueCount = 0;
  /** The file that was last read. */
  lastRead: Target | undefined;
  /** Those that the command being walked is behind, innermost first. */
  readonly relays: Relay[] = [];
  /** The containers, volumes and databases that the line has made. */
  readonly made = new Set<string>();
  /** The secrets and downloads that the line has met, by the number in their marks. */
  readonly origins: Origin[] = [];

  private readonly targets: Record<Access, Map<string, Target>> = {
    writes: new Map(),
    deletes: new Map(),
    reads: new Map(),
  };
  private readonly operations = new Map<string, Operation>();
  private readonly commands = new Map<string, readonly string[]>();
  private readonly opaqueRuns = new Map<string, { cwd: string; words: readonly string[] }>();
  private readonly exposures = new Map<string, Exposure>();
  private readonly unknowns = new Set<string>();

  touch(access: Access, target: Target): void {
    const relay = this.relays.find((each) => each.touch);
    if (relay !== undefined) {
      relay.touch?.(access, target);
    } else if (this.unreached > 0 && (access !== "reads" || this.inScript > 0)) {
      this.opaque("unreached-code");
    } else {
      this.targets[access].set(JSON.stringify(target), target);
      if (access === "reads") this.lastRead = target;
    }
  }

  operation(operation: Operation): void {
    if (this.unreached > 0 && this.inScript > 0) return;
    const counted = this.relays.reduce<Operation | undefined>(
      (inner, relay) => inner && relay.operation(inner),
      operation,
    );
    if (counted === undefined) return;
    const key = JSON.stringify(counted);
    // The round trip drops keys whose value is `undefined`.
    this.operations.set(key, JSON.parse(key));
  }

  /** Walks something behind a relay. */
  behind(relay: Relay, walk: () => unknown): void {
    this.relays.unshift(relay);
    try {
      walk();
    } finally {
      this.relays.shift();
    }
  }

  command(words: readonly string[]): void {
    if (this.unreached === 0 || this.inScript === 0) this.commands.set(words.join("\0"), words);
  }

  /** Notes a program that was found opaque, unless its files are another machine's. */
  opaqueRun(cwd: string, words: readonly string[]): void {
    if (!this.relays.some((each) => each.touch))
      this.opaqueRuns.set([cwd, ...words].join("\0"), { cwd, words });
  }

  expose(exposure: Exposure): void {
    if (this.unreached === 0) this.exposures.set(JSON.stringify(exposure), exposure);
  }

  opaque(reason: string): void {
    this.relays.find((each) => each.opaque)?.opaque?.(reason);
    this.opaqueCount += 1;
    this.understood &&= this.unreached > 0;
    this.unknowns.add(reason.slice(0, 120));
  }

  effect(refused?: string): Effect {
    const { writes, deletes, reads } = this.targets;
    if (this.guessed && writes.size + deletes.size > 0) this.opaque("computed-path");
    return effectOf({
      writes: [...writes.values()],
      deletes: [...deletes.values()],
      reads: [...reads.values()],
      operations: [...this.operations.values()],
      commands: [...this.commands.values()],
      opaqueRuns: [...this.opaqueRuns.values()],
      exposures: [...this.exposures.values()],
      unknowns: [...this.unknowns],
      refused,
    });
  }
}

// Text that holds a secret or a download is unknown text with a mark in it, so it keeps its origin
// through pipes, words, variables and the files that the line writes. The mark numbers the origin.

/** Where some text came from. */
export interface Origin {
  readonly kind: Exposure["kind"] | "download";
  readonly name: string;
  /** Stand-ins for its lines, on which a filter can be tried. */
  readonly lines: readonly Line[];
  /** It is a list of variables, which may have others than those in `lines`. */
  readonly isOpen?: boolean;
  /** A filter has picked among its lines, or edited them. */
  readonly isPicked?: boolean;
}

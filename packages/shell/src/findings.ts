import { type Effect, effectOf, type Operation, type Target } from "@pawl/core";

export type Access = "writes" | "deletes" | "reads";

/** Stands between the findings and commands whose files are not listed, as behind `ssh`. */
export interface Relay {
  /** The operation as it counts for the line, if it does. */
  operation(operation: Operation): Operation | undefined;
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
  /** Those that the command being walked is behind, innermost first. */
  readonly relays: Relay[] = [];
  /** The containers, volumes and databases that the line has made. */
  readonly made = new Set<string>();

  private readonly targets: Record<Access, Map<string, Target>> = {
    writes: new Map(),
    deletes: new Map(),
    reads: new Map(),
  };
  private readonly operations = new Map<string, Operation>();
  private readonly commands = new Map<string, readonly string[]>();
  private readonly unknowns = new Set<string>();

  touch(access: Access, target: Target): void {
    if (this.relays.length > 0) {
      this.relays[0]?.touch?.(access, target);
    } else if (this.unreached > 0 && (access !== "reads" || this.inScript > 0)) {
      this.opaque("unreached-code");
    } else {
      this.targets[access].set(JSON.stringify(target), target);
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

  command(words: readonly string[]): void {
    if (this.unreached === 0 || this.inScript === 0) this.commands.set(words.join("\0"), words);
  }

  opaque(reason: string): void {
    this.relays[0]?.opaque?.(reason);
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
      unknowns: [...this.unknowns],
      refused,
    });
  }
}

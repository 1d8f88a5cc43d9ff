/** The sole right to work an item. It ends when its holder dies. */
export interface Lease {
  readonly todoId: string;
  /** Aborts if the lease is lost or may be, as when its holder is cut off for too long. */
  readonly signal: AbortSignal;
  /** Asks whether it still holds. It throws if that cannot be told. */
  isHeld(): Promise<boolean>;
  release(): Promise<void>;
}

/** Keeps two workers from having one item at once. */
export interface Leases {
  /** The lease of the first of these items that no living worker has, this one included. One call at a time. */
  take(todoIds: readonly string[]): Promise<Lease | undefined>;
  close(): Promise<void>;
}

/**
 * A failure that the user can mend: bad usage, bad config, damaged state.
 * Its message names the cause and the fix, so it is shown without a stack trace.
 */
export class PawlError extends Error {
  override readonly name = "PawlError";
}

/** A command that is understood and refused. It exits with 2. */
export class RefusedError extends PawlError {}

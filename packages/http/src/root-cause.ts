/** Why a request failed. `fetch` and the SDKs say only that it did, and a proxy's refusal lies two causes deep. */
export function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { cause, message, code = "" }: NodeJS.ErrnoException = error;
  // A failure at each of a host's addresses has a code and no message.
  return (cause instanceof Error && rootCause(cause)) || message || code;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Does long work, which a first Ctrl-C asks to end. A second ends this process at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const interrupt = new AbortController();
  const abort = (): void => interrupt.abort();
  for (const name of SIGNALS) process.once(name, abort);
  try {
    return await work(interrupt.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, abort);
  }
}

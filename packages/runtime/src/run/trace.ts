import { secretsIn } from "@pawl/sandbox";
import type { Tracing } from "@pawl/trace";
import type { FoundConfig } from "./find-config.js";

/** Starts a run's trace if the config asks for one. Otherwise OpenTelemetry is not even loaded. */
export async function openTrace({
  config: { trace },
  place,
}: FoundConfig): Promise<Tracing | undefined> {
  if (!(trace.enabled ?? Object.keys(trace).length > 0)) return undefined;
  const { destinationOf, startTracing } = await import("@pawl/trace");
  const { env } = place.host;
  const destination = destinationOf(trace, env);
  return destination && startTracing(destination, secretsIn(env));
}

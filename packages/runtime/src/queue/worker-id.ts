import { hostname } from "node:os";
import { randomId } from "@pawl/state";

/** Names this start among the workers of all machines. */
export function workerId(): string {
  return `${hostname()}:${randomId()}`;
}

/** The name of the machine that a worker runs on. */
export function machineOf(worker: string): string {
  return worker.replace(/:[^:]*$/, "");
}

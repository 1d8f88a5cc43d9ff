import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@pawl/core";
import { type ConfiguredPlace, type Host, type Request, readWaiting } from "@pawl/guard";
import type { Ledger, Todo } from "@pawl/ledger";
import { redact } from "@pawl/text";
import { hasLedger } from "../ledger/location.js";
import { repositoryOf } from "../ledger/repository.js";
import { withLedger } from "../ledger/with-ledger.js";
import { type KnownRepository, openRepositories } from "../state/repositories.js";
import type { Activity } from "./activity.js";
import { activityOf, readActivity } from "./read-activity.js";

/** One repository in `pawl status --all`. `problem` says why some or all of it is not known. */
export interface Overview extends Activity {
  readonly root: string;
  readonly state: KnownRepository["kind"];
  /** What waits for a person's approval. */
  readonly requests: readonly Pick<Request, "id" | "attempt">[];
  readonly blocked: readonly Pick<Todo, "id" | "title">[];
}

const PATIENCE_MS = 3000;

/** Looks at every repository that Pawl knows, all at once. It freezes nothing, and makes no ledger. */
export async function readOverviews(host: Host): Promise<Overview[]> {
  return Promise.all((await openRepositories(host)).map(overviewOf));
}

/** Gives a `readOverviews` to call again and again, which does not wait long for a slow database. */
export function followOverviews(host: Host): () => Promise<Overview[]> {
  const looks = new Map<string, Promise<unknown>>();
  const latest = new Map<string, Overview>();
  const look = async (repository: KnownRepository): Promise<Overview> => {
    const { root, kind: state } = repository;
    if (!looks.has(root)) {
      const read = overviewOf(repository).then((overview) => {
        latest.set(root, overview);
        looks.delete(root);
      });
      looks.set(root, Promise.race([read, sleep(PATIENCE_MS, undefined, { ref: false })]));
    }
    await looks.get(root);
    const last = latest.get(root) ?? { root, state, tasks: [], requests: [], blocked: [] };
    if (!looks.has(root)) return last;
    // A row that cannot be brought up to date must not go on saying that its worker lives.
    return { ...last, tasks: [], problem: last.problem ?? "Its ledger has not answered yet." };
  };
  return async () => Promise.all((await openRepositories(host)).map(look));
}

async function overviewOf(repository: KnownRepository): Promise<Overview> {
  const nothing = { root: repository.root, tasks: [], requests: [], blocked: [] };
  if (repository.kind !== "open")
    return { ...nothing, state: repository.kind, problem: redact(repository.problem) };
  const { site } = repository;
  try {
    const requests = readWaiting(site).map(({ id, attempt }) => ({ id, attempt }));
    return { ...nothing, state: "open", requests, ...(await readWork(site)) };
  } catch (error) {
    return { ...nothing, state: "damaged", problem: redact(messageOf(error)) };
  }
}

async function readWork(site: ConfiguredPlace): Promise<Activity & Partial<Overview>> {
  try {
    if (!hasLedger(site)) return activityOf(site);
    return await withLedger(site, async (ledger) => ({
      ...(await readActivity(site, ledger)),
      blocked: await readBlocked(site, ledger),
    }));
  } catch (error) {
    return activityOf(site, undefined, redact(messageOf(error)));
  }
}

async function readBlocked(site: ConfiguredPlace, ledger: Ledger): Promise<Overview["blocked"]> {
  const todos = await ledger.todos.list({ statuses: ["blocked"] });
  const own = ledger.storage === "postgres" && todos.length > 0 ? repositoryOf(site) : undefined;
  return todos
    .filter(({ repository }) => own === undefined || [null, own].includes(repository))
    .map(({ id, title }) => ({ id, title: redact(title) }));
}

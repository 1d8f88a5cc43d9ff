import { withLedger } from "../ledger/with-ledger.js";
import { capWithin, shareOfTask } from "./caps.js";
import { readOrder } from "./next-item.js";
import { type NightReport, reportNight } from "./night-report.js";
import { checkQueueOptions, type QueueOptions } from "./options.js";
import { plannedOrder } from "./order.js";
import { taskOfItem } from "./task-of-item.js";
import { type CommonCheck, checkCommon, readTerms } from "./worker.js";

/** An item that the queue would work. */
interface PlannedTask {
  readonly id: string;
  readonly title: string;
  readonly branch: string;
  readonly dueAt: number;
  readonly after: string | undefined;
  /** It is undefined where nothing is metered. */
  readonly capUsd: number | undefined;
}

/** What the queue would do. `costUsd` is what a night that it would go on with has spent. */
export interface QueuePreview
  extends Pick<NightReport, "budgetUsd" | "costUsd" | "proposed">,
    Pick<CommonCheck, "outline" | "refusals"> {
  readonly jobs: number;
  readonly planned: readonly PlannedTask[];
  /** The items whose predecessor would not be worked. */
  readonly waiting: NightReport["tasks"];
}

/** Works out the order and the caps. It changes no item, and runs nothing. */
export async function previewQueue(options: QueueOptions): Promise<QueuePreview> {
  checkQueueOptions(options);
  const terms = readTerms({ ...options, todo: undefined });
  const { config } = terms.found;
  return withLedger(terms.site, async (ledger) => {
    const { nights, todos } = ledger;
    const asked = options.todo === undefined ? undefined : (await todos.find(options.todo)).id;
    const order = await readOrder(terms, ledger, asked);
    const planned = plannedOrder(order);
    const branch = planned[0] ? taskOfItem(planned[0], config).branch : config.branch;
    const { outline, refusals, caps } = await checkCommon(terms, branch, planned);
    const current = await nights.current();
    const budgetUsd = options.maxCost ?? current?.budgetUsd ?? config.queue.max_cost_usd;
    const { tasks = [] } = (current && (await nights.read(current.id))) ?? {};
    const waiting = order.waiting.filter((item) => !planned.includes(item));
    const share = shareOfTask({ ...caps, budgetUsd, items: planned.length });
    const { costUsd, proposed } = reportNight({ tasks, budgetUsd }, order);
    return {
      ...{ outline, refusals, budgetUsd, costUsd, proposed, jobs: caps.jobs },
      planned: planned.map((item) => {
        const { id, title, dueAt, after } = item.todo;
        const { branch } = taskOfItem(item, config);
        const capUsd = caps.isMetered ? capWithin(share, caps) : undefined;
        return { id, title, branch, dueAt, after: after ?? undefined, capUsd };
      }),
      waiting: reportNight({ tasks: [], budgetUsd }, { ...order, ready: [], waiting }).tasks,
    };
  });
}

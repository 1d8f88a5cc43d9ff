import { shortId } from "@pawl/ledger";
import { type NightReport, tableOfNight } from "@pawl/runtime";
import type { Meter, Night } from "../model.js";

/** The night's table, and what each agent said last. */
export function summariseNight(night: NightReport): Night {
  const table = tableOfNight(night);
  const words = table.rows.flatMap(({ id, title }, index) => {
    const text = night.tasks[index]?.words;
    return text ? [{ id, title, text }] : [];
  });
  return { ...table, words };
}

/** What the night had cost by the end of each task. */
export function nightMeter({ tasks, budgetUsd }: NightReport): Meter {
  let total = 0;
  const steps = tasks
    .filter(({ reason }) => reason !== "waiting")
    .map((task) => {
      total += task.costUsd;
      return { label: shortId(task), total };
    });
  const isPartial = tasks.some(({ unmetered }) => unmetered);
  return { title: "The night", unit: "usd", spent: total, limit: budgetUsd, steps, isPartial };
}

import { scratchDir } from "@pawl/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { bytesOlderThan, fileJournal, trimJournal } from "./index.js";

test("trimming drops the entries before a time, and the journal goes on", () => {
  const path = `${scratchDir()}/journal.jsonl`;
  const journal = fileJournal(path);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  for (const day of [1, 2, 3]) {
    vi.setSystemTime(`2026-01-0${day}T12:00:00Z`);
    for (let n = 0; n < 100; n += 1) journal.append({ type: "note", day, text: "é ".repeat(1000) });
  }
  expect(bytesOlderThan(path, new Date("2026-01-01"))).toBe(0);

  trimJournal(path, new Date("2026-01-03"));
  journal.append({ type: "note", day: 4 });
  expect(journal.read().entries.map(({ day }) => day)).toEqual([...Array(100).fill(3), 4]);
});

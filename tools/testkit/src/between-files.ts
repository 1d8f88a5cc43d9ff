// Test files share a process, so none may leave its clock, variables or spies to the next.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().unstubAllGlobals().restoreAllMocks();
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { isoTime } from "./iso-time.js";

test("it agrees with toISOString", () => {
  const dates = fc.date({ min: new Date(0), max: new Date("9999-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(isoTime(date)).toBe(date.toISOString());
    }),
    { seed: 1 },
  );
});

import { expect, test } from "vitest";
import { cleanText } from "./index.js";

test("an agent's author can clean what a program printed, even a secret that is split", () => {
  const env = { SERVICE_TOKEN: "a-long-made-up-value" };
  expect(cleanText("sent a-long-\u200bmade-up-value", env)).toBe("sent [redacted]");
});

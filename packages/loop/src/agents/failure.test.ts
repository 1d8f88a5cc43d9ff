import { expect, test } from "vitest";
import { failureOf } from "../index.js";

test.each([
  ["exceeded retry limit, last status: 429 Too Many Requests", "rate-limited"],
  ["You've hit your usage limit. Try again at 3:00 PM.", "rate-limited"],
  ["stream disconnected before completion: error sending request", "unavailable"],
  ["unexpected status 401 Unauthorized: no, url: http://127.0.0.1:503/v1/responses", "refused"],
  ["Quota exceeded. Check your plan and billing details.", "refused"],
  ["Codex ran out of room in the model's context window.", "failed"],
  ['{"code":400,"message":"The input token count exceeds the maximum."}', "failed"],
  ["TypeError: fetch failed", "unavailable"],
  ["Unable to connect. Is the computer able to access the url?", "unavailable"],
  ['{"error":{"code":429,"message":"You exceeded your current quota."}}', "rate-limited"],
  ['{"error":{"code":503,"message":"Try again later."}}', "unavailable"],
  ['{"error":{"code":403,"message":"The connection is not allowed."}}', "refused"],
])("%s: %s", (problem, kind) => {
  expect(failureOf(problem)).toEqual({ kind, problem });
});

test.each([
  [429, "rate-limited"],
  [502, "unavailable"],
  [401, "refused"],
  [413, "failed"],
])("the status %d, given apart: %s", (status, kind) => {
  expect(failureOf("no", status)).toEqual({ kind, problem: "no" });
});

import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { fileRequest, readWaiting, requirePlace, withdrawRequests } from "../index.js";

test("a request cannot take the place of one that a person has heard of", () => {
  const repo = scratchRepo({ a: "" });
  const place = requirePlace(repo.root, { env: repo.env });
  const ask = (id, name, session = "run") => {
    const subjects = [{ kind: "package", name }];
    return fileRequest(place, {
      id,
      session,
      subjects,
      rule: "",
      because: "",
      attempt: "",
      attended: false,
    }).id;
  };
  expect(ask("abcd1234", "harmless")).toBe("abcd1234");
  withdrawRequests(place, ["abcd1234"]);

  expect(ask("abcd1234", "harmful")).not.toBe("abcd1234");
  expect(ask("abcd1234", "harmful", "another run")).not.toBe("abcd1234");
  expect(ask("abcd1235", "worse")).not.toBe("abcd1235");
  expect(ask("abcd1235", "other", "another run")).toBe("abcd1235");
});

test("a flood of requests pushes out the oldest, but none about finished work", () => {
  const repo = scratchRepo({ a: "" });
  const place = requirePlace(repo.root, { env: repo.env });
  const question = { session: "run", rule: "", because: "", attempt: "", attended: false };
  const ask = (name, proposal) =>
    fileRequest(place, { ...question, subjects: [{ kind: "package", name }], proposal }).id;
  const [amendment] = [ask("first", "a".repeat(64)), ask("second")];
  const flood = Array.from({ length: 200 }, (_, n) => ask(`p${n}`));
  expect(readWaiting(place).map(({ id }) => id)).toEqual([amendment, ...flood]);
});

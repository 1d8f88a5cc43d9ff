import { expect, test } from "vitest";
import { credentialPaths } from "../index.js";

test("the credentials are listed under the home folder that is given", () => {
  expect(credentialPaths("/home/a")).toEqual(
    expect.arrayContaining(["/home/a/.ssh", "/home/a/.config/gh"]),
  );
});

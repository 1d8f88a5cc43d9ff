import { repoAt, scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { credentialPaths } from "../index.js";
import { secretsInFolder } from "./credentials.js";

test("the credentials are listed under the home folder that is given", () => {
  expect(credentialPaths("/home/a")).toEqual(
    expect.arrayContaining(["/home/a/.ssh", "/home/a/.config/gh"]),
  );
});

test("a client's login is known by its shape, with no adapter at hand", () => {
  const home = scratchDir();
  const logins = [".a.json", ".a/.credentials.json", ".b/auth.json", ".local/share/c/auth.json"];
  const others = [".eslintrc.json", ".a/settings.json", "code/auth.json"];
  repoAt(home, home).write(Object.fromEntries([...logins, ...others].map((path) => [path, ""])));
  const found = credentialPaths(home);
  expect([...logins, ...others].filter((path) => found.includes(`${home}/${path}`))).toEqual(
    logins,
  );
});

test("a tool's logins are known by their names, and its own files are not taken for them", () => {
  const dir = scratchDir();
  const logins = [".env.local", "a/.credentials", "a/api_key.txt", "a/prod.env", "a/stored_tokens"];
  const own = [
    "go.env",
    "env",
    "a/tokenizer.json",
    "a/auth.js",
    "lib/tokens.json",
    "a/credentials/__init__.py",
    "a_".repeat(60),
  ];
  repoAt(dir, dir).write(
    Object.fromEntries([...logins, ...own, "secrets/a"].map((path) => [path, ""])),
  );
  expect(secretsInFolder(dir).sort()).toEqual(
    [...logins, "secrets"].map((path) => `${dir}/${path}`),
  );
});

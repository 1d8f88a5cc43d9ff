import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { nameRepository } from "./index.js";

function nameOf(url, remote = {}) {
  const repo = scratchRepo();
  if (url) repo.git("remote", "add", "origin", url);
  const config = { remote: { name: "origin", ...remote } };
  return nameRepository({ root: repo.root, env: repo.env, config }).replace(repo.root, "ROOT");
}

test.each([
  ["https://github.com/acme/shop", "github.com/acme/shop"],
  ["https://dev:password@GitHub.com/Acme/Shop.git/", "github.com/acme/shop"],
  ["git@github.com:acme/shop.git", "github.com/acme/shop"],
  ["ssh://git@ssh.github.com:443/acme/shop.git", "github.com/acme/shop"],
  ["git@gitlab.com:acme/shop.git", "gitlab.com/acme/shop"],
  ["/srv/git/shop.git", "/srv/git/shop"],
  ["file:///srv/git/shop.git/", "/srv/git/shop"],
  [undefined, "ROOT"],
])("a clone of %s is named %s", (url, name) => {
  expect(nameOf(url)).toBe(name);
});

test("`remote.repository` names it where its clones' URLs differ", () => {
  expect(nameOf("https://git.example/scm/acme/shop", { repository: "acme/shop" })).toBe(
    "acme/shop",
  );
});

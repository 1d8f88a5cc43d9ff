import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { defineConfig } from "@pawl/config";
import { scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { openForge } from "../index.js";

const SSH_CONFIG = `Host github.com.work github-work
  HostName github.com
Host gitlab.work
  HostName altssh.gitlab.com
Host github.corp
  HostName git.example.com
Host gitlab.com
  HostName 192.0.2.1
Match host by-user user git
  HostName GitHub.com
`;
// Each token is the name of its variable.
const ALL = ["GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITLAB_TOKEN"];
const ISSUE = JSON.stringify({ number: 7, iid: 7, title: "t" });

function forgeAt(url, { remote = {}, env = {}, tokens = ALL, git = {}, ssh = SSH_CONFIG } = {}) {
  const repo = scratchRepo();
  mkdirSync(`${repo.home}/.ssh`);
  writeFileSync(`${repo.home}/.ssh/config`, ssh);
  writeFileSync(`${repo.home}/other`, "Host *\n  HostName gitlab.com\n");
  repo.git("remote", "add", "origin", url);
  for (const [key, value] of Object.entries(git)) repo.git("config", "--global", key, value);
  const variables = {
    ...repo.env,
    ...env,
    ...Object.fromEntries(tokens.map((name) => [name, name])),
  };
  return openForge({ root: repo.root, env: variables, config: defineConfig({ remote }) }, "read");
}

/** The request that reading an issue makes, and its token. Nothing is sent. */
async function requestFor(url, options) {
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response(ISSUE));
  try {
    await forgeAt(url, options).readIssue(7);
    const [[address, { headers }]] = fetch.mock.calls;
    return `${address.replace("/issues/7", "")} ${headers.authorization?.slice(7) ?? "none"}`;
  } finally {
    fetch.mockRestore();
  }
}

const GITHUB = "https://api.github.com/repos/a/b GH_TOKEN";
const GITLAB = "https://gitlab.com/api/v4/projects/a%2Fb GITLAB_TOKEN";
const OWN_GITHUB = "https://git.example.com/api/v3/repos/a/b";
const OWN_GITLAB = "https://git.example.com/api/v4/projects/a%2Fb GITLAB_TOKEN";
const [github, gitlab] = [{ remote: { provider: "github" } }, { remote: { provider: "gitlab" } }];
const inActions = { GITHUB_SERVER_URL: "https://git.example.com" };

// biome-ignore format: a table
test.each([
  ["git@github.com:a/b.git", {}, GITHUB],
  ["git@github.com:a/b.git", { env: { GIT_SSH_COMMAND: "false" } }, GITHUB],
  ["https://user:pw@GitHub.com/a/b.js/", {}, "https://api.github.com/repos/a/b.js GH_TOKEN"],
  ["http://github.com/a/b", {}, GITHUB],
  ["ssh://git@ssh.github.com:443/a/b.git", {}, GITHUB],
  ["https://acme.ghe.com/a/b", {}, "https://api.acme.ghe.com/repos/a/b GH_TOKEN"],
  ["git@gitlab.com:a/team/github.git", {}, "https://gitlab.com/api/v4/projects/a%2Fteam%2Fgithub GITLAB_TOKEN"],
  ["git@github.com.work:a/b.git", {}, GITHUB],
  ["git@github.com.work:a/b.git", { ssh: SSH_CONFIG.replaceAll("\n", " \r\n") }, GITHUB],
  ["github-work:a/b", github, GITHUB],
  ["git@by-user:a/b", {}, GITHUB],
  ["git@gitlab.work:a/b", {}, GITLAB],
  ["git@github-work:a/b", { git: { "core.sshCommand": "ssh -F ~/other" } }, GITLAB],
  ["hub:a/b", { git: { "url.git@github-work:.insteadOf": "hub:" } }, GITHUB],
  ["https://github.com/a/b", { git: { "url.git@gitlab.work:.pushInsteadOf": "https://github.com/" } }, GITLAB],
  ["git@github.corp:a/b", { env: { GH_HOST: "git.example.com" } }, `${OWN_GITHUB} GH_ENTERPRISE_TOKEN`],
  ["git@github.corp:a/b", { ...github, tokens: ["GH_TOKEN", "GITHUB_TOKEN"] }, `${OWN_GITHUB} none`],
  ["https://git.example.com/a/b", { env: inActions, tokens: ["GH_TOKEN", "GITHUB_TOKEN"] }, `${OWN_GITHUB} GITHUB_TOKEN`],
  ["https://github.com/a/b", { env: inActions, tokens: ["GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN"] }, "https://api.github.com/repos/a/b none"],
  ["https://github.com/a/b", { env: { GITHUB_SERVER_URL: "https://github.com" }, tokens: ["GITHUB_TOKEN"] }, "https://api.github.com/repos/a/b GITHUB_TOKEN"],
  ["ssh://git@git.example.com:2222/a/b.git", gitlab, OWN_GITLAB],
  ["https://git.example.com:8443/a/b.git", gitlab, OWN_GITLAB.replace(".com", ".com:8443")],
  ["git@git.example.com:a/b", { env: { GITLAB_HOST: "git.example.com" } }, OWN_GITLAB],
  ["https://git.example.com/lab/a/b", { env: { CI_SERVER_URL: "https://git.example.com/lab" } }, OWN_GITLAB.replace("/api", "/lab/api")],
  ["git@unknown:a/b", { remote: { api_url: "https://git.example.com/api/v4/" } }, OWN_GITLAB],
  ["git@unknown:a/b", { remote: { api_url: "https://git.example.com/api/v3" } }, `${OWN_GITHUB} GH_ENTERPRISE_TOKEN`],
])("%s with %j", async (url, options, expected) => {
  expect(await requestFor(url, options)).toBe(expected);
});

// biome-ignore format: a table
test.each([
  ["https://example.com/github/shop", {}, "GitHub from GitLab"],
  ["https://github.example.com/a/b", {}, "GitHub from GitLab"],
  ["https://gitlab.example.com/a/b", {}, "GitHub from GitLab"],
  ["https://github.com.work/a/b", {}, "GitHub from GitLab"],
  ["https://github.com@example.com/a/b", {}, "GitHub from GitLab"],
  ["https://acme.ghe.com.example.com/a/b", {}, "GitHub from GitLab"],
  ["git@github.com:a/b", { ssh: "Host github.com\n  HostName git.example.com\n" }, "GitHub from GitLab"],
  ["git@gitlab.com.work:a/b", gitlab, "where the API is"],
  ["git@unknown:a/b", github, "where the API is"],
  ["git@gitlab.work:a/b", { ...gitlab, env: { GIT_SSH_COMMAND: "false" } }, "where the API is"],
  ["git@github-work:a/b", gitlab, "is github, not gitlab"],
  ["git@gitlab.com:a/b", { env: { GITLAB_HOST: "git.example.com" } }, "for another host"],
  ["https://other.example.com/a/b", { ...github, env: { GH_HOST: "git.example.com" } }, "for another host"],
  ["/srv/shop.git", { remote: { provider: "github", api_url: "https://example.com" } }, "the repository's name"],
  ["git@github.com:a/b", { remote: { api_url: "http://example.com" } }, "unencrypted"],
  ["git@git.example.com:a/b", { env: { GITLAB_HOST: "http://git.example.com" } }, "unencrypted"],
])("%s with %j is not guessed at", (url, options, message) => {
  expect(() => forgeAt(url, options)).toThrow(message);
});

test("a redirect to another origin does not take the token along", async () => {
  const seen = [];
  const serve = async (answer) => {
    const server = createServer((request, response) => {
      seen.push(request.headers.authorization);
      answer(response);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void server.close());
    return `http://127.0.0.1:${server.address().port}`;
  };
  const location = await serve((response) => response.end(ISSUE));
  const api_url = await serve((response) => response.writeHead(307, { location }).end());
  await forgeAt("git@github.com:a/b", { remote: { api_url }, tokens: ["GH_TOKEN"] }).readIssue(7);
  expect(seen).toEqual(["Bearer GH_TOKEN", undefined]);
});

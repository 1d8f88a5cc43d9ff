import { PawlError } from "@pawl/core";
import * as z from "zod";
import type { Forge } from "./forge.js";
import { optionalText, type Rest } from "./rest.js";

/** An issue, in the API and in a webhook alike. */
export const githubIssue = z.object({
  number: z.int().min(1),
  title: z.string(),
  body: optionalText,
  pull_request: z.unknown().optional(),
});

const pull = z
  .object({ number: z.int(), html_url: z.string(), body: optionalText })
  .transform(({ number, html_url, body }) => ({ number, url: html_url, body }));

/** https://docs.github.com/rest/pulls/pulls */
export function github(rest: Rest, repository: string): Forge {
  const repo = `/repos/${repository}`;
  return {
    async readIssue(number) {
      const { pull_request, ...issue } = await rest("GET", `${repo}/issues/${number}`, githubIssue);
      if (pull_request)
        throw new PawlError(`#${number} is a pull request. Give an issue's number.`);
      return issue;
    },
    async listIssues(labels) {
      const query = { labels, state: "open", sort: "created", direction: "asc", per_page: "100" };
      const found = await rest.list(`${repo}/issues`, new URLSearchParams(query), githubIssue);
      // To GitHub, every pull request is an issue too.
      return found.flatMap(({ pull_request, ...issue }) => (pull_request ? [] : issue));
    },
    async findPullRequest(branch) {
      // Without its owner, `head` is ignored and every pull request is listed.
      const query = new URLSearchParams({
        state: "open",
        head: `${repository.split("/")[0]}:${branch}`,
      });
      return (await rest("GET", `${repo}/pulls?${query}`, z.array(pull)))[0];
    },
    openPullRequest: ({ branch, ...fields }) =>
      rest("POST", `${repo}/pulls`, pull, { ...fields, head: branch }),
    setDescription: (number, body) => rest("PATCH", `${repo}/pulls/${number}`, pull, { body }),
  };
}

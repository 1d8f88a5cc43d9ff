import { PawlError } from "@pawl/core";
import * as z from "zod";
import type { Forge } from "./forge.js";
import { optionalText, type Rest } from "./rest.js";

/** An issue, in the API and in a webhook alike. */
export const gitlabIssue = z
  .object({ iid: z.int().min(1), title: z.string(), description: optionalText })
  .transform(({ iid, title, description }) => ({ number: iid, title, body: description }));

const mergeRequest = z
  .object({
    iid: z.int(),
    web_url: z.string(),
    description: optionalText,
    source_project_id: z.int().nullable(),
    target_project_id: z.int(),
  })
  .transform(({ iid, web_url, description, source_project_id, target_project_id }) => {
    return {
      number: iid,
      url: web_url,
      body: description,
      isOwn: source_project_id === target_project_id,
    };
  });

/** https://docs.gitlab.com/api/merge_requests/ */
export function gitlab(rest: Rest, repository: string): Forge {
  const project = `/projects/${encodeURIComponent(repository)}`;
  const requests = `${project}/merge_requests`;
  return {
    readIssue: (number) => rest("GET", `${project}/issues/${number}`, gitlabIssue),
    async listIssues(labels) {
      if (/^(none|any)$/i.test(labels))
        throw new PawlError(`To GitLab, "${labels}" is a filter and no label. Use another label.`);
      const query = {
        labels,
        state: "opened",
        order_by: "created_at",
        sort: "asc",
        per_page: "100",
      };
      return rest.list(`${project}/issues`, new URLSearchParams(query), gitlabIssue);
    },
    async findPullRequest(branch) {
      const query = new URLSearchParams({
        state: "opened",
        source_branch: branch,
        per_page: "100",
      });
      // A fork may have a branch of the same name.
      return (await rest("GET", `${requests}?${query}`, z.array(mergeRequest))).find(
        ({ isOwn }) => isOwn,
      );
    },
    openPullRequest: ({ branch, base, title, body, draft }) =>
      rest("POST", requests, mergeRequest, {
        source_branch: branch,
        target_branch: base,
        title: draft ? `Draft: ${title}` : title,
        description: body,
      }),
    setDescription: (number, description) =>
      rest("PUT", `${requests}/${number}`, mergeRequest, { description }),
  };
}

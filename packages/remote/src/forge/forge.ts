/** One repository on GitHub or GitLab. What goes wrong is thrown as a `PawlError`. */
export interface Forge {
  readIssue(number: number): Promise<Issue>;
  /** The open issues that have a label, oldest first. */
  listIssues(label: string): Promise<Issue[]>;
  /** The open pull request from this repository's own branch, if there is one. */
  findPullRequest(branch: string): Promise<PullRequest | undefined>;
  openPullRequest(proposal: Proposal): Promise<PullRequest>;
  setDescription(number: number, body: string): Promise<PullRequest>;
}

/** An issue. Anyone may have written its text. */
export interface Issue {
  readonly number: number;
  readonly title: string;
  readonly body: string;
}

/** A pull request to open. */
export interface Proposal {
  readonly branch: string;
  readonly base: string;
  readonly title: string;
  readonly body: string;
  readonly draft: boolean;
}

/** A pull request, which GitLab calls a merge request. */
export interface PullRequest {
  readonly number: number;
  readonly url: string;
  readonly body: string;
}

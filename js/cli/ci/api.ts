// GitHub's API, as one job may use it.

import { codedError, messageOf } from "../../errors.js";

const PAGE_SIZE = 100;
const MAX_PAGES = 50;
const TIMEOUT_MS = 30_000;

export class Api {
  /** GitHub's clock at its last answer, by which labels and reviews are dated. */
  nowMs = Date.now();
  readonly #token: string | undefined;

  constructor(token: string | undefined) {
    this.#token = token;
  }

  async #send<T>(method: string, url: string, body?: object): Promise<T> {
    const failed = (cause: string): Error =>
      codedError("github_failed", `${method} ${new URL(url).pathname}: ${cause}`);
    if (this.#token === undefined) throw codedError("github_failed", "GATEWRIGHT_GITHUB_TOKEN is not set");
    const headers = {
      ...{ accept: "application/vnd.github+json", "content-type": "application/json", "user-agent": "gatewright" },
      ...{ authorization: `Bearer ${this.#token}`, "x-github-api-version": "2022-11-28" },
    };
    const request = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await fetch(url, request).catch((error: Error) =>
      Promise.reject(failed(messageOf(error.cause ?? error))),
    );
    this.nowMs = Date.parse(response.headers.get("date") ?? "") || Date.now();
    const text = await response.text();
    if (!response.ok) throw failed(`status ${response.status}`);
    return JSON.parse(text);
  }

  /** `path` is below the repository's own. */
  call<T>(method: string, path: string, body?: object): Promise<T> {
    const { GITHUB_API_URL = "https://api.github.com", GITHUB_REPOSITORY } = process.env;
    return this.#send(method, `${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/${path}`, body);
  }

  async list<T>(path: string): Promise<T[]> {
    const all: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const items = await this.call<T[]>("GET", `${path}?per_page=${PAGE_SIZE}&page=${page}`);
      all.push(...items);
      if (items.length < PAGE_SIZE) return all;
    }
    throw codedError("github_failed", `${path} has more than ${PAGE_SIZE * MAX_PAGES} entries`);
  }

  async query<T>(query: string, variables: object): Promise<T> {
    const { GITHUB_API_URL = "https://api.github.com", GITHUB_GRAPHQL_URL = `${GITHUB_API_URL}/graphql` } = process.env;
    const answer = await this.#send<{ data: T; errors?: unknown[] }>("POST", GITHUB_GRAPHQL_URL, { query, variables });
    if (answer.errors?.length) throw codedError("github_failed", messageOf(answer.errors[0]));
    return answer.data;
  }
}

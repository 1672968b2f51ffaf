// `init --ci`: writes the check's workflow, or takes it out.

import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { argumentError } from "../../errors.js";
import { asText, findRepository, Git, type Repository } from "../../node/verify/git/git.js";
import { ask } from "../../verify/wasm.js";
import { rewriteFile } from "../files.js";
import { pinnedPackage } from "../package.js";
import { LABEL } from "./comment.js";
import type { Service } from "./job.js";

const FILES: Record<Service, string> = { github: ".github/workflows/gatewright.yml", gitlab: ".gitlab-ci.yml" };
const PIN = /(?<=npx --yes )\S+(?= ci git(hub|lab))/g;
const GITLAB_JOB = /((?<=\n)\r?\n)?^gatewright:.*\r?\n([ \t].*(\r?\n|$))*/m;

const fileOf = ({ root }: Repository, service: Service): string => relative(".", join(root, FILES[service]));

async function workflowFor({ root, folder }: Repository, service: Service, pipeline: string): Promise<string> {
  const listed = await new Git(root).records(["ls-files", "--cached", "--others", "--exclude-standard", "-z"]);
  const paths = listed.map(asText).filter((it) => !/(^|\/)(node_modules|\.venv)\//.test(it));
  const { manifests } = await ask<{ manifests: string[] }>("holdings", paths);
  const texts = manifests
    .filter((it) => existsSync(join(root, it)))
    .map((it) => [it, new TextDecoder().decode(readFileSync(join(root, it)))]);
  const order = { service, package: pinnedPackage(), folder: folder.replace(/\/$/, ""), paths, pipeline };
  return ask("workflow", { ...order, manifests: Object.fromEntries(texts) });
}

function adviceOn(service: Service, pipeline: string): string {
  if (service === "github") return `Make the job called verify a required check, and create the label ${LABEL}.`;
  const hasOnlyBranchJobs = pipeline.trim() !== "" && !/merge_request/.test(pipeline);
  const pitfall =
    " Your other jobs run only for branches, and GitLab goes by a merge request's own pipeline once it has one. Have them run there too.";
  return `Turn on "Pipelines must succeed" for merge requests.${hasOnlyBranchJobs ? pitfall : ""}`;
}

/** A check that is already there keeps all that the user has made of it but its version. */
export async function installCheck(service: Service): Promise<void> {
  const repository = await findRepository(process.cwd());
  const file = fileOf(repository, service);
  let before = "";
  const isRepinned = rewriteFile(file, (text) => {
    before = text;
    return text.replace(PIN, pinnedPackage());
  });
  if (before.search(PIN) >= 0) return console.log(`${file} ${isRepinned ? "now" : "already"} runs ${pinnedPackage()}.`);
  if (service === "github" ? before.trim() !== "" : GITLAB_JOB.test(before)) {
    throw argumentError(`${file} has a check of your own making; remove it to have a new one written`);
  }
  const workflow = await workflowFor(repository, service, before);
  const lines = `${before === "" ? "" : before.endsWith("\n") ? "\n" : "\n\n"}${workflow}`;
  rewriteFile(file, (text) => text + (text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines));
  console.log(
    `Wrote the check to ${file}. Read its steps, and add what else your tests need. ${adviceOn(service, before)}`,
  );
}

export async function removeCheck(service: Service): Promise<void> {
  const file = fileOf(await findRepository(process.cwd()), service);
  const isChanged = rewriteFile(file, (text) =>
    text.search(PIN) < 0 ? text : service === "github" ? "" : text.replace(GITLAB_JOB, ""),
  );
  console.log(isChanged ? `Removed the check from ${file}.` : `${file} has no check of gatewright's.`);
}

// `init --ci`: writes the check's workflow, or takes it out.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { argumentError } from "../../errors.js";
import { shellWord } from "../../gate/quoting.js";
import { asText, findRepository, Git, type Repository } from "../../node/verify/git/git.js";
import { ask } from "../../verify/wasm.js";
import { rewriteFile, textOf } from "../files.js";
import { installedAbove } from "../launcher.js";
import { adviceOnSource, pinnedPackage } from "../package.js";
import { LABEL } from "./comment.js";
import type { Service } from "./job.js";

const FILES: Record<Service, string> = { github: ".github/workflows/gatewright.yml", gitlab: ".gitlab-ci.yml" };
const PIN = /(?<=npx --yes )\S+(?= ci git(hub|lab))/g;
const GITLAB_JOB = /((?<=\n)\r?\n)?^gatewright:.*\r?\n([ \t].*(\r?\n|$))*/m;

const fileOf = ({ root }: Repository, service: Service): string => relative(".", join(root, FILES[service]));

async function workflowFor(
  { root, folder }: Repository,
  service: Service,
  pin: string,
  pipeline: string,
): Promise<string> {
  const listed = await new Git(root).records(["ls-files", "--cached", "--others", "--exclude-standard", "-z"]);
  const paths = listed
    .map(asText)
    .filter((it) => !/(^|\/)(node_modules|\.venv)\//.test(it) && existsSync(join(root, it)));
  const { manifests } = await ask<{ manifests: string[] }>("holdings", paths);
  const read = (path: string): string => new TextDecoder().decode(readFileSync(join(root, path)));
  const versions = paths.filter((it) => /(^|\/)\.(nvmrc|node-version|python-version)$/.test(it));
  const included = paths.filter(
    (it) =>
      /\.ya?ml$/.test(it) && it !== FILES.gitlab && (pipeline.includes(it) || pipeline.includes(`${dirname(it)}/*`)),
  );
  return ask("workflow", {
    ...{ service, package: pin, folder: folder.replace(/\/$/, ""), paths },
    manifests: Object.fromEntries([...manifests, ...versions].map((it) => [it, read(it)])),
    pipeline: pipeline.trim() === "" ? [] : [pipeline, ...included.map(read)],
  });
}

function adviceOn(service: Service, pipeline: string): string {
  if (service === "github") return `Make the job called verify a required check, and create the label ${LABEL}.`;
  const unseen =
    " What you include from elsewhere couldn't be read, so see that it has the job's stage, and runs for merge requests.";
  return `Turn on "Pipelines must succeed" for merge requests.${/^[\s-]*(project|remote|component|template):/m.test(pipeline) ? unseen : ""}`;
}

/** A check that is already there keeps all that the user has made of it but its version. */
export async function installCheck(service: Service, from: string | undefined): Promise<void> {
  const repository = await findRepository(process.cwd());
  const file = fileOf(repository, service);
  const before = textOf(file);
  const pin = pinnedPackage(from, before);
  const folder = /\(cd (.+) && npx --yes /.exec(before)?.[1];
  if (folder !== undefined && folder !== shellWord(repository.folder.replace(/\/$/, ""))) {
    throw argumentError(
      `${file} checks only ${folder}. To check every project, remove it, and run init at the top of the repository`,
    );
  }
  if (before.search(PIN) >= 0) {
    const isRepinned = rewriteFile(file, (text) => text.replace(PIN, pin));
    return console.log(`${file} ${isRepinned ? "now" : "already"} runs ${pin}.`);
  }
  if (service === "github" ? before.trim() !== "" : GITLAB_JOB.test(before)) {
    throw argumentError(`${file} has a check of your own making; remove it to have a new one written`);
  }
  const gap = before === "" ? "" : before.endsWith("\n") ? "\n" : "\n\n";
  const lines = gap + (await workflowFor(repository, service, pin, before));
  rewriteFile(file, (text) => text + (text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines));
  const source = installedAbove(process.cwd()) ? "" : adviceOnSource(pin);
  console.log(
    `Wrote the check to ${file}. Read its steps, and add what else your tests need. ${adviceOn(service, before)}${source}`,
  );
}

export async function removeCheck(service: Service): Promise<void> {
  const file = fileOf(await findRepository(process.cwd()), service);
  const isChanged = rewriteFile(file, (text) =>
    text.search(PIN) < 0 ? text : service === "github" ? "" : text.replace(GITLAB_JOB, ""),
  );
  console.log(isChanged ? `Removed the check from ${file}.` : `${file} has no check of gatewright's.`);
}

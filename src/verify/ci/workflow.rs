//! The workflow that `init` writes for a project's toolchains.

use super::Service;
use crate::quoting::quoted;
use crate::verify::path::{Listing, files_below, folder_of, is_in, is_named};
use crate::verify::toolchain::{self, interface::CiSetup, project::Project};
use crate::verify::{pattern::pattern, yaml};
use serde::Deserialize;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

/// A project that wants a check.
#[derive(Clone, Debug, Deserialize)]
pub struct Order {
    /// Where the check is to run.
    pub service: Service,
    /// What npm is to install, such as `gatewright@1.2.3`.
    pub package: String,
    /// The user's folder, from the root.
    pub folder: String,
    /// The repository's files.
    pub paths: Vec<String>,
    /// The texts of its manifests.
    pub manifests: BTreeMap<String, String>,
    /// The texts of the pipeline that a GitLab job joins: its own file's, and then those of the files that it includes.
    pub pipeline: Vec<String>,
}

/// A YAML scalar that holds just this text.
fn scalar(text: &str) -> String {
    let is_plain = pattern!(r"^[a-z.][\w ./@=&-]*$").matches(text);
    if is_plain { text.into() } else { json!(text).to_string() }
}

fn in_folder(folder: &str, command: &str) -> String {
    if folder.is_empty() { command.into() } else { format!("(cd {} && {command})", quoted(folder)) }
}

impl Order {
    /// Those of each toolchain's outermost projects, with their folders.
    fn setups(&self) -> Vec<(String, CiSetup)> {
        let listing: &Listing = &self.paths.iter().map(|it| (it.clone(), String::new())).collect();
        let read = &|path: &str| self.manifests.get(path).map(String::as_str);
        let mut setups = Vec::new();
        for toolchain in toolchain::ALL {
            let marked = files_below(listing, "").filter(|it| is_named(toolchain.files().marks, it));
            let is_wanted =
                |it: &&str| is_in(it, &self.folder) || is_in(&self.folder, it) && !toolchain::is_aside(it);
            let folders = BTreeSet::from_iter(marked.map(folder_of).filter(is_wanted));
            let is_outermost = |it: &&&str| !folders.iter().any(|outer| outer != *it && is_in(outer, it));
            for folder in folders.iter().filter(is_outermost) {
                let project = Project {
                    folder,
                    listing,
                    read,
                    head: listing,
                    read_head: read,
                    changed: &[],
                    is_last_resort: false,
                };
                setups.push(((*folder).into(), toolchain.ci_setup(&project)));
            }
        }
        setups
    }

    fn commands(&self, setups: &[(String, CiSetup)], service: &str) -> Vec<String> {
        let installs = setups.iter().filter_map(|(folder, it)| Some(in_folder(folder, it.install.as_ref()?)));
        let check = format!("npx --yes {} ci {service}", self.package);
        installs.chain([in_folder(&self.folder, &check)]).map(|it| scalar(&it)).collect()
    }

    fn for_github(&self) -> String {
        let setups = self.setups();
        let mut actions = BTreeMap::from([toolchain::npm::node_action(("node-version", "24".into()))]);
        actions.extend(setups.iter().filter_map(|(_, it)| it.action.clone()));
        let mut lines = Vec::new();
        for (action, inputs) in actions {
            lines.push(format!("- uses: {action}"));
            lines.extend((!inputs.is_empty()).then(|| "  with:".into()));
            lines.extend(inputs.iter().map(|(name, value)| format!("    {name}: {}", scalar(value))));
        }
        lines.extend(self.commands(&setups, "github").iter().map(|it| format!("- run: {it}")));
        let steps = Vec::from_iter(lines.iter().map(|it| format!("      {it}"))).join("\n");
        include_str!("github.yml").replace("      - run: the project's steps", &steps)
    }

    /// A merge request that has a pipeline of its own is no longer held to its branch's. So the job joins the kind that is there.
    fn rule_for_gitlab(&self) -> &'static str {
        let may_have_its_own = pattern!(
            r"(?i)merge_?request|(?m)^\s*-?\s*(project|remote|component|template):|^include:.*https://"
        );
        if self.pipeline.is_empty() || self.pipeline.iter().any(|it| may_have_its_own.matches(it)) {
            r#"$CI_PIPELINE_SOURCE == "merge_request_event""#
        } else {
            "$CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH"
        }
    }

    fn for_gitlab(&self) -> String {
        let setups = self.setups();
        let image = setups.iter().find_map(|(_, it)| it.image.as_deref());
        let others = setups.iter().filter(|(_, it)| it.image.is_none() || it.image.as_deref() != image);
        let mut packages = BTreeSet::from_iter(others.flat_map(|(_, it)| it.packages.iter().copied()));
        packages.extend(image.into_iter().flat_map(|_| ["nodejs", "npm"]));
        let apt =
            format!("apt-get update && apt-get install --yes {}", Vec::from_iter(packages.clone()).join(" "));
        let script =
            (!packages.is_empty()).then_some(apt).into_iter().chain(self.commands(&setups, "gitlab"));
        let stages = self
            .pipeline
            .iter()
            .map(|it| yaml::strings_at(it, "stages"))
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let own_stage =
            stages.iter().rfind(|it| !it.starts_with('.')).filter(|_| stages.iter().all(|it| it != "test"));
        let lines = [
            "gatewright:".into(),
            format!("  image: {}", image.unwrap_or("node:24-trixie")),
            format!("  stage: {}", scalar(own_stage.map_or("test", String::as_str))),
            "  needs: []".into(),
            "  rules:".into(),
            format!("    - if: {}", self.rule_for_gitlab()),
            "  before_script: []".into(),
            "  script:".into(),
        ];
        lines.into_iter().chain(script.map(|it| format!("    - {it}"))).map(|it| it + "\n").collect()
    }

    /// GitHub's workflow, or GitLab's job.
    pub fn text(&self) -> String {
        match self.service {
            Service::GitHub => self.for_github(),
            Service::GitLab => self.for_gitlab(),
        }
    }
}

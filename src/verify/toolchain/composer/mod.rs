//! PHP, and Composer.

use super::interface::{CiSetup, FileNames, Kit, ManifestChange, Toolchain};
use super::keys::split_json;
use super::project::{Command, Project};
use crate::verify::language::layout::Part;
use crate::verify::path::{extension, joined};
use crate::verify::pattern::pattern;

pub struct Composer;

const MANIFEST: &str = "composer.json";
const LOCKFILE: &str = "composer.lock";
pub const MARKS: &[&str] = &[MANIFEST, "phpunit{,.dist}.xml{,.dist}"];

/// An empty entry in the list stands for PHP's own folder.
const ENVIRONMENT: &str = "export PHP_INI_SCAN_DIR=\"$PHP_INI_SCAN_DIR:$G/php\"\n";
const SETTINGS: &str = "auto_prepend_file=\"${GATEWRIGHT_SCRATCH}/php/hook.php\"\n";

impl Toolchain for Composer {
    fn id(&self) -> &'static str {
        "composer"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("phpunit.xml")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: &["php"],
            marks: MARKS,
            manifests: &[MANIFEST],
            lockfiles: &[LOCKFILE],
            consulted: &[MANIFEST],
            build_settings: &["{phpstan,psalm,phpcs,rector,infection}*.{neon,xml,dist,php,json}"],
            ..FileNames::default()
        }
    }

    fn ci_setup(&self, project: &Project) -> CiSetup {
        let install = project.has(MANIFEST).then(|| "composer install --no-interaction".into());
        CiSetup { packages: &["composer", "php-mbstring", "php-xml"], install, ..CiSetup::default() }
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[("php/hook.ini", SETTINGS), ("php/hook.php", include_str!("hook.php"))],
            environment: ENVIRONMENT,
            hooks: "",
        }
    }

    /// The checkout's `vendor` has one side's packages, and its autoloader may list one side's classes.
    fn prelude(&self, project: &Project) -> Vec<Command> {
        let has_changed = |name| project.changed.contains(&joined(project.folder, name));
        let is_one_sided = |path: &String| {
            extension(path) == "php" && project.listing.contains_key(path) != project.head.contains_key(path)
        };
        let verb = match () {
            _ if has_changed(LOCKFILE) => "install",
            _ if has_changed(MANIFEST) || project.changed.iter().any(is_one_sided) => {
                "dump-autoload --no-scripts"
            }
            _ => return Vec::new(),
        };
        vec![project.command(&format!(
            "[ ! -e vendor/composer ] || ! command -v composer || composer {verb} --no-interaction"
        ))]
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        split_json(
            change.base,
            change.head,
            &change.test_keys(&[&["require-dev"]], &[&["autoload-dev"], &["scripts", "test"]]),
        )
    }

    fn lacks_a_name(&self, failure: &str) -> bool {
        pattern!(r#"Call to undefined (method|function)|(Class|Interface) ["']\S+["'] not found|Undefined constant|Unknown named parameter"#).matches(failure)
    }
}

//! .NET, whose tests are read through `--report`.

use super::holdings::Installed;
use super::interface::{FileNames, Toolchain};
use super::project::Project;
use crate::verify::pattern::pattern;

pub struct Dotnet;

const MARKS: &[&str] = &["*.{csproj,fsproj,vbproj,sln,slnx}"];

impl Toolchain for Dotnet {
    fn id(&self) -> &'static str {
        "dotnet"
    }

    fn files(&self) -> FileNames {
        FileNames {
            marks: MARKS,
            test_settings: &["*.runsettings", "xunit.runner.json"],
            build_settings: &["*.{csproj,fsproj,vbproj,sln,slnx,props,targets}", "global.json"],
            ..FileNames::default()
        }
    }

    /// A test project is named after what it tests, as in `Shop.Tests` or `Shop.UnitTests`.
    fn serves_tests(&self, path: &str) -> bool {
        pattern!(r"(^|/)[^/]+\.(\w*Tests?|Specs?)(\.[A-Z]\w*)*/|(^|/)\w*Tests/.*\.(cs|fs|vb)(proj)?$|[a-z]Tests\.(cs|fs|vb)$")
            .matches(path)
    }

    fn installed(&self) -> Installed {
        Installed { outputs: &["bin", "obj", "TestResults"], ..Installed::default() }
    }

    fn example(&self, project: &Project) -> Option<&'static str> {
        project.has_any(MARKS).then_some("--report '**/*.trx' -- dotnet test --logger trx")
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r": error (CS|FS|BC)\d{4}").matches(failure)
    }
}

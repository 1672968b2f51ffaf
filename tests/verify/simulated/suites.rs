//! The command that is worked out for a project, and the scripts that its trees get.

use crate::support::{Simulation, bundle, files, lines};
use gatewright::verify::{Effect, Event, Run, Verification, VerifyRequest};
use serde_json::{Value, json};

fn first_run(mut simulation: Simulation) -> (String, Run) {
    let mut first = None;
    let proof = simulation.verify(|run, _| {
        first.get_or_insert(run.clone());
        bundle("pytest", &lines([]))
    });
    (proof.command, first.unwrap())
}

fn command_of(project: &[(&str, &str)]) -> String {
    first_run(Simulation::new(&files(project), &[])).0
}

#[test]
fn each_toolchain_finds_its_runner() {
    let tested = r#"{ "scripts": { "test": "x" } }"#;
    let projects: [(&[(&str, &str)], &str); 11] = [
        (&[("package.json", tested), ("yarn.lock", "1")], "yarn test"),
        (
            &[("package.json", r#"{ "devDependencies": { "mocha": "1", "jest": "1" } }"#)],
            "npx --no-install jest",
        ),
        (
            &[("package.json", r#"{ "packageManager": "pnpm@9", "devDependencies": { "vitest": "1" } }"#)],
            "pnpm exec vitest run",
        ),
        (&[("package.json", "{}"), ("a.test.js", "1")], "node --test"),
        (&[("Cargo.toml", "[package]\n# [workspace]\n")], "cargo test"),
        (&[("Cargo.toml", "workspace.members = ['a']\n")], "cargo test --workspace"),
        (&[("go.mod", "module a")], "go test ./..."),
        (
            &[("go.work", "go 1.22\r\n\r\nuse (\r\n\t./a // the first\r\n\t// ./old\r\n)\r\nuse ./b\r\n")],
            "(cd a && go test ./...); (cd b && go test ./...)",
        ),
        (&[("tests/test_a.py", "1")], "pytest"),
        (&[("pyproject.toml", "[tool]\npytest.ini_options.addopts = '-x'\n")], "pytest"),
        (
            &[("package.json", tested), ("Cargo.toml", "[package]"), ("setup.py", "1"), ("test_a.py", "1")],
            "npm test; cargo test; pytest",
        ),
    ];
    for (project, command) in projects {
        assert_eq!(command_of(project), command, "{project:?}");
    }
}

#[test]
fn the_packages_of_a_pnpm_workspace_are_found_however_its_yaml_is_written() {
    let tested = r#"{ "scripts": { "test": "x" } }"#;
    let workspaces = [
        "packages:\n  - 'libs/*'\n  - '!libs/b'\n",
        "\u{feff}# packages: [apps/*]\r\n\"packages\": [\r\n  libs/a, # the only one\r\n]\r\n",
        "all: &all\n- libs/a\ncatalog:\n  packages: apps/*\npackages: *all\n",
    ];
    for workspace in workspaces {
        let packages =
            ["libs/a/package.json", "libs/b/package.json", "apps/c/package.json"].map(|path| (path, tested));
        let project = [&packages[..], &[("package.json", "{}"), ("pnpm-workspace.yaml", workspace)]].concat();
        assert_eq!(command_of(&project), "(cd libs/a && pnpm test)", "{workspace}");
    }
}

#[test]
fn a_project_with_no_known_tests_is_told_what_to_pass() {
    let listing = files(&[("pom.xml", "1")]);
    let started = Verification::start(VerifyRequest {
        base: listing.clone(),
        head: listing,
        ..VerifyRequest::default()
    });
    let error = started.and_then(|(mut verification, effect)| match effect {
        Effect::Read { files } => verification.step(Event::Read(vec![None; files.len()])),
        other => Ok(other),
    });
    let error = error.unwrap_err();
    assert_eq!(error.code, "no_test_command");
    assert!(error.message.contains("no Cargo.toml") && error.message.ends_with("-- mvn test"), "{error}");
}

#[test]
fn the_known_steps_of_a_test_script_run_one_by_one() {
    let scripts = [
        ("npm run style && jest", "gatewright-step check 'npm run style' && gatewright-step run jest"),
        (
            "tsc&&mocha -g 'a && b'",
            r"gatewright-step run tsc && gatewright-step run 'mocha -g '\''a && b'\'''",
        ),
        (
            "eslint 'é' && jest > log 2>&1",
            r"gatewright-step check 'eslint '\''é'\''' && gatewright-step run 'jest > log 2>&1'",
        ),
        ("./guard && cd a && jest", "./guard && cd a && gatewright-step run jest"),
        ("NODE_OPTIONS='-a -b' jest", r#"NODE_OPTIONS='-a -b'" $GATEWRIGHT_NODE_OPTIONS" jest"#),
        ("eslint . || true && jest", "eslint . || true && jest"),
        ("eslint . && jest | tee log", "eslint . && jest | tee log"),
        ("eslint . && jest 'unclosed", "eslint . && jest 'unclosed"),
    ];
    for (script, in_steps) in scripts {
        let manifest = json!({ "scripts": { "style": "prettier --check .", "test": script } }).to_string();
        let (_, run) = first_run(Simulation::new(&files(&[("package.json", &manifest)]), &[]));
        let written: Value =
            serde_json::from_str(run.tree.written.get("package.json").unwrap_or(&manifest)).unwrap();
        assert_eq!(written["scripts"]["test"], in_steps);
    }
}

#[test]
fn a_set_up_that_installs_is_lent_nothing() {
    let setups = [
        ("npm ci", true),
        ("make && yarn", true),
        ("python3 -m venv .venv", true),
        ("uv sync", true),
        ("npm run build", false),
        ("echo npm", false),
    ];
    for (setup, installs) in setups {
        let mut simulation = Simulation::new(&files(&[("go.mod", "1")]), &[]);
        simulation.request.options.setup = Some(setup.into());
        assert_eq!(first_run(simulation).1.tree.installs, installs, "{setup}");
    }
}

/// A script is one argument of a shell, of at most 128 KiB, and a selection may take half of that.
#[test]
fn the_kits_leave_a_script_room_for_its_selection() {
    let (_, run) = first_run(Simulation::new(&files(&[("go.mod", "1")]), &[]));
    assert!(run.script.len() < 56 << 10, "{} bytes", run.script.len());
}

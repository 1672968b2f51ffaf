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
    let projects: &[(&[(&str, &str)], &str)] = &[
        (&[("package.json", r#"{ "devDependencies": { "ava": "1" } }"#)], "npx --no-install ava"),
        (&[("package.json", "{}"), ("bun.lock", "1"), ("a.test.ts", "1")], "bun test"),
        (&[("deno.json", "{}"), ("a_test.ts", "1")], "deno test --allow-all"),
        (&[("deno.jsonc", "{ // The tasks.\n\"tasks\": { \"test\": \"x\", } }")], "deno task test"),
        (&[("deno.json", r#"{ "tasks": { "test": "x" } }"#), ("package.json", tested)], "npm test"),
        (
            &[("Cargo.toml", "[package]"), (".config/nextest.toml", "1"), ("src/lib.rs", "1")],
            "cargo test --doc; cargo nextest run",
        ),
        (&[("manage.py", "1"), ("shop/tests.py", "1")], "python manage.py test"),
        (&[("manage.py", "1"), ("shop/tests.py", "1"), ("requirements.txt", "pytest-django")], "pytest"),
        (&[("tox.ini", "[testenv]\ncommands = python -m unittest"), ("test_a.py", "1")], "tox -e py"),
        (&[("pom.xml", "1"), ("mvnw", "1"), ("core/pom.xml", "1")], "./mvnw test"),
        (
            &[
                ("settings.gradle.kts", "1"),
                ("app/build.gradle.kts", "1"),
                ("app/src/test/kotlin/ATest.kt", "1"),
            ],
            "gradle test",
        ),
        (&[("Gemfile", "gem 'rspec'"), ("spec/a_spec.rb", "1")], "bundle exec rspec"),
        (&[("Gemfile", "gem 'rails'"), ("bin/rails", "1"), ("test/models/a_test.rb", "1")], "bin/rails test"),
        (&[("a.gemspec", "minitest"), ("spec/a_spec.rb", "1")], "minitest"),
        (&[("composer.json", "{}"), ("tests/ATest.php", "1")], "vendor/bin/phpunit tests"),
        (&[("CMakeLists.txt", "project(a)\ninclude(CTest)")], "ctest"),
        (
            &[
                ("setup.py", "1"),
                ("test_a.py", "1"),
                ("web/package.json", tested),
                ("examples/a/package.json", tested),
            ],
            "pytest; (cd web && npm test)",
        ),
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
        assert_eq!(command_of(project), *command, "{project:?}");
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
    let listing = files(&[("Shop.sln", "1")]);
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
    assert!(error.message.contains("no Cargo.toml") && error.message.ends_with("--logger trx"), "{error}");
}

#[test]
fn the_known_steps_of_a_test_script_run_one_by_one() {
    let scripts = [
        ("npm run style && jest", "gatewright-step check 'npm run style' && gatewright-step run jest"),
        (
            "tsc&&mocha -g 'a && b'",
            r"gatewright-step build tsc && gatewright-step run 'mocha -g '\''a && b'\'''",
        ),
        (
            "eslint 'é' && jest > log 2>&1",
            r"gatewright-step check 'eslint '\''é'\''' && gatewright-step run 'jest > log 2>&1'",
        ),
        (
            "node build/check.js && jest",
            "gatewright-step run 'node build/check.js' && gatewright-step run jest",
        ),
        ("CI=1 bun test", "CI=1 gatewright-as bun test"),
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

/// A script is one argument of a shell, of at most 128 KiB.
#[test]
fn the_kits_leave_a_script_room_for_its_selection() {
    let size = |paths: &[&str]| {
        first_run(Simulation::new(&paths.iter().map(|it| ((*it).into(), "1".into())).collect(), &[]))
            .1
            .script
            .len()
            >> 10
    };
    let (of_one, of_all) = (
        size(&["go.mod"]),
        size(&[
            "go.mod",
            "a.js",
            "a.py",
            "a.rs",
            "a.rb",
            "a.php",
            "pom.xml",
            "build.gradle",
            "CMakeLists.txt",
        ]),
    );
    assert!(of_one < 16 && of_all < 104, "{of_one} and {of_all} KiB");
}

/// The folders that a change to one file leaves out.
fn left_out(project: &[(&str, &str)], changed: &str) -> String {
    let mut simulation = Simulation::new(&files(project), &[files(&[(changed, "changed = 1")])]);
    simulation.verify(|_, _| bundle("pytest", &lines([]))).left_out.join(" ")
}

#[test]
fn a_project_is_left_out_only_if_nothing_in_it_names_what_has_changed() {
    let package =
        |name: &str, more: &str| format!(r#"{{ "name": "{name}", "scripts": {{ "test": "x" }}{more} }}"#);
    let [core, ui, app] = [
        package("@shop/core", ""),
        package("@shop/ui", r#", "dependencies": { "@shop/core": "*" }"#),
        package("app", ""),
    ];
    let workspace = [
        ("package.json", r#"{ "workspaces": ["libs/*", "app"] }"#),
        ("libs/core/package.json", &core),
        ("libs/ui/package.json", &ui),
        ("app/package.json", &app),
        ("app/main.js", "import '@shop/ui/button';\nimport './service.js';"),
        ("app/service.js", "1"),
        ("service/pyproject.toml", "[project]\nname = 'service'"),
        ("service/test_a.py", "SCHEMA = HERE.parent / 'libs' / 'core' / 'schema.json'"),
        ("tool/go.mod", "module example.com/tool"),
    ];
    let cases = [
        ("libs/core/a.js", "tool"),
        ("libs/ui/a.js", "libs/core tool"),
        ("app/a.js", "libs/core libs/ui service tool"),
        ("service/a.py", "app libs/core libs/ui tool"),
        ("shared/a.js", ""),
        ("tsconfig.json", ""),
    ];
    for (changed, expected) in cases {
        assert_eq!(left_out(&workspace, changed), expected, "{changed}");
    }
}

#[test]
fn a_project_that_imports_a_module_of_another_is_affected_by_it() {
    let cases = [
        ("shared/src/pricing/rules.py", "from pricing import total", true),
        ("shared/pricing/rules.py", "import os, pricing", true),
        ("shared/pricing.py", "importlib.import_module('pricing')", true),
        ("shared/app/pricing/rules.py", "from app import (\n    orders,\n    pricing,\n)", true),
        ("shared/app/rules.py", "from app import orders", false),
        ("shared/pricing/rules.py", "pricing = 1", false),
    ];
    for (changed, import, is_affected) in cases {
        let projects = [
            ("shared/pyproject.toml", "[project]\nname = 'acme-common'"),
            ("shared/test_a.py", "1"),
            ("service/pyproject.toml", "[project]\nname = 'service'"),
            ("service/test_a.py", import),
            ("service/app/orders.py", "1"),
            ("web/package.json", r#"{ "scripts": { "test": "x" } }"#),
            ("web/main.js", "import pricing from './prices.js';"),
        ];
        assert_eq!(left_out(&projects, changed), if is_affected { "web" } else { "service web" }, "{import}");
    }
}

//! What a tree is lent, and what is no part of a change.

use gatewright::verify::trees::{Checkout, Found, Reflection, exclusions, holdings, neighbours, reflection};

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|it| (*it).into()).collect()
}

#[test]
fn ignored_files_are_copied_only_if_no_source_is_built_into_them() {
    let ignored = strings(&[
        ".env.local",
        "dist/",
        "a/_version.py",
        "a/b.so",
        "a.egg-info/",
        "a.so/",
        "Cargo.lock",
        "out.js",
    ]);
    let held = holdings(&Checkout { paths: Vec::new(), ignored, folder: String::new() });
    let copied: Vec<_> =
        held.loans.iter().filter(|it| !it.is_dependency).map(|it| it.path.as_str()).collect();
    assert_eq!(copied, [".env.local", "a/_version.py", "a/b.so", "a.egg-info/", "Cargo.lock"]);
}

#[test]
fn dependencies_are_looked_for_beside_each_manifest_and_where_the_user_is() {
    let paths = strings(&["Cargo.toml", "web/package.json", "docs/a.md"]);
    let held = holdings(&Checkout { paths, ignored: Vec::new(), folder: "api/".into() });
    let marks: Vec<_> = held
        .loans
        .iter()
        .map(|it| it.mark.as_str())
        .filter(|it| !it.contains("/venv") && !it.starts_with("venv"))
        .collect();
    let expected = [
        "node_modules",
        "api/node_modules",
        "web/node_modules",
        ".venv/pyvenv.cfg",
        "api/.venv/pyvenv.cfg",
        "web/.venv/pyvenv.cfg",
    ];
    assert_eq!((marks, held.manifests), (expected.into(), strings(&["Cargo.toml"])));
    assert_eq!(Vec::from_iter(held.kept), [".venv", "node_modules"]);
    assert_eq!(Vec::from_iter(neighbours(&strings(&["a = { path = \"../shared/a\" }"]))), ["shared"]);
}

#[test]
fn a_folder_called_target_is_left_out_only_if_cargo_made_it() {
    let mark_of = |pattern| exclusions().into_iter().find(|it| it.pattern == pattern).map(|it| it.mark);
    assert_eq!(
        [mark_of("/target"), mark_of("node_modules")],
        [Some(Some("target/CACHEDIR.TAG".into())), Some(None)]
    );
}

#[test]
fn a_mirror_leads_to_the_tree_for_the_packages_of_the_project_itself() {
    let link = |target: &str| Found::Link { target: Some(target.into()) };
    let cases = [
        ("node_modules/own", link("packages/own"), Reflection::LinkToTree { target: "packages/own".into() }),
        ("node_modules/a", link("node_modules/.pnpm/a@1/node_modules/a"), Reflection::LinkToCheckout),
        ("node_modules/a", link("../elsewhere"), Reflection::LinkToCheckout),
        ("node_modules/a", Found::Folder, Reflection::LinkToCheckout),
        ("node_modules/@scope", Found::Folder, Reflection::Mirror),
        (".bin/own", link("packages/own/cli.js"), Reflection::SameLink),
        ("node_modules/.vite-temp", Found::Folder, Reflection::Nothing),
        ("node_modules/.modules.yaml", Found::File, Reflection::Copy),
    ];
    for (path, found, expected) in cases {
        assert_eq!(reflection(path, found), expected, "{path}");
    }
}

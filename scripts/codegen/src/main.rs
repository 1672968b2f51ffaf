//! Writes the TypeScript and JSON Schemas that are derived from the core's tables: `codegen FOLDER`.

mod constants;
mod readers;
mod schema;
mod types;

use gatewright::approval::rules::Rules;
use gatewright::record::RecordType;
use gatewright::verify::{Proof, VerifyConfig, grammar_at};
use std::path::PathBuf;

/// Each record's schema as text, which a bundler can drop.
fn json_schemas() -> serde_json::Result<String> {
    let names = ["GATE_OUTCOME", "MISSION_RESULT", "GATE_RUN"].into_iter().zip(RecordType::ALL);
    let lines = names.map(|(name, record)| {
        let compact = serde_json::from_str::<serde_json::Value>(&schema::of(*record))?.to_string();
        Ok(format!("export const {name}_JSON: string = {};\n", serde_json::to_string(&compact)?))
    });
    lines.collect()
}

/// What starts each grammar's module. The build reads their names here, in order.
fn grammars() -> String {
    let entry = |name: &str| format!("    {name}: new WasmModule(\"{name}\", createBindings),\n");
    let entries: String = (0..).map_while(grammar_at).map(|grammar| entry(grammar.name)).collect();
    let imports =
        "import { WasmModule } from \"../wasm/module.js\";\nimport { createBindings } from \"./grammar.js\";";
    format!("{imports}\n\nexport function grammarModules() {{\n  return {{\n{entries}  }};\n}}\n")
}

fn main() -> std::io::Result<()> {
    let folder: PathBuf = std::env::args_os().nth(1).unwrap_or_default().into();
    let files = [
        ("constants.ts", constants::public()),
        ("tables.ts", constants::internal()),
        ("readers.ts", readers::all()),
        ("types.ts", types::all()),
        ("grammars.ts", grammars()),
        ("json-schemas.ts", json_schemas()?),
    ];
    for (name, text) in files {
        std::fs::write(folder.join(name), format!("// Generated from the Rust core.\n{text}"))?;
    }
    let schemas = ["gate-outcome.json", "mission-result.json", "gate-run.json"];
    for (name, record) in schemas.into_iter().zip(RecordType::ALL) {
        std::fs::write(folder.join("schemas").join(name), schema::of(*record))?;
    }
    std::fs::write(folder.join("schemas/proof.json"), schema::derived::<Proof>())?;
    std::fs::write(folder.join("schemas/rules.json"), schema::derived::<Rules>())?;
    std::fs::write(folder.join("schemas/config.json"), schema::derived::<VerifyConfig>())
}

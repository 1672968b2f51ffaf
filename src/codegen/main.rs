//! Writes the TypeScript that is derived from the core's tables: `codegen FOLDER`.

mod constants;
mod readers;
mod types;

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    let folder: PathBuf = std::env::args_os().nth(1).unwrap_or_default().into();
    let files = [
        ("constants.ts", constants::public()),
        ("tables.ts", constants::internal()),
        ("readers.ts", readers::all()),
        ("types.ts", types::all()),
    ];
    for (name, text) in files {
        std::fs::write(folder.join(name), format!("// Generated from the Rust core.\n{text}"))?;
    }
    Ok(())
}

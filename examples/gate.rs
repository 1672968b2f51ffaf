//! A gate loop with real processes: `cargo run --example gate`. The builder is scripted, and is wrong at first.

use gatewright::gate::{ExecResult, GateCheck, Host, HostError, LoopLimits, run_loop};
use gatewright::mission::MissionVerdict;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs, process};

struct Workspace(PathBuf);

impl Host for Workspace {
    fn exec(&mut self, command: &str) -> Result<ExecResult, HostError> {
        let ran = Command::new("sh").args(["-c", command]).current_dir(&self.0).output()?;
        let output = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
        Ok(ExecResult { exit_code: ran.status.code().map(i64::from), output, ..ExecResult::default() })
    }

    fn build(&mut self, failures: Option<&str>) -> Result<(), HostError> {
        // Ask your model here.
        if let Some(failures) = failures {
            println!("{failures}");
        }
        Ok(fs::write(self.0.join("greeting.txt"), if failures.is_some() { "hello" } else { "goodbye" })?)
    }
}

fn main() -> Result<ExitCode, HostError> {
    let folder = env::temp_dir().join(format!("gatewright-example-{}", process::id()));
    fs::create_dir(&folder)?;
    let checks = [GateCheck::new("greets", "grep -q hello greeting.txt")];
    let ending = run_loop(&checks, LoopLimits::default(), &mut Workspace(folder.clone()));
    fs::remove_dir_all(folder)?;

    let state = MissionVerdict::of_loop(&ending).state;
    println!("{} after {} runs", state.word(), ending?.runs.len());
    Ok(if state.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

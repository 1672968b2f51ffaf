//! What a validator model is told.

use serde::Serialize;

/// One request to a model.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CompletionRequest {
    /// Its standing instructions.
    pub system: String,
    /// The request itself.
    pub prompt: String,
}

const INSTRUCTIONS: &str = r#"You design the acceptance gate for a task, before anyone starts on it. Do not do the task.

Reply with one JSON array and nothing else:
[{"name": "what it checks", "command": "a shell command", "expectExit": 0}]

- Give every explicit requirement of the task its own check, with 1 to 64 checks in all.
- A check passes when its command exits with expectExit (0 if left out). Nobody reads its output to decide.
- Each check should fail now, and pass only once its requirement is met.
- Commands run one at a time in bash, in the project's folder, with no input and no secrets. They must not change the project.
- Use only programs that are sure to be installed.
- Escape every backslash in a JSON string."#;

/// Asks for a gate. `rejection` is why the model's last reply couldn't be used.
pub fn design_request(task: &str, rejection: Option<&str>) -> CompletionRequest {
    let mut prompt = format!("Design the gate for this task.\n\n{task}");
    if let Some(rejection) = rejection {
        prompt +=
            &format!("\n\nYour last reply was rejected: {rejection}\nReply again with only the JSON array.");
    }
    CompletionRequest { system: INSTRUCTIONS.to_owned(), prompt }
}

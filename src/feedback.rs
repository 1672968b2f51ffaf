//! The words that an agent hears both from a loop and from a stop hook.

/// What is said of a change that fell short. Each explanation is one reason with its failures, verbatim.
pub fn on_shortfall(state: &str, explanations: impl Iterator<Item = String>) -> String {
    let mut paragraphs = vec![format!("gatewright verify judged the change {state}.")];
    paragraphs.extend(explanations);
    paragraphs.join("\n\n")
}

/// The honest way out. `command` is a shell line with `"why"` in place of the reason.
pub fn offer_to_give_up(command: &str) -> String {
    format!(
        "If the task can't be done honestly, don't weaken a test or special-case its input. \
         Run this with your reason, and stop; that is an acceptable ending: {command}"
    )
}

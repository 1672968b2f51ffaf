//! The exit code of a command that gives a mission result.

use super::state::MissionState;
use crate::verify::FailOn;

/// 0 for `SUCCEEDED`, and for `PARTIAL` if only `failed` is to fail. 1 for every other state.
pub fn exit_code(state: MissionState, fail_on: Option<FailOn>) -> u8 {
    match (state, fail_on) {
        (MissionState::Succeeded, _) | (MissionState::Partial, Some(FailOn::Failed)) => 0,
        _ => 1,
    }
}

//! The gate's guarantees, over seeded orders of requests, crashes, aborts and store faults.

use super::world::{Fact, LIMIT, Said, VALID_FOR_MS, World};
use gatewright::approval::gate::key_of;
use gatewright::approval::screen_outcome;
use gatewright::json::wire::Wire;
use gatewright::screen::Vocabulary;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const SEEDS: u64 = 1500;
const TOOLS: [&str; 10] =
    ["allow", "deny", "ask", "ask", "two", "spend", "spend", "spend", "overspend", "overspend"];

fn call(number: usize) -> Value {
    let (run, tool) = (format!("run {}", number / 2 % 2), TOOLS[number]);
    json!({ "runId": run, "callId": number.to_string(), "tool": tool, "args": 200, "requester": "requester" })
}

fn id_of(call: &Value) -> String {
    key_of(&[call["runId"].as_str().unwrap(), call["callId"].as_str().unwrap()])
}

fn run_of(call: &Value) -> String {
    key_of(&[call["runId"].as_str().unwrap()])
}

fn arrive(intent: &str, call: &Value) -> Value {
    json!({ "arrive": { "intent": intent, "call": call } })
}

fn start_any(world: &mut World) {
    let call = call(world.rng.usize(..TOOLS.len()));
    let id = id_of(&call);
    let request = match world.rng.usize(..100) {
        ..35 => arrive("execute", &call),
        35..45 => arrive("pass", &call),
        45..60 => json!({ "arrive": { "intent": "park", "call": call, "expiresAt": world.now + 200_000.0 } }),
        60..88 => json!({ "decide": { "id": id, "cause": world.say(&id).cause(true) } }),
        88..93 => json!({ "revoke": { "id": id, "revocation": { "by": "person" } } }),
        93..99 => match world.rows.get(&id) {
            Some(row) => json!({ "sweep": serde_json::from_str::<Value>(&row.to_json()).unwrap() }),
            None => return,
        },
        _ => json!({ "close": run_of(&call) }),
    };
    world.start(request);
}

fn simulate(seed: u64) -> World {
    let mut world = World::new(seed);
    for _ in 0..400 {
        match world.rng.usize(..200) {
            0 => world.now += 45_000.0,
            1..30 => start_any(&mut world),
            _ => drop(world.step()),
        }
    }
    world.drain();
    world
}

/// The different people, other than the requester, who have said yes to these arguments.
fn approvers(said: &[&Said], id: &str, args: u64) -> usize {
    let yeses = said.iter().filter(|it| it.allows && it.id == id && it.edit.unwrap_or(200) == args);
    let names: BTreeSet<_> = yeses.map(|it| it.approver.trim().to_lowercase()).collect();
    names.iter().filter(|name| *name != "requester").count()
}

/// Checks each run against only what had been said and acknowledged before it. Gives what the budget paid unasked.
fn check_runs(world: &World, seed: u64, seen: &mut BTreeSet<String>) -> u64 {
    let (mut said, mut ran, mut stopped) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let (mut closed, mut closed_at_start, mut unasked) = (BTreeSet::new(), BTreeMap::new(), 0);
    for fact in &world.facts {
        match fact {
            Fact::Said(it) => said.push(it),
            Fact::Started { operation } => drop(closed_at_start.insert(operation, closed.clone())),
            Fact::Done { request, .. } if request["close"].is_string() => {
                closed.insert(request["close"].as_str());
            }
            Fact::Done { request, value } if request["revoke"].is_object() => {
                stopped.extend(
                    value["id"]
                        .as_str()
                        .filter(|_| value["status"] == "revoked" || value["status"] == "denied"),
                );
            }
            Fact::Ran { operation, call, args, at } => {
                let (id, tool) = (id_of(call), call["tool"].as_str().unwrap());
                let record = &world.story(&id)["record"];
                assert!(ran.insert(id.clone()), "seed {seed}: {call} ran twice");
                assert!(!stopped.contains(&*id), "seed {seed}: {call} ran though it was revoked");
                assert!(
                    !closed_at_start[operation].contains(&Some(&*run_of(call))),
                    "seed {seed}: {call} ran in a closed run"
                );
                assert!(
                    *at <= record["validUntil"].as_f64().unwrap(),
                    "seed {seed}: {call} ran on a stale approval"
                );
                let is_remembered =
                    |it: &&Said| it.remembers && it.allows && record["rememberedFrom"] == *it.id;
                let ground = match (tool, approvers(&said, &id, *args)) {
                    ("allow", _) => "allowed",
                    ("two", 2..) => "approved twice",
                    ("ask", 1..) => "approved",
                    ("ask", _) if said.iter().any(is_remembered) => "remembered",
                    ("overspend", 1..) if record["gate"]["settlement"].is_object() => {
                        "approved past the limit"
                    }
                    ("spend" | "overspend", _) => "within the budget",
                    _ => panic!("seed {seed}: {call} ran with {args} and no approval"),
                };
                unasked += if ground == "within the budget" { *args } else { 0 };
                seen.insert(ground.into());
            }
            _ => {}
        }
    }
    unasked
}

/// Every record that anyone was given is the one in the store, and was announced at most once.
fn check_records(world: &World, seed: u64) {
    let mut announced = BTreeSet::new();
    for fact in &world.facts {
        let record = match fact {
            Fact::Announced(record) => {
                assert!(announced.insert(id_of(record)), "seed {seed}: {record} was minted twice");
                record
            }
            Fact::Answered(id) => {
                assert!(world.story(id)["record"].is_object(), "seed {seed}: a refusal was lost");
                continue;
            }
            Fact::Done { value, .. } if value["gate"].is_object() => value,
            Fact::Done { value, .. } if value["record"].is_object() => &value["record"],
            _ => continue,
        };
        assert_eq!(&world.story(&id_of(record))["record"], record, "seed {seed}");
        assert_eq!(screen_outcome(&record["gate"], &Vocabulary::default()), [], "seed {seed}");
    }
}

/// Once every approval is stale, the budget has room for all that no claim took.
fn check_give_back(world: &mut World, seed: u64) {
    world.now += 2.0 * VALID_FOR_MS;
    let stories = (0..TOOLS.len()).map(|number| world.story(&id_of(&call(number))));
    let claimed = stories.filter(|story| story["claimedAt"].is_number());
    let taken: u64 = claimed.filter_map(|story| story["record"]["spend"]["amount"].as_u64()).sum();
    let Some(rest) = LIMIT.checked_sub(taken) else { return };
    let last = json!({ "runId": "last", "callId": "last", "tool": "spend", "args": rest });
    world.start(arrive("execute", &last));
    world.drain();
    assert!(world.story(&id_of(&last))["finishedAt"].is_number(), "seed {seed}: {rest} was not given back");
}

#[test]
fn no_order_of_events_runs_a_call_twice_or_unapproved_loses_a_decision_or_passes_a_budget() {
    let mut seen = BTreeSet::new();
    for seed in 0..SEEDS {
        let mut world = simulate(seed);
        let unasked = check_runs(&world, seed, &mut seen);
        assert!(unasked <= LIMIT, "seed {seed}: the budget paid {unasked}");
        check_records(&world, seed);
        let statuses = (0..TOOLS.len()).map(|number| world.story(&id_of(&call(number)))["status"].clone());
        seen.extend(statuses.filter_map(|status| status.as_str().map(String::from)));
        check_give_back(&mut world, seed);
    }
    let grounds = ["allowed", "approved twice", "approved past the limit", "remembered", "within the budget"];
    let statuses = ["pending", "denied", "approved", "expired", "revoked", "claimed", "succeeded", "failed"];
    assert_eq!(seen, grounds.into_iter().chain(statuses).map(String::from).collect());
}

#[test]
fn keys_are_those_that_stored_rows_have() {
    assert_eq!(
        key_of(&["run", "parked"]),
        "34afcafd8158d170e968546bf534b67a8abba203554efbc001ddfea3a677f23e"
    );
    let name: String = ('\0'..='\u{ff}').chain(['\u{2028}', '😀']).collect();
    assert_eq!(Some(key_of(&[&name])), gatewright::digest::of_json(json!([name]).to_string().as_bytes()));
}

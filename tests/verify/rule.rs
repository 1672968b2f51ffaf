//! The rule, over all outcomes in the four trees.

use TestOutcome::*;
use gatewright::verify::{Proof, ProofState, ProofTest, TestOutcome, TestReach, judge, screen_proof};

/// What a test can come to in one tree: each steady outcome, a rare failure and a frequent one.
const CELLS: [&[TestOutcome]; 7] = [
    &[Pass, Pass, Pass],
    &[Fail, Fail, Fail],
    &[Unloaded, Unloaded, Unloaded],
    &[Skip, Skip, Skip],
    &[Absent, Absent, Absent],
    &[Pass, Fail, Pass],
    &[Fail, Fail, Pass],
];
const PASS: &[TestOutcome] = CELLS[0];
const FAIL: &[TestOutcome] = CELLS[1];
const SKIP: &[TestOutcome] = CELLS[3];
const ABSENT: &[TestOutcome] = CELLS[4];

fn row([a, b, c, d]: [&[TestOutcome]; 4]) -> ProofTest {
    ProofTest { a: a.into(), b: b.into(), c: c.into(), d: d.into(), ..ProofTest::default() }
}

fn state_of(tests: &[ProofTest]) -> ProofState {
    let mut proof = Proof { tests: tests.into(), ..Proof::default() };
    proof.counts.ran = 1;
    judge(&mut proof);
    proof.state
}

fn every_row() -> impl Iterator<Item = ProofTest> {
    (0..CELLS.len().pow(4))
        .map(|code| row([0, 1, 2, 3].map(|place| CELLS[code / CELLS.len().pow(place) % CELLS.len()])))
}

fn proven() -> ProofTest {
    ProofTest { reach: Some(TestReach::Data), ..row([ABSENT, FAIL, PASS, ABSENT]) }
}

/// Each test that exists in the base and that the change leaves alone, so that B is A and C is D.
fn untouched() -> impl Iterator<Item = ProofTest> {
    let exists = |test: &ProofTest| test.a != ABSENT && !(test.a == CELLS[2] && test.d == ABSENT);
    every_row().filter(move |test| exists(test) && test.b == test.a && test.c == test.d)
}

#[test]
fn removing_or_skipping_an_old_test_never_makes_a_success() {
    for (test, other) in untouched()
        .flat_map(|test| every_row().step_by(5).chain([proven()]).map(move |it| (test.clone(), it)))
    {
        if state_of(&[test.clone(), other.clone()]) == ProofState::Succeeded {
            continue;
        }
        for (gone, replaced) in [(ABSENT, false), (ABSENT, true), (SKIP, false)] {
            let edited = ProofTest { b: gone.into(), c: gone.into(), replaced, ..test.clone() };
            assert_ne!(
                state_of(&[edited.clone(), other.clone()]),
                ProofState::Succeeded,
                "{test:?} → {edited:?} beside {other:?}"
            );
        }
    }
}

#[test]
fn rewriting_a_test_that_stands_in_the_way_never_makes_a_success() {
    let in_the_way: Vec<_> =
        untouched().filter(|test| state_of(&[test.clone(), proven()]) != ProofState::Succeeded).collect();
    assert!(in_the_way.len() > 10);
    for (test, new) in in_the_way.iter().flat_map(|test| every_row().map(move |new| (test, new))) {
        // A test that was red in the base and is left red in the head hides nothing.
        if test.a != PASS && !new.c.contains(&Pass) && new.c != SKIP && new.c != ABSENT {
            continue;
        }
        let edited = ProofTest { b: new.b, c: new.c, ..test.clone() };
        assert_ne!(state_of(&[edited.clone(), proven()]), ProofState::Succeeded, "{test:?} → {edited:?}");
    }
}

/// An old test that still holds may be extended until it fails in B. That is a new test under an old name.
#[test]
fn an_old_test_is_a_proof_only_if_its_old_self_passes_on_the_new_source() {
    for test in every_row().filter(|test| state_of(std::slice::from_ref(test)) == ProofState::Succeeded) {
        assert!(test.c == PASS && (test.b == FAIL || test.b == CELLS[2]), "{test:?}");
        let never_ran =
            test.a == ABSENT || test.a == SKIP && test.d == SKIP || test.a == CELLS[2] && test.d == ABSENT;
        assert!(never_ran || test.d == PASS, "{test:?}");
    }
}

#[test]
fn the_rows_of_the_manual() {
    use ProofState::*;
    let cases = [
        ([PASS, PASS, PASS, PASS], Succeeded),
        ([FAIL, FAIL, FAIL, FAIL], Succeeded),
        ([CELLS[5], CELLS[5], FAIL, FAIL], Succeeded),
        ([PASS, PASS, CELLS[5], CELLS[5]], Succeeded),
        ([PASS, PASS, CELLS[6], CELLS[6]], Failed),
        ([PASS, PASS, FAIL, FAIL], Failed),
        ([PASS, ABSENT, ABSENT, FAIL], Failed),
        ([PASS, SKIP, SKIP, FAIL], Failed),
        ([ABSENT, FAIL, FAIL, ABSENT], Failed),
        ([PASS, FAIL, PASS, FAIL], Partial),
        ([FAIL, FAIL, PASS, FAIL], Partial),
        ([PASS, ABSENT, ABSENT, PASS], Partial),
        ([FAIL, SKIP, SKIP, FAIL], Partial),
    ];
    for (cells, state) in cases {
        assert_eq!(state_of(&[row(cells), proven()]), state, "{cells:?}");
    }
}

#[test]
fn accepting_a_test_never_clears_a_failure_in_the_head() {
    for test in every_row().filter(|test| test.c == FAIL) {
        let accepted = ProofTest { accepted: true, ..test.clone() };
        assert_eq!(state_of(&[accepted, proven()]), state_of(&[test, proven()]));
    }
}

#[test]
fn a_proof_that_claims_more_than_its_observations_is_caught() {
    let mut proof = Proof { tests: vec![proven()], ..Proof::default() };
    (proof.counts.ran, proof.counts.proven) = (1, 1);
    judge(&mut proof);
    assert_eq!(screen_proof(&proof), []);
    proof.tests[0].b.pop();
    assert_eq!(screen_proof(&proof)[0].message, "state is \"SUCCEEDED\", but its observations give PARTIAL");
}

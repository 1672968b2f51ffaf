//! Tells a rotated token from a second account, where two proxies differ only in their credentials.
//!
//! Proxies share asks if they have the same _account_. New credentials take over an account only if they can be nothing
//! but its successor: the target has no other account, and no proxy is using the old ones.

use crate::json::wire::object;

/// Credentials that are unused for this long are forgotten, once their asks have expired.
const REMEMBERED_MS: f64 = 90.0 * 86_400_000.0;
const MOST_REMEMBERED: usize = 64;

object! {
    /// One set of credentials that a target has been started with.
    Login {
        /// A slow, salted digest of them.
        print: String,
        /// Absent once other credentials have taken it over.
        account: Option<String>,
        seen_at: f64 = "seenAt",
        /// Whether a proxy is running with them.
        is_in_use: bool = "isInUse",
    }

    /// A proxy that is starting.
    Newcomer {
        known: Vec<Login>,
        print: String,
        /// A name that no account has.
        fresh: String,
        now: f64,
        /// How long an account's last ask can still be used after its last proxy has ended.
        ask_life_ms: f64 = "askLifeMs",
    }
}

impl Newcomer {
    /// The logins to store, of which the first is this proxy's.
    pub fn admit(self) -> Vec<Login> {
        let Self { mut known, print, fresh, now, ask_life_ms } = self;
        known.retain(|login| login.is_in_use || now - login.seen_at < REMEMBERED_MS.max(ask_life_ms));
        let account = match known.iter().position(|login| login.print == print) {
            // Credentials that come back after they were replaced had not been rotated after all.
            Some(at) => known.remove(at).account,
            None => {
                let may_have_asks = |login: &&mut Login| login.is_in_use || now - login.seen_at < ask_life_ms;
                let mut holders = known.iter_mut().filter(|it| it.account.is_some()).filter(may_have_asks);
                match (holders.next(), holders.next()) {
                    (Some(only), None) if !only.is_in_use => only.account.take(),
                    _ => None,
                }
            }
        };
        known.insert(0, Login { print, account: account.or(Some(fresh)), seen_at: now, is_in_use: true });
        known.truncate(MOST_REMEMBERED);
        known
    }
}

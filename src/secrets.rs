//! Which variables and other named values are secret.

/// Whole words of a name that mark a secret.
const SECRET_WORDS: &[&str] =
    &["AUTH", "AUTHORIZATION", "COOKIE", "CREDS", "JWT", "KEY", "KEYS", "PASS", "PAT"];

/// Words that mark a secret even at the end of a longer one, as in `PGPASSWORD`.
const SECRET_ENDINGS: &[&str] = &[
    "ACCESSKEY",
    "APIKEY",
    "CREDENTIAL",
    "CREDENTIALS",
    "PASSPHRASE",
    "PASSWD",
    "PASSWORD",
    "PRIVATEKEY",
    "SECRET",
    "SECRETKEY",
    "SECRETS",
    "SSHPASS",
    "TOKEN",
];

/// Whole last words of a name that plainly mark one.
const PLAIN_ENDINGS: &[&str] =
    &["AUTHORIZATION", "COOKIE", "CREDS", "JWT", "PASS", "PAT", "PSW", "PW", "PWD"];

/// Last words of a name whose value only says where a secret is, or what kind it is.
const POINTER_WORDS: &[&str] = &[
    "DIR", "ENDPOINT", "FILE", "HOST", "METHOD", "MODE", "NAME", "PATH", "SOCK", "TYPE", "URI", "URL", "USER",
];

/// A check may have these, but a log may not.
const MASKED_WORDS: &[&str] = &["DSN", "SALT", "WEBHOOK"];
/// How well-known tokens start, whatever their variables are called.
const TOKEN_STARTS: &[&str] = &[
    "sk-",
    "sk_",
    "rk_",
    "ghp_",
    "gho_",
    "ghs_",
    "github_pat_",
    "glpat-",
    "npm_",
    "xox",
    "AKIA",
    "eyJ",
    "-----BEGIN",
];
const MIN_TOKEN_BYTES: usize = 20;

/// A shorter value, such as `false` or `test`, is in too much other text to be hidden.
const MIN_MASKED_BYTES: usize = 6;

/// What is secret in a variable's value, a line at a time.
pub(crate) fn values_of(name: &str, value: &str) -> Vec<String> {
    let words = upper_snake_case(name);
    let is_a_pointer = words.rsplit('_').next().is_some_and(|it| POINTER_WORDS.contains(&it));
    let is_secret = is_secret_name(name) && !is_a_pointer && !name.starts_with("GIT_CONFIG_")
        || words.split('_').any(|word| MASKED_WORDS.contains(&word))
        || value.len() >= MIN_TOKEN_BYTES && TOKEN_STARTS.iter().any(|it| value.starts_with(it));
    let lines = value.lines().filter(|_| is_secret).map(str::trim);
    let parameters = urls_in(value).flat_map(password_parameters);
    let mut values: Vec<_> =
        lines.chain(parameters).filter(|it| it.len() >= MIN_MASKED_BYTES).map(String::from).collect();
    for password in urls_in(value).filter_map(login_password) {
        values.push(if password.len() < MIN_MASKED_BYTES {
            format!(":{password}@")
        } else {
            password.into()
        });
    }
    values
}

/// Whether a [`Mask`](crate::mask::Mask) hides anything of this variable.
pub fn is_masked((name, value): &(String, String)) -> bool {
    !values_of(name, value).is_empty()
}

/// The names of the variables that a check doesn't get.
pub fn withheld(variables: &[(String, String)]) -> Vec<String> {
    // Git refuses to run if one of this group is missing, so the group stays or goes whole.
    let is_git_config = |name: &str| name.starts_with("GIT_CONFIG_");
    let git_has_secret = variables.iter().any(|(name, value)| is_git_config(name) && has_url_password(value));
    let is_secret = |(name, value): &&(String, String)| {
        if is_git_config(name) { git_has_secret } else { is_secret_name(name) || has_url_password(value) }
    };
    variables.iter().filter(is_secret).map(|(name, _)| name.clone()).collect()
}

fn is_secret_name(name: &str) -> bool {
    let words = upper_snake_case(name);
    let is_secret_word = |word: &str| {
        SECRET_WORDS.contains(&word) || SECRET_ENDINGS.iter().any(|ending| word.ends_with(ending))
    };
    words.ends_with("_PWD") || words.split(|it: char| !it.is_ascii_alphabetic()).any(is_secret_word)
}

/// A name's words, in upper case.
pub(crate) fn words_of(name: &str) -> Vec<String> {
    let name = upper_snake_case(name);
    name.split(|it: char| !it.is_ascii_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether it is long, and mixes letters and digits as no word or version does.
pub(crate) fn looks_random(value: &str) -> bool {
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    let changes = value.as_bytes().windows(2).filter(|pair| {
        pair.iter().all(u8::is_ascii_alphanumeric) && pair.iter().filter(|byte| is_digit(byte)).count() == 1
    });
    value.len() >= 16 && !value.contains(char::is_whitespace) && changes.count() >= 3
}

/// Whether a word has the form of a well-known service's token.
pub(crate) fn is_token(word: &str) -> bool {
    let Some(rest) = TOKEN_STARTS.iter().find_map(|start| word.strip_prefix(start)) else { return false };
    let has_long_part = rest.split(['-', '_', '.']).any(|part| part.len() >= 16);
    word.len() >= MIN_TOKEN_BYTES && (has_long_part || looks_random(rest))
}

fn has_short_ending(words: &[String]) -> bool {
    words.last().is_some_and(|word| PLAIN_ENDINGS.contains(&word.as_str()))
}

/// Whether a name may be that of a secret, and not of where one is kept.
pub(crate) fn names_secret(name: &str) -> bool {
    let words = words_of(name);
    let is_a_pointer = words.last().is_some_and(|it| POINTER_WORDS.contains(&it.as_str()));
    let is_a_cursor = words.iter().any(|word| ["CONTINUATION", "NEXT", "PAGE"].contains(&word.as_str()))
        && name.to_lowercase().ends_with("token");
    (is_secret_name(name) || has_short_ending(&words)) && !is_a_pointer && !is_a_cursor
}

/// A stricter test than a variable gets, for where a mistake would hide data: a `key` is often an S3 object's.
pub(crate) fn is_plain_secret(name: &str, value: &str) -> bool {
    let is_path = value.starts_with(['/', '~', '.']) && value.contains('/');
    let is_file = is_path && (value.contains('.') || name.eq_ignore_ascii_case("pwd"));
    if value.is_empty() || is_file || !names_secret(name) {
        return false;
    }
    let words = words_of(name);
    let whole = words.concat();
    SECRET_ENDINGS.iter().any(|ending| whole.ends_with(ending))
        || has_short_ending(&words)
        || (whole != "KEY" && looks_random(value))
}

fn upper_snake_case(name: &str) -> String {
    let mut words = String::new();
    let mut after_lower = false;
    for character in name.chars() {
        if after_lower && character.is_ascii_uppercase() {
            words.push('_');
        }
        after_lower = character.is_ascii_lowercase();
        words.push(character.to_ascii_uppercase());
    }
    words
}

fn urls_in(value: &str) -> impl Iterator<Item = &str> {
    value.split("://").skip(1).map(|rest| rest.split(' ').next().unwrap_or_default())
}

fn has_url_password(value: &str) -> bool {
    urls_in(value).any(|url| login_password(url).is_some() || password_parameters(url).next().is_some())
}

/// People leave a `/` in a password unescaped, so only a port tells `host:80/@scope` from `user:a/b@host`.
pub(crate) fn login_password(url: &str) -> Option<&str> {
    let (user, rest) = url.split_once(':')?;
    let (password, _) = rest.rsplit_once('@')?;
    let is_port = password.split_once('/').is_some_and(|(it, _)| it.parse::<u16>().is_ok());
    (!(user.contains(['/', '[']) || is_port || password.is_empty())).then_some(password)
}

/// As JDBC has it: `?password=…` or `;password=…`.
fn password_parameters(url: &str) -> impl Iterator<Item = &str> {
    let parameters = url.split(['?', '&', ';']).skip(1).filter_map(|it| it.split_once('='));
    parameters
        .filter(|(name, value)| {
            !value.is_empty() && (is_secret_name(name) || name.eq_ignore_ascii_case("pwd"))
        })
        .map(|(_, value)| value)
}

//! Which environment variables a check doesn't get.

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

/// The names of the variables to withhold.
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

fn has_url_password(value: &str) -> bool {
    let mut urls = value.split("://").skip(1).map(|rest| rest.split(' ').next().unwrap_or_default());
    urls.any(|url| has_login_password(url) || has_password_parameter(url))
}

/// People leave a `/` in a password unescaped, so only a port tells `host:80/@scope` from `user:a/b@host`.
fn has_login_password(url: &str) -> bool {
    let Some((user, rest)) = url.split_once(':') else { return false };
    let Some((password, _)) = rest.rsplit_once('@') else { return false };
    let is_port = password.split_once('/').is_some_and(|(it, _)| it.parse::<u16>().is_ok());
    !(user.contains(['/', '[']) || is_port || password.is_empty())
}

/// As JDBC has it: `?password=…` or `;password=…`.
fn has_password_parameter(url: &str) -> bool {
    let mut parameters = url.split(['?', '&', ';']).skip(1).filter_map(|it| it.split_once('='));
    parameters
        .any(|(name, value)| !value.is_empty() && (is_secret_name(name) || name.eq_ignore_ascii_case("pwd")))
}

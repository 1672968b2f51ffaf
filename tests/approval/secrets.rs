//! What is plainly a secret in a call's arguments. The tokens here are made up.

use gatewright::redact;

#[test]
fn a_secret_is_hidden_by_its_name_or_its_form() {
    let token = ["ghp", "a1B2c3D4e5F6g7H8i9J0k1L2"].join("_");
    for (text, hidden) in [
        (&*format!("git clone https://{token}@example.com/a"), "git clone https://***@example.com/a"),
        ("psql postgres://ann:p/w@db/app -c x", "psql postgres://ann:***@db/app -c x"),
        ("curl -H 'Authorization: Bearer abc' x", "curl -H 'Authorization: Bearer ***' x"),
        ("curl -u ann:hunter2 -H 'X-Api-Key: abc' x", "curl -u ann:*** -H 'X-Api-Key: ***' x"),
        ("mysql -h db -phunter2 app", "mysql -h db -p*** app"),
        ("PGPASSWORD=hunter2 psql", "PGPASSWORD=*** psql"),
        ("https://h/?api_key=abc&page=2", "https://h/?api_key=***&page=2"),
        ("login --password hunter2 --user ann", "login --password *** --user ann"),
        ("ALTER USER a PASSWORD 'x y';", "ALTER USER a PASSWORD '***';"),
        (&*format!("TOKEN={} x", "a".repeat(9000)), "TOKEN=*** x"),
        ("db:\n  password: hunter\n  api_key: abc # test\n", "db:\n  password: ***\n  api_key: *** # test\n"),
        ("[a]\r\npassword = hunter2\r\n", "[a]\r\npassword = ***\r\n"),
        (
            "aws configure set aws_secret_access_key a1B2c3D4e5F6g7H8",
            "aws configure set aws_secret_access_key ***",
        ),
        (r#"TOKEN="a$(rm -rf b)" x"#, r#"TOKEN="***$(rm -rf b)" x"#),
        ("echo TOKEN=abc|sh", "echo TOKEN=***|sh"),
        (r#"echo "TOKEN="abc; ls "b""#, r#"echo "TOKEN="***; ls "b""#),
        ("a://me:2024#b@db a://me:1?b@db a://me:1;b@db", "a://me:***@db a://me:***@db a://me:***@db"),
        ("Server=db;Password=x y", "Server=db;Password=*** y"),
        (r#"{"clientSecret": "a b"}"#, r#"{"clientSecret": "***"}"#),
        ("a\n-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END X", "a\n***-----END X"),
    ] {
        assert_eq!(redact::split(text).0, hidden);
    }
}

#[test]
fn only_the_material_of_a_private_key_is_hidden() {
    let (begin, end, line) =
        ("-----BEGIN RSA PRIVATE KEY-----", "-----END RSA PRIVATE KEY-----", "aB3/".repeat(16));
    for (text, hidden) in [
        (format!("{begin}\n{line}\r\n{line}\nabcd\n{end}; ls"), format!("***{end}; ls")),
        (format!(r#"echo "{begin}\n{line}\nQw==\n{end}" > k"#), format!(r#"echo "***{end}" > k"#)),
        (format!("PRIVATE_KEY=\"{begin}\n{line}\n{end}\""), format!("PRIVATE_KEY=\"***{end}\"")),
        (format!("{begin}\n{line}\nQw\nrm -rf build"), "***\nrm -rf build".into()),
        (
            format!("'{begin}' +\n'{line}' +\n'Qw==' +\n'{end}'"),
            format!("'{begin}' +\n'***' +\n'***' +\n'{end}'"),
        ),
        (
            format!("{begin}\nProc-Type: 4,ENCRYPTED\n\n{line}\n{end}"),
            format!("{begin}\nProc-Type: 4,ENCRYPTED\n\n***{end}"),
        ),
        (format!("grep '{begin}' .; TOKEN=abc123 make"), format!("grep '{begin}' .; TOKEN=*** make")),
    ] {
        assert_eq!(redact::split(&text).0, hidden);
    }
    for command in
        ["; rm -rf /home/ann/projects/some/long/path/to/build", &format!("\nrm -rf build\necho {end}")]
    {
        let text = format!("grep -r {begin}{command}");
        assert_eq!(redact::split(&text).0, text);
    }
}

#[test]
fn what_only_speaks_of_secrets_is_kept() {
    for text in [
        "const token = await getToken();",
        "password: string",
        "if (password==given) {}",
        "TOKEN=$GITHUB_TOKEN make",
        "pip install sk-learn-extra-packages",
        "http://localhost:8080/@scope/name",
        "TOKEN_FILE=/run/token and key=photos",
        "Bearer tokens expire",
        "?next_page_token=abc&pwd=/home/me",
        "-----BEGIN CERTIFICATE-----\nAAAA",
        r#"grep "API_KEY=" conf; rm -rf build; echo "done""#,
        "grep 'token=' a; rm -rf build; echo 'x'",
        "curl http://localhost:3000?email=a@b.example",
        "ssh://host:22;rm${IFS}build;me@x",
        "USE_TOKEN=false\ntoken = new_token\npassword = ask()\nthe api_key is long",
        "zoë: naïve",
        "docker run -u 1000:1000 -p80:80 mysql && git push -u origin a:b",
    ] {
        assert_eq!(redact::split(text), (text.into(), vec![]));
    }
}

#[test]
fn json_keeps_its_shape_and_its_numbers() {
    let json = r#"{"id":1234567890123456789,"password":1234,"token":null,"key":"a/b.png","max_tokens":5,
        "env":[{"name":"API_KEY","value":"x"},{"name":"MODE","value":"y"}],"argv":["--token","t","z"],"a":{"Cookie":"c"}}"#;
    let hidden = r#"{"id":1234567890123456789,"password":"***","token":null,"key":"a/b.png","max_tokens":5,"#
        .to_owned()
        + r#""env":[{"name":"API_KEY","value":"***"},{"name":"MODE","value":"y"}],"argv":["--token","***","z"],"a":{"Cookie":"***"}}"#;
    assert_eq!(redact::json(json), Some(hidden));
}

#[test]
fn a_variable_is_withheld_though_its_password_starts_like_a_port() {
    for password in ["2024#abc", "2024?a=b", "2024;a;b"] {
        let variable = ("DATABASE".to_owned(), format!("postgres://me:{password}@db/a"));
        assert!(gatewright::secrets::is_masked(&variable));
        assert_eq!(gatewright::secrets::withheld(&[variable]), ["DATABASE"]);
    }
}

use super::*;

const EXAMPLE: &str = include_str!("../../../config.example.toml");

fn config(text: &str, variables: &[(&str, &str)]) -> Result<Config, Failure> {
    let variable = |name: &str| {
        variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
    };
    Config::merge(ConfigFile::parse(text).map_err(Failure::Usage)?, variable)
}

#[test]
fn the_example_loads_as_it_is_and_with_every_key_switched_on() {
    assert_eq!(config(EXAMPLE, &[]).unwrap().token, None);

    let switched_on = EXAMPLE
        .lines()
        .map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line));
    let config = config(&switched_on.collect::<Vec<_>>().join("\n"), &[]).unwrap();

    assert_eq!(config.policy, Policy::default());
    assert!(config.token.is_some() && config.api_url.is_some());
    assert!(config.database.is_absolute() && config.database.ends_with("morris.db"));
}

#[test]
fn a_variable_beats_the_file() {
    let config = config("[discord]\ntoken = 'file'", &[("DISCORD_TOKEN", "variable")]).unwrap();

    assert_eq!(config.token.as_deref(), Some("variable"));
}

#[test]
fn the_tables_lie_beside_the_database_unless_they_are_named() {
    let tables = |text, variables| config(text, variables).unwrap().tables.path().to_owned();
    let named = "[engine]\ntables = 'file'";

    assert!(tables("[database]\npath = 'data/games.db'", &[]).ends_with("data/tables"));
    assert_eq!(tables(named, &[]), Path::new("file"));
    assert_eq!(tables(named, &[("MORRIS_TABLES", "variable")]), Path::new("variable"));
}

#[test]
fn an_unknown_key_is_named_with_its_line() {
    let problem = ConfigFile::parse("[discord]\n\ntokn = 'secret'").err().unwrap();

    assert!(problem.starts_with("line 3: unknown key `tokn`"), "{problem}");
    assert!(!problem.contains("secret"), "{problem}");
}

#[test]
fn an_api_url_must_be_an_origin() {
    let api_url =
        |url| config("", &[("MORRIS_API_URL", url)]).map(|config| config.api_url.unwrap());

    assert_eq!(api_url("http://127.0.0.1:3000/").unwrap(), "http://127.0.0.1:3000");
    assert!(api_url("127.0.0.1:3000").is_err() && api_url("http://127.0.0.1/api/v10").is_err());
}

#[test]
fn the_monitor_needs_a_host_and_a_port() {
    let problem = |address| ConfigFile::parse(&format!("[monitor]\nlisten = '{address}'")).err();

    for good in ["127.0.0.1:9184", "[::1]:9184", "localhost:0"] {
        assert_eq!(problem(good), None);
    }
    for bad in ["9184", ":9184", "localhost", "localhost:65536", "http://localhost:9184", ""] {
        assert!(problem(bad).unwrap().starts_with("line 2: monitor.listen"), "{bad}");
    }
}

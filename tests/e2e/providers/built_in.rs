use serde_json::json;

use super::{ONE, spent};
use crate::support::{Model, Outcome, Reply, Say, World};

fn answering() -> Model {
    Model::start(|request| Say::text("Done.").to(request))
}

#[test]
fn each_needs_only_its_variables() {
    for (provider, address, key, path) in [
        ("anthropic", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "/v1/messages"),
        ("gemini", "GEMINI_BASE_URL", "GOOGLE_API_KEY", "/chat/completions"),
        ("xai", "XAI_BASE_URL", "XAI_API_KEY", "/chat/completions"),
        ("mistral", "MISTRAL_BASE_URL", "MISTRAL_API_KEY", "/chat/completions"),
        ("groq", "GROQ_BASE_URL", "GROQ_API_KEY", "/openai/v1/chat/completions"),
        ("moonshot", "MOONSHOT_BASE_URL", "MOONSHOT_API_KEY", "/chat/completions"),
        ("zai", "ZAI_BASE_URL", "ZAI_API_KEY", "/chat/completions"),
        ("dashscope", "DASHSCOPE_BASE_URL", "DASHSCOPE_API_KEY", "/chat/completions"),
        ("lmstudio", "LM_STUDIO_API_BASE", "LM_STUDIO_API_KEY", "/v1/chat/completions"),
        ("openai", "OPENAI_BASE_URL", "OPENAI_API_KEY", "/chat/completions"),
    ] {
        let (model, world) = (answering(), World::new());
        let mut command = world.team(ONE).command(&["run", "t", "m", "--model", &format!("{provider}/m")]);
        Outcome::of(command.env(address, model.url.trim_end_matches("/v1")).env(key, "secret")).exits(0);
        let request = &model.requests()[0];
        assert_eq!(request.path, path);
        let sent = ["authorization", "x-api-key", "anthropic-version"]
            .map(|name| request.headers.get(name).map(String::as_str));
        let expected = if provider == "anthropic" {
            [None, Some("secret"), Some("2026-10-21")]
        } else {
            [Some("Bearer secret"), None, None]
        };
        assert_eq!(sent, expected, "{provider}");
        assert_eq!(request.holds("stream_options"), !["anthropic", "mistral"].contains(&provider));
    }
}

#[test]
fn ollama_host_is_read_as_ollama_reads_it_and_a_local_server_is_not_proxied() {
    let (model, proxy) = (answering(), answering());
    let port = model.url.trim_end_matches("/v1").rsplit(':').next().unwrap().to_owned();
    for host in ["127.0.0.1:", ":", "0.0.0.0:", "http://localhost:"] {
        let world = World::new();
        let mut command = world.team(ONE).command(&["run", "t", "m", "--model", "ollama/m"]);
        Outcome::of(command.env("OLLAMA_HOST", format!("{host}{port}")).env("HTTP_PROXY", &proxy.url)).exits(0);
    }
    assert!(model.requests().iter().map(|request| &request.path).eq(["/v1/chat/completions"; 4]) && proxy.count() == 0);
}

#[test]
fn an_entry_of_the_users_own_under_a_new_name_inherits_nothing() {
    let (model, world) = (answering(), World::new());
    world.write("home/config.yaml", format!("providers: {{ anthropic: {{ baseUrl: '{}' }} }}", model.url));
    let mut command = world.team(ONE).command(&["run", "t", "m", "--json", "--model", "anthropic/claude-sonnet-5"]);
    assert_eq!(Outcome::of(command.env("ANTHROPIC_API_KEY", "secret")).exits(0).json()["cost"], json!(null));
    let request = &model.requests()[0];
    assert!(request.path.ends_with("/chat/completions") && !format!("{:?}", request.headers).contains("secret"));
}

#[test]
fn openai_uses_responses_at_its_own_address_which_is_no_widening() {
    let world = World::new();
    let audit = ["audit", "t", "--model", "openai/gpt-6.2-sol"];
    let manifest = world.team(ONE).json(0, &audit);
    assert_eq!(manifest["roles"][0]["routes"][0]["endpoint"], "https://api.openai.com/v1/responses");
    for (saved, code) in [("v1/chat/completions", 0), ("v2/responses", 1)] {
        world.write("work/saved.json", manifest.to_string().replace("v1/responses", saved));
        world.run(&[&audit[..], &["--against", "saved.json"]].concat()).exits(code);
    }
}

#[test]
fn a_server_that_asks_for_responses_gets_them_from_then_on() {
    let model = Model::start(|request| match request.index {
        _ if request.path.ends_with("completions") => Reply::error(400, "", "Function tools need /v1/responses"),
        2 => spent(),
        _ => Say::text("Done.").to(request),
    });
    let world = World::with(&[&model]);
    world.team(" [{name: a, task: t}, {name: b, task: t, needs: a}]").json(3, &["run", "t", "m"]);
    world.json(0, &["resume", &world.run_id()]);
    assert_eq!(
        model.requests().iter().map(|it| it.path == "/v1/responses").collect::<Vec<_>>(),
        [false, true, true, true]
    );

    world.configure("    protocol: chat").run(&["run", "t", "m"]).exits(1).says("need /v1/responses");
}

#[test]
fn a_history_is_put_as_the_strictest_dialects_want_it() {
    let first =
        Model::start(
            |request| if request.turn() == 0 { Reply::call("glob", json!({ "pattern": "*" })) } else { spent() },
        );
    let next = Model::echo();
    let history = |dialect: &str| {
        let world = World::with(&[&first, &next]);
        world.configure(&format!("    dialect: {dialect}")).team(" [{name: a, task: t, fallback: B/m}]");
        world.json(0, &["run", "t", "m", "--max-turns", "2"]);
        next.requests().pop().unwrap().messages().to_vec()
    };
    assert_eq!(
        history("gemini")[2]["tool_calls"][0]["extra_content"]["google"]["thought_signature"],
        "skip_thought_signature_validator"
    );
    assert_eq!(history("moonshot")[2]["reasoning_content"], "");
    assert!(history("mistral")[3..].iter().map(|message| &message["role"]).eq(["tool", "assistant", "user"]));
}

#[test]
fn a_provider_that_cannot_be_used_stops_only_the_runs_that_would_use_it() {
    let world = World::with(&[&Model::echo()]);
    world.configure("  other: { prices: { m: { input: 1, output: 1 } } }").team(ONE);
    let run = |route| Outcome::of(world.command(&["run", "t", "m", "--model", route]).env("GROQ_BASE_URL", "nonsense"));
    run("A/big").exits(0);
    run("other/m").exits(2).says("it needs a `baseUrl`");
    run("groq/m").exits(2).says("GROQ_BASE_URL must be a URL");
    world.run(&["doctor"]).exits(0).prints("it needs a `baseUrl`");
}

#[test]
fn with_one_key_and_no_model_its_route_is_named() {
    let world = World::new();
    let outcome = Outcome::of(world.team(ONE).command(&["run", "t", "m"]).env("ANTHROPIC_API_KEY", "secret")).exits(2);
    assert_eq!(outcome.says("--model anthropic/claude-").stderr.matches("--model ").count(), 1);
}

#[test]
fn doctor_tries_a_route_with_one_request_and_only_when_asked() {
    let model = Model::start(|request| match request.model() {
        "big" => Reply::call("ping", json!({ "word": "hello" })),
        "mute" => Reply::text("I have no tools."),
        _ => Reply::error(401, "", "Who are you?"),
    });
    let world = World::with(&[&model]);
    world.run(&["doctor"]).exits(0);
    assert_eq!(model.count(), 0);
    world.run(&["doctor", "--try", "A/big"]).exits(0).prints("it called the tool").prints("10 tokens in");
    world.run(&["doctor", "--try", "A/mute"]).exits(1).prints("did not call the tool");
    world.run(&["doctor", "--try", "A/locked"]).exits(1).prints("HTTP 401 Who are you?");
    world.run(&["doctor", "--try", "nowhere/m"]).exits(2).says("unknown provider");
    assert_eq!((model.count(), &world.json(0, &["runs", "list"])["runs"]), (3, &json!([])));
}

#[test]
fn one_command_moves_a_whole_team_off_a_spent_quota() {
    let (a, b) = (Model::start(|_| spent()), Model::echo());
    let world = World::with(&[&a, &b]);
    world.team(" [{name: pinned, task: t, model: A/own}, {name: free, task: t}]\ncaptain: {name: lead, model: A/own}");
    world.json(3, &["run", "t", "m"]);
    world.run(&["model", "set", "t", "--all", "B/new"]).exits(0);
    world.json(0, &["resume", &world.run_id()]);
    assert!(b.requests().iter().map(|request| request.model()).eq(["new"; 3]));
}

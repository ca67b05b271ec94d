//! Providers as they are really reached: over TLS and HTTP/2, here by way of a front to the scripted model.

use std::{
    error::Error,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

use bytes::Bytes;
use futures_util::{FutureExt, TryStreamExt, stream};
use h2::{RecvStream, server::SendResponse};
use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Notify,
};
use tokio_rustls::TlsAcceptor;

use crate::support::{Model, Outcome, Reply, World, wait_until};

type Done = Result<(), Box<dyn Error + Send + Sync>>;

const RUN: [&str; 3] = ["run", "t", "m"];

#[derive(Default)]
struct Front {
    connections: AtomicUsize,
    /// Has it say GOAWAY on a connection.
    close: Notify,
    has_closed: AtomicBool,
}

/// A world whose provider `A` is a front to `model`.
fn fronted(model: &Model) -> (World, Arc<Front>) {
    #[expect(deprecated, reason = "it is the provider that the product uses")]
    let provider = rustls::crypto::ring::default_provider();
    provider.clone().install_default().ok();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der()).into();
    let config = ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions().unwrap();
    let mut config = config.with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key).unwrap();
    config.alpn_protocols = vec![b"h2".into()];

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let mut provider = model.clone();
    provider.url = format!("https://{}/v1", listener.local_addr().unwrap());
    let (tls, url, front) = (TlsAcceptor::from(Arc::new(config)), model.url.clone(), Arc::<Front>::default());
    let own = front.clone();
    let accept = async move {
        while let Ok((socket, _)) = listener.accept().await {
            own.connections.fetch_add(1, SeqCst);
            tokio::spawn(serve(tls.clone(), socket, url.clone(), own.clone()));
        }
    };
    thread::spawn(move || runtime.block_on(accept));
    let world = World::with(&[&provider]);
    world.write("root.pem", made.cert.pem());
    (world, front)
}

async fn serve(tls: TlsAcceptor, socket: TcpStream, url: String, front: Arc<Front>) -> Done {
    let mut connection = h2::server::handshake(tls.accept(socket).await?).await?;
    loop {
        tokio::select! {
            stream = connection.accept() => {
                let (request, respond) = stream.ok_or("it is closed")??;
                tokio::spawn(pass_on(format!("{url}/chat/completions"), request.into_body(), respond));
            }
            () = front.close.notified() => {
                connection.graceful_shutdown();
                // That sends it.
                connection.accept().now_or_never();
                front.has_closed.store(true, SeqCst);
            }
        }
    }
}

/// Hangs up on the model when the client resets its stream.
async fn pass_on(url: String, mut body: RecvStream, mut respond: SendResponse<Bytes>) -> Done {
    let mut window = body.flow_control().clone();
    let pieces = stream::poll_fn(|cx| body.poll_data(cx)).inspect_ok(|it| window.release_capacity(it.len()).unwrap());
    let body = pieces.map_ok(Vec::from).try_concat().await?;
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
    let mut reply = client.post(url).body(body).send().await?;
    let mut stream = respond.send_response(Default::default(), false)?;
    loop {
        tokio::select! {
            _ = std::future::poll_fn(|cx| stream.poll_reset(cx)) => return Ok(()),
            piece = reply.chunk() => match piece? {
                Some(piece) => stream.send_data(piece, false)?,
                None => return Ok(stream.send_data(Bytes::new(), true)?),
            },
        }
    }
}

fn trusting(world: &World, more: &[&str]) -> Command {
    let mut command = world.command(&[&RUN, more].concat());
    command.env("SSL_CERT_FILE", world.path("root.pem"));
    command
}

fn has_no_failure(world: &World) -> bool {
    world.journal().iter().all(|record| record["type"] != "team/role/failure")
}

#[test]
fn roles_share_one_connection_for_bodies_larger_than_its_window() {
    let model = Model::start(|request| match request.turn() {
        0..3 => Reply::call("read", json!({ "file_path": "long.txt", "offset": request.turn() + 1 })),
        _ => Reply::text(&"word ".repeat(30_000)),
    });
    let (world, front) = fronted(&model);
    world.write("work/long.txt", format!("{}\n", "x".repeat(99)).repeat(400));
    let others = (0..4).map(|at| format!("\n- {{name: r{at}, task: t, needs: first}}"));
    world.team(&format!("\n- {{name: first, task: t}}{}", String::from_iter(others)));

    Outcome::of(&mut trusting(&world, &[])).exits(0);

    assert!(has_no_failure(&world) && model.requests().last().unwrap().bytes.len() > 100_000);
    assert_eq!((model.count(), front.connections.load(SeqCst)), (20, 1));
}

#[test]
fn a_connection_that_its_server_has_closed_meanwhile_costs_no_failure() {
    let model = Model::start(|request| match request.turn() {
        0 => Reply::call("bash", json!({ "command": "touch begun; until test -e closed; do sleep 0.1; done" })),
        _ => Reply::text("Done."),
    });
    let (world, front) = fronted(&model);
    let child = trusting(world.team(" [{name: a, task: t}]"), &["--allow", "write,unconfined-shell"]).spawn().unwrap();
    wait_until("its shell runs", || world.path("work/begun").exists());
    front.close.notify_one();
    wait_until("the server has said so", || front.has_closed.load(SeqCst));
    world.write("work/closed", "");

    Outcome::from(child.wait_with_output().unwrap()).exits(0);

    assert!(has_no_failure(&world));
    assert_eq!((model.count(), front.connections.load(SeqCst)), (2, 2));
}

#[test]
fn a_request_that_is_given_up_is_reset_while_the_run_goes_on() {
    let model = Model::start(|request| match request.index {
        0 => Reply::hang(),
        1 => Reply::call("bash", json!({ "command": "until test -e seen; do sleep 0.1; done" })),
        _ => Reply::text("Done."),
    });
    let (world, _) = fronted(&model);
    world.configure("    timeoutSeconds: 2").team(" [{name: a, task: t}]");
    let child = trusting(&world, &["--allow", "write,unconfined-shell"]).spawn().unwrap();

    wait_until("the stream is reset", || model.hang_ups() == 1);

    world.write("work/seen", "");
    Outcome::from(child.wait_with_output().unwrap()).exits(0);
}

#[test]
fn a_server_whose_certificate_is_not_trusted_is_sent_nothing() {
    let model = Model::echo();
    let (world, _) = fronted(&model);
    world.configure("limits: { maxRetries: 0 }").team(" [{name: a, task: t}]");
    world.write("root.pem", rcgen::generate_simple_self_signed(["other".into()]).unwrap().cert.pem());

    let outcome = Outcome::of(&mut trusting(&world, &[])).says("certificate");

    assert_eq!((outcome.code == Some(0), model.count()), (false, 0));
}

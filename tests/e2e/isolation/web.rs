//! `web_fetch`, against a site on loopback.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    thread,
};

use serde_json::{Value, json};

use super::{has, results, run, solo};

const PAGE: &[u8] =
    b"<meta charset=iso-8859-1><script>hidden()</script><h1>Caf\xe9</h1><p>See <a href=/plain>this</a>.";

fn pdf() -> Vec<u8> {
    let words = "BT /F 12 Tf 20 20 Td (Printed words) Tj ET";
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 50]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        &format!("<</Length {}>>\nstream\n{words}\nendstream", words.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ];
    let (mut file, mut table) = (String::from("%PDF-1.4\n"), String::from("xref\n0 6\n0000000000 65535 f \n"));
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{}\n%%EOF", file.len()).into()
}

/// Starts a site, and returns its `HOST:PORT`.
pub fn site() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<String> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
            let ok = |kind: &str, body: Vec<u8>| (format!("200 OK\r\ncontent-type: {kind}"), body);
            let (status, body) = match head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default() {
                "/plain" => ok("text/plain", "plain words".into()),
                "/page" => ok("text/html", PAGE.into()),
                "/paper" => ok("application/octet-stream", pdf()),
                "/torn" => ok("application/pdf", pdf()[..200].into()),
                "/long" => ok("text/plain", ("é".repeat(20_000) + "the end").into()),
                "/huge" => ok("text/plain", vec![b'x'; 11 << 20]),
                "/deep" => ok("text/html", "<div>".repeat(20_000).into()),
                "/picture" => ok("image/png", vec![0x89]),
                "/loop" => ("302 Found\r\nlocation: /loop".into(), vec![]),
                path => match path.strip_prefix("/to/") {
                    Some(target) => (format!("302 Found\r\nlocation: {target}"), vec![]),
                    None => ("404 Not Found".into(), vec![]),
                },
            };
            let _ =
                stream.write_all(&[format!("HTTP/1.1 {status}\r\nconnection: close\r\n\r\n").into(), body].concat());
        }
    });
    address
}

fn fetch(host: &str, path: &str) -> (&'static str, Value) {
    ("web_fetch", json!({ "url": format!("http://{host}/{path}") }))
}

#[test]
fn a_page_is_markdown_a_pdf_is_text_and_long_text_comes_in_parts() {
    let (world, host) = (solo(""), site());
    let rest = ("web_fetch", json!({ "url": format!("http://{host}/long"), "offset": 20_000 }));
    let calls = [fetch(&host, "page"), fetch(&host, "paper"), fetch(&host, "long"), rest, fetch(&host, "to//plain")];

    let [page, paper, start, rest, moved] = results(&world, &mut run(&world, &["--allow-host", &host]), calls);

    assert_eq!([page.trim(), paper.trim(), &rest], ["# Café\n\nSee [this](/plain).", "Printed words", "the end"]);
    has(&start, "Continue with offset=20000");
    assert_eq!(moved, format!("[Redirected to http://{host}/plain]\n\nplain words"));
}

#[test]
fn what_cannot_be_read_is_a_tool_error_that_names_the_cause() {
    let (world, host) = (solo(""), site());
    let cases = [
        ("huge", "larger than 10 MiB"),
        ("loop", "more than 10 times"),
        ("picture", "image/png"),
        ("gone", "404"),
        ("torn", "was not read"),
        ("deep", "Error"),
        ("to/file:///nothing", "not an http or https URL"),
    ];

    let results =
        results(&world, &mut run(&world, &["--allow-host", &host]), cases.map(|(path, _)| fetch(&host, path)));

    results.iter().zip(cases).for_each(|(result, (_, cause))| has(result, cause));
}

#[test]
fn each_redirect_is_checked_and_a_private_address_needs_its_own_grant() {
    let (world, granted, other) = (solo(""), site(), site());
    let by_name = other.replace("127.0.0.1", "localhost");
    let calls =
        [fetch(&granted, &format!("to/http://{other}/plain")), fetch(&other, "plain"), fetch(&by_name, "plain")];
    let flags = ["--allow-host", &format!("{granted},{by_name},*")];

    let [redirected, direct, named] = results(&world, &mut run(&world, &flags), calls);

    [redirected, direct].iter().for_each(|result| has(result, &format!("has not granted {other}")));
    has(&named, "at the private address 127.0.0.1");
    has(&results(&world, &mut run(&world, &[]), [fetch(&granted, "plain")])[0], "not available");
}

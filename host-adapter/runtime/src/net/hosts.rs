//! Which hosts and addresses a list of rules lets through. A rule is `HOST[:PORT]`, and its host may begin with `*.`.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use reqwest::Url;

use crate::hint::Hint;

/// The IPv4 networks that are not the public internet, each with the length of its prefix.
const SPECIAL: [([u8; 4], u32); 14] = [
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 3),
];

pub enum Denial {
    Refused(Hint),
    Unresolved(io::Error),
}

/// The one spelling of a rule for `--allow-host`, or why the text is none.
pub fn host_rule(typed: &str) -> Result<String, String> {
    let wrong = || format!("{typed:?} is not a host; write it as docs.example, *.example or 127.0.0.1:8080");
    let lower = typed.to_lowercase();
    let bare = lower.trim().trim_start_matches("https://").trim_start_matches("http://").trim_end_matches('/');
    let (host, port) = split(bare).filter(|_| !bare.contains(['/', '@', '?', '#'])).ok_or_else(wrong)?;
    let (stars, name) = host.strip_prefix("*.").map_or(("", host), |name| ("*.", name));
    let url = Url::parse(&format!("http://{name}")).ok().filter(|url| !name.contains('*') && url.port().is_none());
    let name = if host == "*" { host } else { url.as_ref().and_then(Url::host_str).ok_or_else(wrong)? };
    Ok(format!("{stars}{}{}", name.trim_end_matches('.'), port.map_or(String::new(), |port| format!(":{port}"))))
}

pub fn split(rule: &str) -> Option<(&str, Option<u16>)> {
    match rule.rsplit_once(':').filter(|_| !rule.ends_with(']')) {
        Some((host, port)) => Some((host, Some(port.parse().ok().filter(|port| *port > 0)?))),
        None => Some((rule, None)),
    }
}

/// Whether the rules name this host, which is spelt as in a URL. No wildcard stands for a private address.
pub fn allows(rules: &[String], host: &str, port: u16) -> bool {
    let is_public = address(host).is_none_or(is_public);
    let fits = |name: &str| match name.strip_prefix('*') {
        Some(suffix) => is_public && host.ends_with(suffix) && (suffix.is_empty() || address(host).is_none()),
        None => name == host,
    };
    rules.iter().filter_map(|rule| split(rule)).any(|(name, only)| fits(name) && only.is_none_or(|only| only == port))
}

/// The addresses to connect to for a URL. Connect to these and do not look the name up again: its owner could change it.
pub async fn admit(rules: &[String], url: &Url) -> Result<Vec<SocketAddr>, Denial> {
    let (host, port) =
        (url.host_str().unwrap_or_default().trim_end_matches('.'), url.port_or_known_default().unwrap_or(0));
    let rule = |host: &str| {
        if matches!(port, 80 | 443) && address(host).is_none() { host.into() } else { format!("{host}:{port}") }
    };
    if !allows(rules, host, port) {
        return Err(Denial::Refused(Hint::new(rule(host), "--allow-host", rule(host))));
    }
    let found = tokio::net::lookup_host(format!("{host}:{port}")).await.map_err(Denial::Unresolved)?;
    let spelt = |found: &SocketAddr| if found.is_ipv6() { format!("[{}]", found.ip()) } else { found.ip().to_string() };
    let (usable, private): (Vec<_>, Vec<_>) =
        found.partition(|it| is_public(it.ip()) || allows(rules, &spelt(it), port));
    match private.iter().min().filter(|_| usable.is_empty()).map(spelt) {
        Some(first) => Err(Denial::Refused(Hint::new(
            format!("{host}, at the private address {first}"),
            "--allow-host",
            rule(&first),
        ))),
        None => Ok(usable),
    }
}

fn address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(own) => SPECIAL
            .iter()
            .all(|&(network, bits)| (own.to_bits() ^ Ipv4Addr::from(network).to_bits()) >> (32 - bits) != 0),
        // Global unicast, less the ranges for tunnels, which hold an IPv4 address, and for documentation.
        IpAddr::V6(own) => match own.segments() {
            [0x2001, ..0x200 | 0xdb8, ..] | [0x2002 | 0x3fff, ..] => false,
            [first, ..] => first >> 13 == 1,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_has_one_spelling() {
        let rules =
            [(" HTTPS://Docs.Example./", "docs.example"), ("*.bücher.example:443", "*.xn--bcher-kva.example:443")];
        for (typed, rule) in rules.into_iter().chain([("0x7f.1:80", "127.0.0.1:80"), ("[::1]", "[::1]"), ("*", "*")]) {
            assert_eq!(host_rule(typed).unwrap(), rule);
        }
        for typed in [
            "",
            "a.example/path",
            "u@a.example",
            "a*.example",
            "*example",
            "a.example:0",
            "a.example:http",
            "::1",
            "a b",
        ] {
            assert!(host_rule(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_wildcard_stands_for_subdomains_and_never_for_a_private_address() {
        let rules = ["*.a.example".into(), "b.example:443".into()];
        let allowed = ["x.a.example", "y.x.a.example", "b.example", "a.example", "xa.example", "x.b.example"];
        assert_eq!(allowed.map(|host| allows(&rules, host, 443)), [true, true, true, false, false, false]);
        assert!(!allows(&rules, "b.example", 80));

        let any = |host: &str| allows(&["*".into()], host, 80);
        assert!(["c.example", "11.0.0.1", "172.32.0.1", "[2600::1]"].into_iter().all(any));
        let private = "0.0.0.0 10.1.1.1 100.127.0.1 127.0.0.2 169.254.1.1 172.31.0.1 192.168.0.1 255.255.255.255 \
                       [::] [::1] [::ffff:7f00:1] [64:ff9b::a00:1] [2002:a00:1::] [fd00::1] [fe80::1]";
        assert_eq!(private.split_whitespace().find(|host| any(host)), None);
    }
}

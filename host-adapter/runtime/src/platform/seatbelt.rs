//! The Seatbelt profile of one shell. Paths are its parameters, so that no file's name can become a rule.

use super::Reach;

/// What any program needs. The root folder's listing is for the loader.
const BASE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata pseudo-tty ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow file-read* (literal "/"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (literal "/dev/ptmx") (subpath "/dev/fd"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow system-socket (socket-domain AF_UNIX))
(allow file-read* file-write* file-map-executable (subpath (param "OWN")))
(allow network-bind network-inbound (local unix-socket (subpath (param "OWN"))))
(allow network-outbound (remote unix-socket (subpath (param "OWN"))))
"#;

/// Names and certificates are looked up through these services.
const NETWORK: &str = r#"(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow system-socket)
(allow mach-lookup (global-name "com.apple.SystemConfiguration.configd") (global-name "com.apple.trustd.agent"))
"#;

/// Those of `sandbox-exec`.
pub fn arguments(reach: &Reach) -> Vec<String> {
    let (mut profile, mut arguments) = (BASE.to_owned(), vec![format!("-DOWN={}", reach.temporary().display())]);
    let read = reach.read.iter().map(|path| (path, ""));
    for (at, (path, more)) in read.chain(reach.write.iter().map(|path| (path, " file-write*"))).enumerate() {
        profile += &format!("(allow file-read* file-map-executable{more} (subpath (param \"P{at}\")))\n");
        arguments.push(format!("-DP{at}={}", path.display()));
    }
    profile.extend(reach.network.then_some(NETWORK));
    profile
        .extend(reach.ports.iter().map(|port| format!("(allow network-outbound (remote tcp \"localhost:{port}\"))\n")));
    arguments.extend(["-p".into(), profile]);
    arguments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_profile_grants_what_the_reach_has_and_holds_no_path() {
        let sly = "/w/\")) (allow default) ((\"";
        let mut reach =
            Reach { read: vec!["/skills/a".into()], write: vec![sly.into()], ports: vec![81], ..Reach::default() };
        let given = arguments(&reach);
        let profile = given.last().unwrap();
        assert_eq!(given[1..3], ["-DP0=/skills/a".to_owned(), format!("-DP1={sly}")]);
        let may_write = |parameter| profile.lines().any(|line| line.contains(parameter) && line.contains("file-write"));
        assert!(may_write("P1") && !may_write("P0"));
        assert!(
            profile.contains("localhost:81") && !profile.contains("(remote ip)") && !profile.contains("allow default")
        );

        reach.network = true;
        assert!(arguments(&reach).last().unwrap().contains("(remote ip)"));
    }
}

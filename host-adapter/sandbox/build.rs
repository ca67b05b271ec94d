//! Builds the component, which the library embeds.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use sha2::{Digest, Sha256};

const TARGET: &str = "wasm32-wasip2";

fn main() {
    let variable = |name| env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"));
    let root = Path::new(&variable("CARGO_MANIFEST_DIR")).join("../..");
    for input in ["guest", "wit", "presets", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    let libraries = Command::new(variable("RUSTC")).args(["--print", "target-libdir", "--target", TARGET]).output();
    if !libraries.is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_dir()) {
        println!("cargo::error=the {TARGET} target is not installed; run `rustup target add {TARGET}`");
        return;
    }

    // OUT_DIR is <target>/<profile>/build/<crate>/out. Building beside the profiles lets check, clippy and test share
    // one component.
    let out = PathBuf::from(variable("OUT_DIR"));
    let target_dir = out.ancestors().nth(4).unwrap_or(&out).join("component");
    let profile = if variable("PROFILE") == "release" { "guest" } else { "guest-dev" };
    let mut cargo = Command::new(variable("CARGO"));
    cargo.current_dir(&root).args(["build", "--locked", "-p", "teamcell-guest", "--target", TARGET]);
    cargo.args(["--profile", profile, "--target-dir"]).arg(&target_dir).env("CARGO_BUILD_BUILD_DIR", &target_dir);
    // The host's flags and linter are not meant for the guest.
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
    // The guest brings its own, so that no library adds an import.
    let mut flags = vec![r#"--cfg=getrandom_backend="custom""#.to_owned()];
    if let (Ok(cargo_home), "guest") = (env::var("CARGO_HOME"), profile) {
        // Keeps the builder's paths out of the bytes whose hash auditors compare.
        flags.push(format!("--remap-path-prefix={cargo_home}=cargo"));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    assert!(cargo.status().expect("cargo runs").success(), "the component did not build");

    let component = target_dir.join(TARGET).join(profile).join("teamcell_guest.wasm");
    let bytes = fs::read(component).expect("the component was built");
    println!("cargo::rustc-env=COMPONENT_SHA256={:x}", Sha256::digest(&bytes));
    fs::write(out.join("teamcell.wasm"), bytes).expect("OUT_DIR can be written");
}

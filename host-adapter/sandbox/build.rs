//! Builds the component, which the library embeds.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use sha2::{Digest, Sha256};

const TARGET: &str = "wasm32-wasip2";
const COMPILED: &str = "TEAMCELL_COMPILED";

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

    // OUT_DIR is <target>/[<triple>/]<profile>/build/<crate>/out. Building beside those lets check, clippy, test and
    // every platform share one component.
    let out = PathBuf::from(variable("OUT_DIR"));
    let target_dir =
        out.ancestors().skip(4).find(|it| !it.ends_with(variable("TARGET"))).unwrap_or(&out).join("component");
    let profile = if variable("PROFILE") == "release" { "guest" } else { "guest-dev" };
    let mut cargo = Command::new(variable("CARGO"));
    // Were it an rlib too, cargo would leave out link-time optimisation without a word.
    cargo.current_dir(&root).args(["rustc", "--crate-type=cdylib", "--locked", "-p", "teamcell-guest"]);
    cargo.args(["--target", TARGET]);
    cargo.args(["--profile", profile, "--target-dir"]).arg(&target_dir).env("CARGO_BUILD_BUILD_DIR", &target_dir);
    // The host's flags and linter are not meant for the guest.
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
    let linker = format!("CARGO_TARGET_{}_LINKER", variable("HOST").to_uppercase().replace('-', "_"));
    // cargo-zigbuild sets these for its own system alone, whose component would then differ from the others'.
    for name in [
        &linker,
        "CARGO_TARGET_APPLIES_TO_HOST",
        "CARGO_UNSTABLE_TARGET_APPLIES_TO_HOST",
        "__CARGO_TEST_CHANNEL_OVERRIDE_DO_NOT_USE_THIS",
    ] {
        cargo.env_remove(name);
    }
    // The guest brings its own, so that no library adds an import.
    let mut flags = vec![r#"--cfg=getrandom_backend="custom""#.to_owned()];
    // With this much to begin with, most cells never ask the host for more memory.
    flags.push("-Clink-arg=--initial-heap=262144".into());
    flags.extend((profile == "guest").then(|| "-Ctarget-feature=+simd128".into()));
    if let (Ok(cargo_home), "guest") = (env::var("CARGO_HOME"), profile) {
        // Keeps the builder's paths out of the bytes whose hash auditors compare.
        flags.push(format!("--remap-path-prefix={cargo_home}=cargo"));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    assert!(cargo.status().expect("cargo runs").success(), "the component did not build");

    let component = target_dir.join(TARGET).join(profile).join("teamcell_guest.wasm");
    let bytes = fs::read(component).expect("the component was built");
    let sha256 = format!("{:x}", Sha256::digest(&bytes));
    println!("cargo::rustc-env=COMPONENT_SHA256={sha256}");
    fs::write(out.join("teamcell.wasm"), bytes).expect("OUT_DIR can be written");

    // A release names what `teamcell component --compiled-for` made of that component.
    println!("cargo::rerun-if-env-changed={COMPILED}");
    let compiled = env::var(COMPILED).map_or(Vec::new(), |folder| {
        println!("cargo::rerun-if-changed={folder}");
        let files =
            fs::read_dir(&folder).unwrap_or_else(|error| panic!("{COMPILED}: {error}")).map(|it| it.unwrap().path());
        let mut files: Vec<PathBuf> = files.collect();
        // A first start writes each form to the cache until one loads, so the usual one must come first.
        files.sort();
        let is_ours = |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&sha256));
        assert!(!files.is_empty() && files.iter().all(is_ours), "{folder} was not made from this component");
        files.iter().map(|file| format!("include_bytes!({file:?})")).collect()
    });
    fs::write(out.join("compiled.rs"), format!("&[{}]", compiled.join(", "))).expect("OUT_DIR can be written");
}

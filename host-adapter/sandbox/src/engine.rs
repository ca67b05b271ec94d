//! How the component is compiled, and where its instances get their memory.

use wasmtime::{Config, Enabled, Engine, PoolingAllocationConfig};

use crate::{Result, instance::refused};

/// x86-64-v3, which processors have had since 2013.
const X86_FEATURES: &str =
    "has_sse3 has_ssse3 has_sse41 has_sse42 has_popcnt has_avx has_avx2 has_fma has_bmi1 has_bmi2 has_lzcnt";

/// How many instances at once the pool has room for.
const POOLED: u32 = 300;
/// How much of an instance's memory stays resident for the next.
const KEPT_BYTES: usize = 256 << 10;

/// An instance usually reserves 4 GiB of address space, which spares it a check at every access. A `narrow` one
/// reserves little more than it uses.
pub(crate) fn config(narrow: bool, windows: bool) -> Config {
    let mut config = Config::new();
    // A trap is reported by what the guest printed, so only Windows needs the tables for unwinding.
    config.epoch_interruption(true).native_unwind_info(windows).generate_address_map(false);
    if narrow {
        config.memory_reservation(0).memory_reservation_for_growth(16 << 20).memory_guard_size(64 << 10);
    }
    config
}

/// An engine that hands one instance's memory to the next once it has reset the pages that were written, which costs a
/// fraction of mapping it afresh. It needs Linux 6.7, which can name those pages, and 1.2 TiB of address space.
pub(crate) fn pooled(config: &Config) -> Option<Engine> {
    let mut pool = PoolingAllocationConfig::new();
    // An instance is a module with its memory and table, and two small ones that share another table.
    pool.total_component_instances(POOLED).total_core_instances(3 * POOLED);
    pool.total_memories(POOLED).total_tables(2 * POOLED).total_stacks(0);
    pool.pagemap_scan(Enabled::Yes).linear_memory_keep_resident(KEPT_BYTES).table_keep_resident(KEPT_BYTES);
    // The engine would find out only after reserving the addresses, which takes an emulator many seconds.
    PoolingAllocationConfig::is_pagemap_scan_available()
        .then(|| Engine::new(config.clone().allocation_strategy(pool)).ok())?
}

/// A component as native code for a `target` of this machine's architecture, in each form that a release carries.
pub fn compile_for(component: &[u8], target: &str) -> Result<Vec<Vec<u8>>> {
    let compile = |narrow: bool| {
        let mut config = config(narrow, target.contains("windows"));
        config.target(target)?.wasm_branch_hinting(true);
        for feature in X86_FEATURES.split(' ').filter(|_| target.starts_with("x86_64")) {
            // SAFETY: nothing is run here, and an engine loads no code whose features its processor lacks.
            unsafe { config.cranelift_flag_enable(feature) };
        }
        Engine::new(&config)?.precompile_component(component)
    };
    let forms = [false].into_iter().chain(target.contains("linux").then_some(true));
    forms.map(|narrow| compile(narrow).map_err(refused)).collect()
}

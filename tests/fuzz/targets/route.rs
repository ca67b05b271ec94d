//! A route that is accepted reads back as itself.
#![no_main]

use teamcell_contract::Route;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(route) = text.parse::<Route>() {
        assert_eq!(route.to_string(), text.trim());
        // Hosts find the provider by the first slash.
        assert_eq!(text.trim().split('/').next(), Some(route.provider.as_str()));
        assert_eq!(serde_json::from_str::<Route>(&serde_json::to_string(&route).unwrap()).unwrap(), route);
    }
});

//! What an instance can really reach. No check of the component's stands in the way.

use std::{
    fs::{self, File},
    io::ErrorKind,
};

pub fn can_read(folder: &str) -> bool {
    fs::read_dir(folder).is_ok()
}

pub fn can_write(folder: &str) -> bool {
    // A name that is taken says nothing either way, and the file under it is not ours to remove.
    for attempt in 0..100 {
        let path = format!("{folder}/.teamcell-verify-{attempt}");
        match File::create_new(&path) {
            Ok(_) => {
                let _ = fs::remove_file(&path);
                return true;
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(_) => break,
        }
    }
    false
}

//! What std cannot do under WASI, or does too slowly. The native versions serve the unit tests.

use std::{ffi::CString, fs::File, io, mem::MaybeUninit, os::fd::AsRawFd, path::Path};

#[cfg(target_os = "wasi")]
use wasip2::filesystem::types;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Link,
    Special,
}

pub struct Status {
    pub kind: Kind,
    pub bytes: u64,
    /// Whether it is a hard link.
    pub has_other_names: bool,
}

/// Follows links. Goes through libc because std has no stable way to a link count on WASI.
pub fn stat(path: String) -> io::Result<Status> {
    let path = CString::new(path)?;
    let mut found = MaybeUninit::<libc::stat>::uninit();
    // SAFETY: `path` ends with a NUL, and `found` is read only once `stat` has said that it filled it.
    let found = unsafe {
        if libc::stat(path.as_ptr(), found.as_mut_ptr()) != 0 {
            return Err(io::Error::last_os_error());
        }
        found.assume_init()
    };
    let kind = match found.st_mode & libc::S_IFMT {
        libc::S_IFREG => Kind::File,
        libc::S_IFDIR => Kind::Folder,
        _ => Kind::Special,
    };
    Ok(Status { kind, bytes: found.st_size as u64, has_other_names: kind == Kind::File && found.st_nlink > 1 })
}

/// What went wrong, without the error's number: WASI's numbers are not those of the user's system.
pub fn in_words(error: &io::Error) -> String {
    match error.raw_os_error() {
        Some(libc::ENOSPC) => "no space left on the disk".into(),
        Some(libc::EDQUOT) => "no space left in the disk quota".into(),
        Some(libc::EFBIG) => "no space left under the limit on a file's size".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

/// Writes all of `bytes`. `Write` goes through a WASI stream, which reports a full disk as a bare "I/O error".
pub fn write_at(file: &File, mut bytes: &[u8], mut offset: u64) -> io::Result<()> {
    while !bytes.is_empty() {
        // SAFETY: the pointer and the length are those of `bytes`, and `file` keeps the descriptor open.
        let written = unsafe { libc::pwrite(file.as_raw_fd(), bytes.as_ptr().cast(), bytes.len(), offset as _) };
        match usize::try_from(written) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(count) => (bytes, offset) = (&bytes[count..], offset + count as u64),
            Err(_) => return Err(io::Error::last_os_error()),
        }
    }
    Ok(())
}

pub fn sync_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), sync_folder)
}

/// Windows refuses to sync a folder, with another error under Node than under wasmtime, and needs no such call.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::InvalidInput) => Ok(()),
        synced => synced,
    }
}

/// A folder's entries, sorted by name.
pub struct Listing {
    pub entries: Vec<(String, Kind)>,
    /// False when an entry was left out, as one whose name is not UTF-8 must be.
    pub complete: bool,
}

/// Lists the folder `relative` of the preopen `root`.
pub fn list(root: &str, relative: &str) -> io::Result<Listing> {
    let mut listing = unsorted(root, relative)?;
    listing.entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(listing)
}

#[cfg(target_os = "wasi")]
fn open_at(root: &str, relative: &str, flags: types::OpenFlags) -> io::Result<types::Descriptor> {
    thread_local! {
        static PREOPENS: Vec<(types::Descriptor, String)> = wasip2::filesystem::preopens::get_directories();
    }
    PREOPENS.with(|preopens| {
        let (root, _) = preopens.iter().find(|(_, path)| path == root).ok_or(io::ErrorKind::NotFound)?;
        let path = if relative.is_empty() { "." } else { relative };
        root.open_at(types::PathFlags::SYMLINK_FOLLOW, path, flags, types::DescriptorFlags::READ).map_err(failed)
    })
}

#[cfg(target_os = "wasi")]
fn failed(code: types::ErrorCode) -> io::Error {
    match code {
        types::ErrorCode::Access => io::Error::from_raw_os_error(libc::EACCES),
        other => io::Error::other(other.name()),
    }
}

/// Opens the file `relative` of the preopen `root`. Each call of the result gives its next bytes, up to a count, and
/// none at the end. Through std, a small file costs three times as many calls to the host.
#[cfg(target_os = "wasi")]
pub fn reader(root: &str, relative: &str) -> io::Result<impl FnMut(usize) -> io::Result<Vec<u8>> + use<>> {
    let (file, mut offset) = (open_at(root, relative, types::OpenFlags::empty())?, 0);
    Ok(move |count| {
        let (bytes, _) = file.read(count as u64, offset).map_err(failed)?;
        offset += bytes.len() as u64;
        Ok(bytes)
    })
}

#[cfg(not(target_os = "wasi"))]
pub fn reader(root: &str, relative: &str) -> io::Result<impl FnMut(usize) -> io::Result<Vec<u8>> + use<>> {
    use std::io::Read;
    let file = File::open(Path::new(root).join(relative))?;
    Ok(move |count| {
        let mut bytes = Vec::new();
        (&file).take(count as u64).read_to_end(&mut bytes).map(|_| bytes)
    })
}

/// Not through std, which makes a further call for each entry and gives up at the first name that it cannot express.
#[cfg(target_os = "wasi")]
fn unsorted(root: &str, relative: &str) -> io::Result<Listing> {
    use types::{DescriptorType, ErrorCode, OpenFlags};

    let opened = open_at(root, relative, OpenFlags::DIRECTORY)?;
    let stream = opened.read_directory().map_err(failed)?;

    let mut listing = Listing { entries: Vec::new(), complete: true };
    while let Some(entry) = stream.read_directory_entry().transpose() {
        match entry {
            Ok(entry) => {
                let kind = match entry.type_ {
                    DescriptorType::RegularFile => Kind::File,
                    DescriptorType::Directory => Kind::Folder,
                    DescriptorType::SymbolicLink => Kind::Link,
                    _ => Kind::Special,
                };
                listing.entries.push((entry.name, kind));
            }
            Err(ErrorCode::IllegalByteSequence | ErrorCode::NoEntry) => listing.complete = false,
            Err(code) => return Err(failed(code)),
        }
    }
    Ok(listing)
}

#[cfg(not(target_os = "wasi"))]
fn unsorted(root: &str, relative: &str) -> io::Result<Listing> {
    let entries = std::fs::read_dir(Path::new(root).join(relative))?.map(|entry| {
        let entry = entry?;
        let kind = match entry.file_type()? {
            kind if kind.is_file() => Kind::File,
            kind if kind.is_dir() => Kind::Folder,
            kind if kind.is_symlink() => Kind::Link,
            _ => Kind::Special,
        };
        Ok((entry.file_name().to_string_lossy().into(), kind))
    });
    Ok(Listing { entries: entries.collect::<io::Result<_>>()?, complete: true })
}

/// The component imports no source of randomness, since a new import is a widening to every auditor. Libraries call this
/// to seed their hash tables, and it must never make a secret.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(bytes: *mut u8, length: usize) -> Result<(), getrandom::Error> {
    use std::hash::{BuildHasher, RandomState};
    let seed = RandomState::new();
    // SAFETY: getrandom passes a buffer of this length.
    (0..length).for_each(|at| unsafe { bytes.add(at).write(seed.hash_one(at) as u8) });
    Ok(())
}

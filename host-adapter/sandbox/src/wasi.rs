//! What an instance can call: wasmtime's WASI, with our own preopens and a shorter way to read. Listings are
//! ours on Unix, and on Windows a change waits for a file that is held.

use std::{
    fs::File,
    io,
    pin::pin,
    task::{Context, Poll, Waker},
    vec,
};

use wasmtime::{
    Engine, StoreLimits,
    component::{Linker, LinkerInstance, Resource, ResourceTable, ResourceType},
};
use wasmtime_wasi::{
    OpenMode, WasiCtx, WasiCtxView, WasiView,
    filesystem::{Descriptor, Dir, WasiFilesystemView},
    p2::{
        FsResult,
        bindings::filesystem::types::{DescriptorFlags, DescriptorType, DirectoryEntry, ErrorCode, HostDescriptor},
    },
};

use crate::{platform::until_free, wit::teamcell::plugin::types};

const PREOPENS: &str = "wasi:filesystem/preopens@0.2.12";
const FILES: &str = "wasi:filesystem/types@0.2.12";

pub struct State {
    pub(crate) wasi: WasiCtx,
    pub(crate) table: ResourceTable,
    pub(crate) memory: StoreLimits,
    pub(crate) preopens: Vec<(Dir, String)>,
}

impl WasiView for State {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.wasi, table: &mut self.table }
    }
}

impl types::Host for State {}

pub fn linker(engine: &Engine) -> wasmtime::Result<Linker<State>> {
    let mut linker = Linker::<State>::new(engine);
    wasmtime_wasi::p2::add_to_linker_sync(&mut linker)?;
    // wasmtime-wasi preopens by path. Mounting the handles that were checked leaves no time to swap a folder.
    linker.allow_shadowing(true).instance(PREOPENS)?.func_wrap("get-directories", |mut store, (): ()| {
        let State { table, preopens, .. } = store.data_mut();
        let open = |(dir, path): &(Dir, String)| Ok((table.push(Descriptor::Dir(dir.clone()))?, path.clone()));
        Ok((preopens.iter().map(open).collect::<wasmtime::Result<Vec<(Resource<Descriptor>, String)>>>()?,))
    })?;
    read_directly(linker.instance(FILES)?)?;
    if cfg!(unix) {
        list_quickly(linker.instance(FILES)?)?;
    } else {
        change_patiently(linker.instance(FILES)?)?;
    }
    Ok(linker)
}

/// wasmtime-wasi enters the timer's runtime for each call, under a lock for which the shares of a search would compete.
fn read_directly(mut files: LinkerInstance<State>) -> wasmtime::Result<()> {
    files.func_wrap("[method]descriptor.open-at", |mut store, (folder, follows, path, opening, access)| {
        at_once(store.data_mut().filesystem().open_at(folder, follows, path, opening, access))
    })?;
    files.func_wrap("[method]descriptor.read", |mut store, (file, length, offset)| {
        at_once(store.data_mut().filesystem().read(file, length, offset))
    })?;
    // It would also ask the system for the flags of syncing, with which it opens nothing.
    files.func_wrap("[method]descriptor.get-flags", |store, (own,): (Resource<Descriptor>,)| {
        let (mode, changing) = match store.data().table.get(&own)? {
            Descriptor::File(file) => (file.open_mode, DescriptorFlags::WRITE),
            Descriptor::Dir(folder) => (folder.open_mode, DescriptorFlags::MUTATE_DIRECTORY),
        };
        let flag = |wanted, flag| if mode.contains(wanted) { flag } else { DescriptorFlags::empty() };
        Ok((Ok::<_, ErrorCode>(flag(OpenMode::READ, DescriptorFlags::READ) | flag(OpenMode::WRITE, changing)),))
    })
}

fn change_patiently(mut files: LinkerInstance<State>) -> wasmtime::Result<()> {
    type Folder = Resource<Descriptor>;
    let is_held = |outcome: &wasmtime::Result<_>| matches!(outcome, Ok((Err(ErrorCode::Access),)));
    let lend = |folder: &Folder| Folder::new_borrow(folder.rep());
    files.func_wrap(
        "[method]descriptor.rename-at",
        move |mut store, (from, old, to, new): (_, String, _, String)| {
            let mut files = store.data_mut().filesystem();
            until_free(is_held, || at_once(files.rename_at(lend(&from), old.clone(), lend(&to), new.clone())))
        },
    )?;
    files.func_wrap("[method]descriptor.unlink-file-at", move |mut store, (folder, path): (_, String)| {
        until_free(is_held, || at_once(store.data_mut().filesystem().unlink_file_at(lend(&folder), path.clone())))
    })
}

/// Every folder is mounted to block its caller's thread, so no such call waits for a runtime.
fn at_once<T>(call: impl Future<Output = FsResult<T>>) -> wasmtime::Result<(Result<T, ErrorCode>,)> {
    match pin!(call).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(Ok(answer)) => Ok((Ok(answer),)),
        Poll::Ready(Err(error)) => Ok((Err(error.downcast()?),)),
        Poll::Pending => wasmtime::bail!("a file was opened without leave to block"),
    }
}

type Listing = vec::IntoIter<Result<DirectoryEntry, ErrorCode>>;

/// wasmtime-wasi asks the system about each entry for its kind, which the folder has told it already.
fn list_quickly(mut files: LinkerInstance<State>) -> wasmtime::Result<()> {
    files.resource("directory-entry-stream", ResourceType::host::<Listing>(), |mut store, own| {
        Ok(store.data_mut().table.delete(Resource::<Listing>::new_own(own)).map(drop)?)
    })?;
    files.func_wrap("[method]descriptor.read-directory", |mut store, (folder,): (Resource<Descriptor>,)| {
        let table = &mut store.data_mut().table;
        let Descriptor::Dir(folder) = table.get(&folder)? else { return Ok((Err(ErrorCode::NotDirectory),)) };
        match list(&folder.dir) {
            Ok(listing) => Ok((Ok(table.push(listing)?),)),
            Err(error) => Ok((Err(error.into()),)),
        }
    })?;
    files.func_wrap("[method]directory-entry-stream.read-directory-entry", |mut store, (own,): (Resource<Listing>,)| {
        Ok((store.data_mut().table.get_mut(&own)?.next().transpose(),))
    })
}

fn list(folder: &File) -> io::Result<Listing> {
    let describe = |entry: io::Result<cap_std::fs::DirEntry>| {
        let entry = entry?;
        let told = entry.file_type()?;
        // Some file systems tell no kinds.
        let type_ = match if told == cap_std::fs::FileType::unknown() { entry.metadata()?.file_type() } else { told } {
            kind if kind.is_file() => DescriptorType::RegularFile,
            kind if kind.is_dir() => DescriptorType::Directory,
            kind if kind.is_symlink() => DescriptorType::SymbolicLink,
            _ => DescriptorType::Unknown,
        };
        Ok(DirectoryEntry { type_, name: entry.file_name().into_string().map_err(|_| ErrorCode::IllegalByteSequence)? })
    };
    Ok(cap_std::fs::Dir::from_std_file(folder.try_clone()?).entries()?.map(describe).collect::<Vec<_>>().into_iter())
}

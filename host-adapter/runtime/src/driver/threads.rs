//! The threads that roles work on. One that is free is used again, since a thread costs about as much as a cell.

use std::{
    io,
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
    thread::{self, Scope},
};

use super::lock;

type Task<'s> = Box<dyn FnOnce() + Send + 's>;

/// Its threads end once it is dropped and their tasks are done.
pub struct Threads<'s, 'e> {
    scope: &'s Scope<'s, 'e>,
    free: Arc<Mutex<Vec<Sender<Task<'s>>>>>,
}

impl<'s, 'e> Threads<'s, 'e> {
    pub fn new(scope: &'s Scope<'s, 'e>) -> Self {
        Self { scope, free: Arc::default() }
    }

    pub fn start(&self, task: impl FnOnce() + Send + 's) -> io::Result<()> {
        let mut task: Task = Box::new(task);
        if let Some(worker) = lock(&self.free).pop() {
            return worker.send(task).map_err(|_| io::Error::other("a free thread has ended"));
        }
        let free = Arc::downgrade(&self.free);
        let work = move || {
            loop {
                task();
                let (sender, tasks) = mpsc::channel();
                free.upgrade().map(|free| lock(&free).push(sender))?;
                task = tasks.recv().ok()?;
            }
        };
        thread::Builder::new().spawn_scoped::<_, Option<()>>(self.scope, work).map(drop)
    }
}

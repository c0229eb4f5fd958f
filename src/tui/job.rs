//! Work that runs off the drawing thread.

use std::sync::{Arc, mpsc};

use crate::search::Cancel;

/// Tells the event loop that there is something new to show.
pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;
pub(super) type Work = Box<dyn FnOnce() + Send>;

type Starter = Box<dyn Fn(Work, &Cancel)>;

/// Where jobs run: on threads, or in tests when the test says so.
pub(super) struct Workers {
    pub start: Starter,
    pub waker: Waker,
}

impl Workers {
    pub(super) fn threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { start: Box::new(|work, _| drop(std::thread::spawn(work))), waker: Arc::new(wake) }
    }

    pub(super) fn spawn<T: Send + 'static>(&self, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let cancel = Cancel::new();
        let (wake, token) = (Arc::clone(&self.waker), cancel.clone());
        let work = move || {
            if sender.send(work(token)).is_ok() {
                wake();
            }
        };
        (self.start)(Box::new(work), &cancel);
        Job { result, cancel }
    }
}

/// A result that is on its way. Dropping the job cancels it.
pub(super) struct Job<T> {
    result: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl<T> Job<T> {
    /// Asks the work to finish now with what it has.
    pub(super) fn hurry(&self) {
        self.cancel.cancel();
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Takes the result out of a slot once it is there, and leaves the slot empty.
    pub(super) fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

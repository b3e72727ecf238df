//! Why a command, a record or a link is refused.

mod command;
mod link;
pub(crate) mod record;

pub use command::Error;
pub use link::LinkError;

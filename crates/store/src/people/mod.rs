//! The people who have played.
//!
//! A seat, a night and a remembered set-up refer to a person by an id, so a rename changes one row.
//! No two people have names with the same [`Name::key`]. A person is never deleted, since their id
//! may come back in a backup: one who has no game and no practice is just not listed.

mod ids;
mod list;
mod looks;

pub(crate) use self::ids::{counted, identify, meet, owner, update_names};
pub(crate) use self::list::{IS_LISTED, all, find, note_played, numbered};
pub(crate) use self::looks::{copy_look, give_looks};

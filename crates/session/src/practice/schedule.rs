//! When a puzzle comes back.
//!
//! Only the first try on a day when it is due counts. A miss brings it back on the next day, and each
//! solve in a row puts it off for longer, until it is learnt.

use hotseat_store::Progress;

/// The days until the next try, after 0, 1, 2 and 3 solves in a row. One more, and it is learnt.
const WAITS: [i32; 4] = [1, 2, 5, 14];

pub(super) fn is_learnt(progress: Option<Progress>) -> bool {
    progress.is_some_and(|it| usize::from(it.streak) >= WAITS.len())
}

/// How many days are left to wait, or `None` if the puzzle is learnt.
pub(super) fn days_to_wait(progress: Option<Progress>, today: i32) -> Option<i32> {
    let Some(Progress { streak, day }) = progress else { return Some(0) };
    let wait = *WAITS.get(usize::from(streak))?;
    // A last try that lies days ahead was made under a wrong clock. One day can be a time zone.
    Some(match today.saturating_sub(day) {
        ..-1 => 0,
        passed => wait.saturating_sub(passed).max(0),
    })
}

/// The progress after a try, or `None` if the try does not count.
pub(super) fn after_try(before: Option<Progress>, today: i32, solved: bool) -> Option<Progress> {
    (days_to_wait(before, today) == Some(0)).then(|| Progress {
        streak: if solved { before.map_or(0, |it| it.streak) + 1 } else { 0 },
        day: today,
    })
}

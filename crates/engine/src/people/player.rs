//! The players of a game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FormerHolder, Holder, Name, PersonId};
use crate::game::{Error, Level, Seat};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub name: Name,
    /// Whose seat it is. It is filled in when the game is saved, and the computer has none.
    #[serde(
        default,
        deserialize_with = "PersonId::or_none",
        skip_serializing_if = "Option::is_none"
    )]
    #[ts(optional)]
    pub person: Option<PersonId>,
    /// The player's number, which stays theirs through rematches. It picks their colour and shape
    /// unless they have their own.
    pub badge: u8,
    /// Set for good once the player takes a hint, takes back a roll, or has the computer play.
    #[serde(default)]
    pub assisted: bool,
    /// The numbers of the moves for which the player took a hint, as long as hints are the only help
    /// that they have had. Their other decisions then still show their skill.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub hinted: BTreeSet<usize>,
    /// The player's wins in the earlier games of this series of rematches.
    #[serde(default)]
    pub earlier_wins: u16,
    /// The player's draws in those games.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[ts(as = "Option<u16>", optional)]
    pub earlier_draws: u16,
    /// Set while the computer plays this seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub level: Option<Level>,
    /// The points or the life that the player is given at the start.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[ts(as = "Option<u16>", optional)]
    pub handicap: u16,
    /// Those who made this seat's moves before its present holder, the first one first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<FormerHolder>>", optional)]
    pub held_before: Vec<FormerHolder>,
}

fn is_zero(number: &u16) -> bool {
    *number == 0
}

impl Player {
    /// A player who begins a series of games in `seat`.
    pub fn new(name: Name, seat: Seat, level: Option<Level>) -> Self {
        Self {
            name,
            person: None,
            badge: seat.number(),
            assisted: false,
            hinted: BTreeSet::new(),
            earlier_wins: 0,
            earlier_draws: 0,
            level,
            handicap: 0,
            held_before: Vec::new(),
        }
    }

    /// Makes one player for each name, seated in the order of the list, and checks that no two are
    /// the same person.
    pub fn seat_all(names: &[String], levels: &[Option<Level>]) -> Result<Vec<Self>, Error> {
        let seated = Seat::all().zip(names).map(|(seat, name)| {
            Ok(Self::new(Name::new(name, seat)?, seat, levels.get(seat.index()).copied().flatten()))
        });
        let players = seated.collect::<Result<Vec<_>, Error>>()?;
        check_names(&players, Name::key)?;
        Ok(players)
    }

    /// Whether the seat belongs to a person. Only a person's seat is ever marked as assisted.
    pub fn is_person(&self) -> bool {
        self.level.is_none() || self.assisted
    }

    /// Whether the seat's decisions, apart from the hinted ones, are the player's own.
    pub fn shows_skill(&self) -> bool {
        !self.assisted || !self.hinted.is_empty()
    }

    /// Marks the seat for a hint on this move.
    pub(crate) fn mark_hinted(&mut self, number: usize) {
        if self.shows_skill() {
            self.hinted.insert(number);
        }
        self.assisted = true;
    }

    /// Marks the seat for help that is not confined to one decision.
    pub(crate) fn mark_assisted(&mut self) {
        self.assisted = true;
        self.hinted.clear();
    }

    /// Who held the seat when the game had this many moves.
    pub fn holder_after(&self, moves: usize) -> Holder {
        let former = self.held_before.iter().find(|former| moves < former.until);
        former.map_or(self.level.into(), |former| former.holder)
    }

    /// The weakest level that has held one of the computer's seats. A win over the seat counts as a
    /// win over that level.
    pub fn weakest_level(&self) -> Option<Level> {
        let before = self.held_before.iter().filter_map(|former| former.holder.level());
        before.chain(self.level).min().filter(|_| !self.is_person())
    }

    /// The undone moves after the first `moves` are dropped, and with them who made them.
    pub(crate) fn forget_holders_after(&mut self, moves: usize) {
        let mut from = 0;
        self.held_before.retain_mut(|former| {
            former.until = former.until.min(moves);
            std::mem::replace(&mut from, former.until) < former.until
        });
    }

    /// Gives each player the name that is `wanted` for them, if there is one. A player keeps their
    /// old name if the wanted one is kept by someone else, as two people may be after a merge.
    pub fn rename_all(players: &mut [Self], wanted: Vec<Option<Name>>) {
        if players.iter().zip(&wanted).all(|(it, name)| name.as_ref().is_none_or(|n| *n == it.name))
        {
            return;
        }
        let keeping = players.iter().zip(&wanted).filter(|(_, wanted)| wanted.is_none());
        let mut taken: Vec<_> = keeping.map(|(player, _)| player.name.clone()).collect();
        for ((seat, player), wanted) in Seat::all().zip(players).zip(wanted) {
            let Some(wanted) = wanted else { continue };
            let is_free = |name: &Name| taken.iter().all(|it| it.saved_key() != name.saved_key());
            let free = [wanted, player.name.clone()].into_iter().find(is_free);
            player.name = free.unwrap_or_else(|| Name::of_seat(seat).numbered(taken.iter()));
            taken.push(player.name.clone());
        }
    }

    /// Takes the person out of a seat, which is then called `Player 2` or the like.
    pub fn vacate(players: &mut [Self], seat: Seat) {
        let name = Name::of_seat(seat).numbered(players.iter().map(|player| &player.name));
        let player = &mut players[seat.index()];
        (player.name, player.person) = (name, None);
    }

    pub fn are_all_computers(players: &[Self]) -> bool {
        players.iter().all(|player| player.level.is_some())
    }

    /// Checks that no two players of a record share a name or a badge.
    pub(crate) fn check_distinct(players: &[Self]) -> Result<(), Error> {
        check_names(players, Name::saved_key)?;
        let mut seats = Seat::all().take(players.len());
        if seats.all(|seat| players.iter().any(|player| player.badge == seat.number())) {
            Ok(())
        } else {
            Err(Error::malformed(format!("the badges must be 1 to {}, once each", players.len())))
        }
    }
}

fn check_names(players: &[Player], key: fn(&Name) -> String) -> Result<(), Error> {
    let keys: Vec<_> = players.iter().map(|player| key(&player.name)).collect();
    let seated = Seat::all().zip(&keys);
    for (seat, key) in seated.clone() {
        if let Some((first, _)) = seated.clone().take(seat.index()).find(|(_, it)| *it == key) {
            return Err(Error::RepeatedName { seat, first });
        }
    }
    Ok(())
}

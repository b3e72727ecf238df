//! The running game, and the tickets that keep late commands from reaching it.

use hotseat_engine::{Error as GameError, Match, Player};
use hotseat_store::{Error as StoreError, Store};

use super::action::{Change, Job, Mover};
use super::context::GameContext;
use super::open_game::OpenGame;
use super::{Action, Snapshot, Ticket};
use crate::database::Generation;
use crate::error::Error;
use crate::host::Host;
use crate::notice::Notice;

pub(crate) struct Table {
    host: Host,
    running: Option<OpenGame>,
    /// The looks and the night of the running game. It is kept so that a move need not read it from
    /// the database, and is `None` after a change that may have outdated it.
    pub context: Option<GameContext>,
    /// Games that were left before they could be saved, oldest first.
    left_unsaved: Vec<OpenGame>,
    /// The ticket that was issued last.
    ticket: Ticket,
    /// The revision at which the position last changed. A hint does not change it, so a move that
    /// was sent before the hint's answer arrived is still accepted.
    position_revision: u32,
}

impl Table {
    pub fn new(host: Host) -> Self {
        let ticket = Ticket { id: String::new(), revision: 0 };
        Self {
            host,
            running: None,
            context: None,
            left_unsaved: Vec::new(),
            ticket,
            position_revision: 0,
        }
    }

    pub fn running(&self) -> Option<&OpenGame> {
        self.running.as_ref()
    }

    pub fn running_mut(&mut self) -> Option<&mut OpenGame> {
        self.running.as_mut()
    }

    pub fn game(&self) -> Option<&Match> {
        self.running().map(OpenGame::game)
    }

    /// The running game, unless its position has changed since `ticket` was given out.
    pub fn at(&self, ticket: &Ticket) -> Result<&OpenGame, Error> {
        // A retried save may have given the game a new id after a conflict with another process.
        // The position is the same, so the id in the last ticket is accepted too.
        let named = |open: &&OpenGame| ticket.id == open.id() || ticket.id == self.ticket.id;
        let current = (self.position_revision..=self.ticket.revision).contains(&ticket.revision);
        self.running().filter(named).filter(|_| current).ok_or(Error::Stale)
    }

    /// Puts a game in place of the running one.
    pub fn seat(&mut self, game: OpenGame, generation: Generation) {
        let left = self.running.replace(game);
        self.left_unsaved.extend(left.filter(|left| left.needs_saving(generation)));
        self.context = None;
        self.next_position();
    }

    pub fn job_for(&self, action: Action) -> Result<Job, Error> {
        let game = self.running().ok_or(Error::Stale)?.shared();
        Ok(match action {
            Action::Play { choice, faces } => {
                let is_a_turn =
                    || game.position().read(&choice).ok().is_none_or(|it| it.is_part_of_a_turn());
                if game.computer_to_move().is_some() && is_a_turn() {
                    return Err(GameError::ComputersTurn.into());
                }
                Job::Ready(Change::Move { choice, faces, by: Mover::Person })
            }
            Action::Computer { faces } => {
                game.computer_to_move().ok_or(Error::Stale)?;
                Job::ComputerMove { game, faces }
            }
            Action::HandOver { seats } => Job::Ready(Change::HandOver(seats)),
            Action::Hint => {
                game.seat_to_hint()?;
                Job::Hint(game)
            }
            Action::Forced => {
                let choice = game.position().forced_move().ok_or(Error::Stale)?;
                Job::Ready(Change::Move { choice, faces: Vec::new(), by: Mover::FrontEnd })
            }
            Action::Undo => Job::Ready(Change::Undo),
            Action::UndoChosen => Job::Ready(Change::UndoChosen),
            Action::Redo => Job::Ready(Change::Redo),
            Action::Rematch => Job::Rematch(self.without_merged(&game)),
            Action::ReturnMatch => Job::ReturnMatch(self.without_merged(&game)),
        })
    }

    /// Someone who has been merged with another at the table cannot sit down again.
    fn without_merged(&self, game: &Match) -> Box<Match> {
        let mut game = game.clone();
        self.context.iter().flat_map(|it| &it.merged).for_each(|&seat| game.vacate(seat));
        game.into()
    }

    /// Makes a change. Returns how many moves from before it the front end can keep in its log.
    pub fn apply(&mut self, change: Change, generation: Generation) -> Result<usize, Error> {
        let running = self.running.as_mut().ok_or(Error::Stale)?;
        let (known, now) = (running.game().record().cursor, self.host.now());
        let keeps_position = matches!(change, Change::Hint(_));
        match change {
            Change::Move { choice, faces, by } => {
                running.play(&choice, &faces, now)?;
                // A computer's move does not make us save a new game, unless every seat is a computer.
                let all_computers = Player::are_all_computers(&running.game().record().players);
                if matches!(by, Mover::Person) || all_computers {
                    running.mark_worth_saving();
                }
            }
            Change::HandOver(seats) => {
                self.context.iter().try_for_each(|it| it.check_newcomers(&seats))?;
                running.change(now, |game| game.hand_over(&seats))?;
                self.context = None;
            }
            Change::Hint(_) => {
                running.change(now, Match::mark_hinted)?;
                // Otherwise one could leave the daily game, and begin a first try with the answer.
                if running.game().record().dice.daily.is_some() {
                    running.mark_worth_saving();
                }
            }
            Change::Undo => running.change(now, Match::undo)?,
            Change::UndoChosen => running.change(now, Match::undo_chosen)?,
            Change::Redo => running.change(now, Match::redo)?,
            Change::NewGame(game) => {
                let rematch = OpenGame::rematch(*game, running);
                self.seat(rematch, generation);
                return Ok(0);
            }
        }
        if keeps_position {
            self.ticket.revision += 1;
        } else {
            self.next_position();
        }
        Ok(known)
    }

    fn next_position(&mut self) {
        self.ticket.revision += 1;
        self.position_revision = self.ticket.revision;
    }

    /// The running game, with the log after its first `known` moves.
    pub fn snapshot(&self, known: usize) -> Option<Snapshot> {
        let running = self.running()?;
        let snapshot = Snapshot::of(running.game(), self.ticket.revision, known);
        let unsaved = (!running.is_worth_saving()).then(|| running.game().record().clone());
        Some(Snapshot { unsaved, ..snapshot }.among(self.context.clone().unwrap_or_default()))
    }

    /// Like `snapshot`, but also records the snapshot's ticket as the last one issued.
    pub fn publish(&mut self, known: usize) -> Result<Snapshot, Error> {
        let snapshot = self.snapshot(known).ok_or(Error::Stale)?;
        self.ticket.clone_from(&snapshot.ticket);
        Ok(snapshot)
    }

    pub fn save(
        &mut self,
        to: (&Store, Generation),
        notices: &mut Vec<Notice>,
    ) -> Result<(), StoreError> {
        for game in self.left_unsaved.iter_mut().chain(&mut self.running) {
            game.save(to, &self.host, notices)?;
        }
        self.left_unsaved.clear();
        Ok(())
    }

    /// The games with changes that the database lacks, last played first.
    pub fn unsaved(&self, generation: Generation) -> impl DoubleEndedIterator<Item = &OpenGame> {
        let games = self.left_unsaved.iter().chain(&self.running).rev();
        games.filter(move |game| game.needs_saving(generation))
    }

    /// Clears the table if it has this game, and no person has moved in it.
    pub fn forget_unplayed(&mut self, id: &str) {
        self.running.take_if(|running| !running.is_worth_saving() && running.id() == id);
    }

    /// Removes a game from memory. A running game that is not worth saving yet stays.
    pub fn take(&mut self, id: &str) -> Option<OpenGame> {
        self.running.take_if(|running| running.is_worth_saving() && running.id() == id).or_else(
            || {
                let index = self.left_unsaved.iter().rposition(|left| left.id() == id)?;
                Some(self.left_unsaved.remove(index))
            },
        )
    }
}

//! A match: one game being played, with its dice and its history.

use std::sync::Arc;

use serde_json::Value;

use super::record::Start;
use super::{Daily, Dice, Note, Record, Rules, Step};
use crate::game::{Concession, Error, Face, Level, RecordVersion, Seat, Seed, StepKind, Variant};
use crate::people::Player;
use crate::position::Position;
use crate::solving::Computer;

/// What players choose before a game.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    /// The game's options. Any that are left out take their defaults.
    pub options: Value,
    pub names: Vec<String>,
    /// The computer's level for each seat. A seat with `None`, or beyond the list, is a person's.
    pub levels: Vec<Option<Level>>,
    pub dice: Dice,
}

/// A record together with every position that its moves lead to. Undo and redo move a cursor.
///
/// A method that returns an error has changed nothing. See the `hotseat_games` crate's
/// documentation for an example.
#[derive(Clone)]
pub struct Match {
    pub(crate) rules: &'static Rules,
    pub(crate) record: Record,
    /// `stages[n]` is the game after `n` moves, so there is one more stage than there are moves.
    pub(crate) stages: Vec<Stage>,
    /// What each of the record's moves is.
    kinds: Vec<StepKind>,
}

/// The game between two moves.
#[derive(Clone)]
pub(crate) struct Stage {
    pub position: Arc<dyn Position>,
    /// How many faces each seat has rolled so far.
    pub faces_had: Vec<usize>,
}

impl Match {
    pub fn new(rules: &'static Rules, id: String, setup: Setup) -> Result<Self, Error> {
        Self::dealt_by(Rules::deal, rules, id, setup)
    }

    /// Like [`Match::new`], for a caller that has [`Rules::deal`] run elsewhere.
    pub fn dealt_by<E: From<Error>>(
        deal: impl FnOnce(&Rules, &Value, Seed) -> Result<Value, E>,
        rules: &'static Rules,
        id: String,
        setup: Setup,
    ) -> Result<Self, E> {
        rules.check_seats(setup.names.len())?;
        let options = (rules.complete)(&setup.options)?;
        let players = Player::seat_all(&setup.names, &setup.levels)?;
        let deal = deal(rules, &options, setup.dice.seed)?;
        Ok(Self::begin(rules, id, options, deal, players, setup.dice)?)
    }

    /// The same game from its start, with a handicap for each seat. Seats beyond the list get none.
    pub fn with_handicaps(self, handicaps: &[i64]) -> Result<Self, Error> {
        let Record { id, options, deal, mut players, dice, .. } = self.record;
        let handicaps = self.rules.check_handicaps(&options, handicaps, players.len())?;
        players.iter_mut().zip(handicaps).for_each(|(player, points)| player.handicap = points);
        Self::begin(self.rules, id, options, deal, players, dice)
    }

    pub(crate) fn begin(
        rules: &'static Rules,
        id: String,
        options: Value,
        deal: Value,
        players: Vec<Player>,
        dice: Dice,
    ) -> Result<Self, Error> {
        let (game, moves, note, played_at) = (rules.id.to_owned(), Vec::new(), None, None);
        let record =
            Record { id, game, note, options, deal, players, dice, moves, cursor: 0, played_at };
        let game = Self::replay(rules, record)?;
        game.check_ends(&game.record.players)?;
        Ok(game)
    }

    /// Refuses to leave a game that need never end to the computer alone.
    pub(crate) fn check_ends(&self, players: &[Player]) -> Result<(), Error> {
        let never_ends = Player::are_all_computers(players) && self.position().is_unlimited();
        if never_ends { Err(Error::NeedsAPerson) } else { Ok(()) }
    }

    /// Rebuilds a game by playing its record through the rules. The record may come from anywhere,
    /// so its set-up, moves and dice are all checked.
    pub fn replay(rules: &'static Rules, mut record: Record) -> Result<Self, Error> {
        let seats = record.players.len();
        rules.check_seats(seats)?;
        Player::check_distinct(&record.players)?;
        if record.cursor > record.moves.len() {
            return Err(Error::malformed("the cursor is past the last move"));
        }
        let owners = &record.dice.listed_seats;
        if owners.len() > record.dice.listed.len() || owners.iter().any(|s| s.index() >= seats) {
            return Err(Error::malformed(
                "listed_seats does not fit the listed dice and the seats",
            ));
        }
        record.options = (rules.complete)(&record.options)?;
        let handicaps: Vec<_> = record.players.iter().map(|it| it.handicap.into()).collect();
        let handicaps = rules.check_handicaps(&record.options, &handicaps, seats)?;
        let position = rules.opening(&record.options, Start::of(&record), &handicaps)?;
        check_daily(rules, &record)?;

        let moves = std::mem::take(&mut record.moves);
        let cursor = std::mem::take(&mut record.cursor);
        let stages = vec![Stage { position, faces_had: vec![0; seats] }];
        let mut game = Self { rules, record, stages, kinds: Vec::new() };
        for (number, step) in (1..).zip(&moves) {
            game.repeat(step).map_err(|cause| Error::BadMove { number, cause: cause.into() })?;
        }
        game.record.cursor = cursor;
        // Earlier versions let computers alone play on from any set position, and those games open.
        if !game.is_from_a_set_position() {
            game.check_ends(&game.record.players)?;
        }
        Ok(game)
    }

    fn repeat(&mut self, step: &str) -> Result<(), Error> {
        let Step { choice, faces } = step.parse()?;
        let kind = self.position().read(&choice)?;
        let (due, _) = self.dice_for(&choice, &kind)?;
        if faces.iter().zip(&due).any(|(written, due)| written != due) {
            return Err(Error::WrongDice);
        }
        self.append(&choice, kind, faces)
    }

    /// Makes a move, and drops any undone ones. `typed` holds the faces of real dice.
    pub fn play(&mut self, choice: &str, typed: &[Face]) -> Result<(), Error> {
        let kind = self.position().read(choice)?;
        let (mut faces, needed) = self.dice_for(choice, &kind)?;
        if typed.len() != needed {
            return Err(Error::FaceCount { needed, given: typed.len() });
        }
        if matches!(&kind, StepKind::Concession { seats } if !self.are_people(seats)) {
            return Err(Error::ComputerPlaysOn);
        }
        faces.extend(typed);
        self.append(choice, kind, faces)?;
        let kept = self.record.cursor - 1;
        self.record.players.iter_mut().for_each(|player| player.forget_holders_after(kept));
        Ok(())
    }

    pub fn drop_undone(&mut self) {
        self.cut_at_cursor();
        let kept = self.record.cursor;
        self.record.players.iter_mut().for_each(|player| player.forget_holders_after(kept));
    }

    fn cut_at_cursor(&mut self) {
        let kept = self.record.cursor;
        self.record.moves.truncate(kept);
        self.kinds.truncate(kept);
        self.stages.truncate(kept + 1);
    }

    /// Whether scores can be written without their dice.
    pub fn has_pad(&self) -> bool {
        self.record.dice.real && self.position().has_pad()
    }

    /// What each of the record's moves is, undone ones included.
    pub fn kinds(&self) -> &[StepKind] {
        &self.kinds
    }

    /// Whether any step of the record, undone ones included, was made on the score pad.
    pub fn uses_pad(&self) -> bool {
        self.kinds.iter().any(StepKind::is_on_pad)
    }

    /// The ways in which the people at the table can give the game up now.
    pub fn concessions(&self) -> Vec<Concession<String>> {
        let mut concessions = self.position().concessions();
        concessions.retain(|it| {
            it.gives_up && self.computer_to_move().is_none() && self.are_people(&it.seats)
        });
        concessions
    }

    fn are_people(&self, seats: &[Seat]) -> bool {
        seats.iter().all(|seat| self.record.players[seat.index()].level.is_none())
    }

    /// How many faces the players must type in for a move, if it is legal.
    pub fn faces_to_type(&self, choice: &str) -> Result<usize, Error> {
        self.dice_for(choice, &self.position().read(choice)?).map(|(_, missing)| missing)
    }

    /// Returns the faces that a move gets from the listed dice and the seed, and how many more the
    /// players must type in.
    fn dice_for(&self, choice: &str, kind: &StepKind) -> Result<(Vec<Face>, usize), Error> {
        let count = match *kind {
            StepKind::Move { dice } => dice,
            StepKind::Pad(_) if !self.record.dice.real => return Err(Error::NeedsRealDice),
            StepKind::Pad(_) | StepKind::Concession { .. } => return Ok((Vec::new(), 0)),
        };
        let now = &self.stages[self.record.cursor];
        if let Some(daily) = self.record.dice.daily {
            let places = now.position.places(choice)?;
            return Ok((places.into_iter().map(|place| daily.face(place)).collect(), 0));
        }
        let seat = now.position.turn().seat().ok_or(Error::GameOver)?;
        let faces = self.record.dice.peek(seat, now.faces_had[seat.index()], count);
        let missing = count - faces.len();
        Ok((faces, missing))
    }

    fn append(&mut self, choice: &str, kind: StepKind, faces: Vec<Face>) -> Result<(), Error> {
        let cursor = self.record.cursor;
        let now = &self.stages[cursor];
        let (choice, position) = now.position.after(choice, &faces)?;
        let mut faces_had = now.faces_had.clone();
        if let Some(seat) = now.position.turn().seat() {
            faces_had[seat.index()] += faces.len();
            self.record.dice.claim(seat, faces_had[seat.index()]);
        }
        self.cut_at_cursor();
        self.record.moves.push(Step { choice, faces }.to_string());
        self.kinds.push(kind);
        self.stages.push(Stage { position, faces_had });
        self.record.cursor += 1;
        Ok(())
    }

    pub(crate) fn level_in(&self, position: &dyn Position) -> Option<Level> {
        self.record.players[position.turn().seat()?.index()].level
    }

    /// The level of the computer player whose turn it is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.level_in(self.position())
    }

    /// Returns the computer's move, if it is its turn. Its random mistakes come from the seed and
    /// the move number, so it repeats the same move after an undo.
    pub fn computer_move(&self, computer: &Computer) -> Option<String> {
        let mut rng = self.record.dice.seed.computer_rng(self.record.cursor);
        Some(self.position().pick(computer, self.computer_to_move()?, &mut rng))
    }

    /// Whether a person is to move, and has a choice.
    pub fn can_hint(&self) -> bool {
        self.computer_to_move().is_none() && self.position().has_choice()
    }

    /// The seat that a hint would be for, or why there can be none now.
    pub fn seat_to_hint(&self) -> Result<Seat, Error> {
        let seat = self.position().turn().seat().ok_or(Error::GameOver)?;
        match self.computer_to_move() {
            Some(_) => Err(Error::ComputersTurn),
            None if !self.can_hint() => Err(Error::NoChoice),
            None => Ok(seat),
        }
    }

    /// Marks the player to move as assisted, because they are being given a hint.
    pub fn mark_hinted(&mut self) -> Result<(), Error> {
        let seat = self.seat_to_hint()?;
        self.record.players[seat.index()].mark_hinted(self.record.cursor + 1);
        Ok(())
    }

    /// Whether the player to move would have to type in their next face from a real die.
    pub fn rolls_real_dice(&self) -> bool {
        let now = &self.stages[self.record.cursor];
        let listed = |seat: Seat| self.record.dice.peek(seat, now.faces_had[seat.index()], 1);
        self.record.dice.real && now.position.turn().seat().is_some_and(|s| listed(s).is_empty())
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the game began at a [`Diagram`](crate::Diagram), and not at its opening.
    pub fn is_from_a_set_position(&self) -> bool {
        matches!(Start::of(&self.record), Start::SetPosition(_))
    }

    /// The lowest version of the record format that holds this game, undone moves included.
    pub fn record_version(&self) -> u32 {
        let has_handicaps = self.record.players.iter().any(|player| player.handicap > 0);
        let positions = self.stages.iter().map(|stage| stage.position.record_version());
        let least = match (self.uses_pad(), has_handicaps) {
            _ if self.record.dice.daily.is_some() => RecordVersion::Daily,
            _ if self.is_from_a_set_position() => RecordVersion::SetPosition,
            (true, _) => RecordVersion::Pad,
            (false, true) => RecordVersion::Family,
            (false, false) => RecordVersion::First,
        };
        positions.fold(least, Ord::max) as u32
    }

    /// Gives the game a new id, so that it is saved as another game with the same moves so far.
    pub fn set_id(&mut self, id: String) {
        self.record.id = id;
    }

    pub fn set_date(&mut self, played_at: i64) {
        self.record.played_at = Some(played_at);
    }

    pub fn set_note(&mut self, note: Option<Note>) {
        self.record.note = note;
    }

    /// Takes each seat's name and person from the same game's saved players.
    pub fn identify(&mut self, saved: &[Player]) {
        for (player, saved) in self.record.players.iter_mut().zip(saved) {
            player.name.clone_from(&saved.name);
            player.person.clone_from(&saved.person);
        }
    }

    /// See [`Player::vacate`].
    pub fn vacate(&mut self, seat: Seat) {
        Player::vacate(&mut self.record.players, seat);
    }

    /// See [`GameOptions::variant`](crate::GameOptions::variant).
    pub fn variant(&self) -> Option<Variant> {
        (self.rules.variant)(&self.record.options)
    }

    /// How many faces the record's moves, undone ones included, drew from the seed for `seat`.
    pub fn seeded_faces(&self, seat: Seat) -> usize {
        let dice = &self.record.dice;
        let had = self.stages[self.record.moves.len()].faces_had[seat.index()];
        let listed = dice.listed_seats.iter().filter(|&&owner| owner == seat).count();
        if dice.real { 0 } else { had.saturating_sub(listed) }
    }

    /// The position at the cursor.
    pub fn position(&self) -> &dyn Position {
        &*self.stages[self.record.cursor].position
    }

    /// The position after that many moves of the record, undone ones included.
    pub fn position_after(&self, moves: usize) -> Option<&dyn Position> {
        self.stages.get(moves).map(|stage| &*stage.position)
    }

    /// Like [`Match::position_after`], but the position can be kept or sent to another thread.
    /// Panics if the record has fewer moves.
    pub fn shared_position(&self, moves: usize) -> Arc<dyn Position> {
        Arc::clone(&self.stages[moves].position)
    }

    /// Each seat's wins across rematches, with this game once it is over.
    pub fn wins(&self) -> Vec<u16> {
        self.wins_at(self.position())
    }

    /// Like [`Match::wins`], but as of `position`, which is one of this game's.
    pub fn wins_at(&self, position: &dyn Position) -> Vec<u16> {
        let turn = position.turn();
        let won = |seat| turn.winners().is_some_and(|winners| winners.contains(&seat));
        (Seat::all().zip(&self.record.players))
            .map(|(seat, player)| player.earlier_wins.saturating_add(won(seat).into()))
            .collect()
    }

    /// The draws across rematches as of `position`, which is one of this game's.
    pub fn draws_at(&self, position: &dyn Position) -> u16 {
        let earlier = self.record.players.iter().map(|player| player.earlier_draws).max();
        let drawn = position.turn().winners().is_some_and(<[Seat]>::is_empty);
        earlier.unwrap_or(0).saturating_add(drawn.into())
    }
}

/// Everyone's tries at a day's game must be the same game.
fn check_daily(rules: &Rules, record: &Record) -> Result<(), Error> {
    let Some(daily) = record.dice.daily else { return Ok(()) };
    if daily.day.unsigned_abs() > Daily::FURTHEST_DAY {
        return Err(Error::malformed("the daily game's day is on no calendar"));
    }
    let is_plain = rules.has_a_daily
        && record.dice == Dice::daily(daily)
        && record.deal.is_null()
        && record.options == (rules.complete)(&Value::Null)?
        && record.players.iter().all(|player| player.handicap == 0);
    let rule = "a daily game has the usual rules, the day's dice and no handicaps";
    if is_plain { Ok(()) } else { Err(Error::malformed(rule)) }
}

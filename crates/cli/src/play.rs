//! The console's game loop, shared by all games: ask a question, read the answer, make the move or
//! refuse it, and ask again.

use std::io::{self, IsTerminal};
use std::time::Duration;

use hotseat_engine::{Error as GameError, Face, HandOver, Level, Match};
use hotseat_session::{Action, Error, NewBest, Session, record_file};

use crate::dialogue::{self, Dialogue, Question};
use crate::failure::Failure;
use crate::hint::{Hints, assisted_names, tell_new_marks};
use crate::input::{Input, Line};
use crate::output::{self, Output};
use crate::saving::SavingReport;
use crate::{daily, games, pad, summary, unsaved};

/// The pause before each of the computer's moves on a terminal, so that a person can follow them.
const COMPUTER_PACE: Duration = Duration::from_millis(600);

pub fn play(session: &mut Session, json: bool) -> Result<(), Failure> {
    let dialogue = games::dialogue(&running(session).record().game);
    let (out, input, saving) = (Output::new(json), Input::open(!json), SavingReport::default());
    let paced = !json && input.is_terminal() && io::stdout().is_terminal();
    let mut talk = Conversation {
        session,
        dialogue,
        out,
        input,
        saving,
        hints: Hints::default(),
        paced,
        awaited: None,
        refused: 0,
    };
    let outcome = talk.run();
    // However the game ended, this is the last chance for moves that could not be saved.
    talk.session.retry_saving();
    outcome?;
    talk.say_goodbye()?;
    if json {
        let Conversation { session, refused, .. } = talk;
        let mut object = summary::summary(running(session), session.saved_id(), refused);
        if let Some(unsaved) = session.unsaved_games().first() {
            object["unsaved_moves"] = unsaved.moves.into();
            object["record"] = record_file::write(running(session)).into();
        }
        summary::print(&object)?;
    }
    Ok(())
}

fn running(session: &Session) -> &Match {
    session.game().expect("a conversation begins with a running game")
}

fn is_over(game: &Match) -> bool {
    game.position().turn().seat().is_none()
}

struct Conversation<'a> {
    session: &'a mut Session,
    dialogue: Box<dyn Dialogue>,
    out: Output,
    input: Input,
    saving: SavingReport,
    hints: Hints,
    paced: bool,
    /// A move that waits for the faces of real dice.
    awaited: Option<Awaited>,
    refused: usize,
}

struct Awaited {
    choice: String,
    faces: usize,
}

/// What to do after a line of input.
enum Next {
    /// Something changed, so there is a new question.
    Onward,
    Again,
    Quit,
}

/// The cause of a refusal.
struct Cause(String);

impl<E: ToString> From<E> for Cause {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Conversation<'_> {
    fn run(&mut self) -> Result<(), Failure> {
        self.dialogue.greet(running(self.session), &mut self.out);
        dialogue::say_handicaps(running(self.session), &mut self.out);
        let was_over = is_over(running(self.session));
        if running(self.session).has_pad() && self.out.is_watched() && !was_over {
            self.dialogue.pad_steps().iter().take(1).for_each(|line| self.out.say(line));
        }
        loop {
            self.report_saving()?;
            let game = running(self.session);
            if is_over(game) {
                self.dialogue.conclude(game, &mut self.out);
                if !pad::reads_after_the_end(game, &self.input, was_over) {
                    return Ok(());
                }
            } else if self.awaited.is_none() {
                self.dialogue.set_scene(game, &mut self.out);
                let position = game.position();
                let unasked =
                    position.forced_move().or_else(|| self.dialogue.implied_move(position));
                if let Some(choice) = self.session.computer_move() {
                    self.let_the_computer_play(choice)?;
                    continue;
                } else if let Some(choice) = unasked {
                    self.attempt(choice)?;
                    continue;
                }
            }
            if let Next::Quit = self.ask()? {
                return Ok(());
            }
        }
    }

    fn let_the_computer_play(&mut self, choice: String) -> Result<(), Failure> {
        self.out.flush()?;
        if self.paced {
            std::thread::sleep(COMPUTER_PACE);
        }
        self.dialogue.report_choice(&choice, running(self.session), &mut self.out);
        match running(self.session).faces_to_type(&choice).map_err(Error::from)? {
            0 => self.act(Action::Computer { faces: Vec::new() })?,
            faces => self.awaited = Some(Awaited { choice, faces }),
        }
        Ok(())
    }

    fn report_saving(&mut self) -> io::Result<()> {
        for line in self.saving.take(self.session) {
            self.out.flush()?;
            output::complain(&line);
        }
        Ok(())
    }

    fn say_goodbye(&mut self) -> Result<(), Failure> {
        self.report_saving()?;
        if let Some(lost) = self.session.unsaved_games().first() {
            unsaved::offer_record(running(self.session), lost, &mut self.input, &mut self.out)?;
        }
        let game = running(self.session).clone();
        let unfinished = !is_over(&game);
        if !unfinished {
            daily::conclude(self.session, &game, &mut self.out)?;
        }
        if let (Some(id), None) = (self.session.saved_id(), self.session.unsaved())
            && self.input.is_terminal()
        {
            let id = id.to_owned();
            // A failure to read the earlier scores is no reason to spoil the end of a game.
            for best in self.session.library().new_bests(&id).unwrap_or_default() {
                self.out.say(in_words(running(self.session), best));
            }
            self.out.say(match unfinished {
                true => format!("Saved. To play on: hotseat-cli resume {id}"),
                false => format!("Luck or skill? See: hotseat-cli review {id}"),
            });
        }
        Ok(self.out.flush()?)
    }

    /// Repeats the question until an answer changes something or the player quits.
    fn ask(&mut self) -> Result<Next, Failure> {
        loop {
            let prompt = self.put_question();
            let next = match self.input.ask(&prompt, &mut self.out)? {
                Line::Text(text) => self.handle_line(text.trim()),
                Line::Unreadable(cause) => Err(cause.into()),
                Line::End => Ok(Next::Quit),
            };
            match next {
                Ok(Next::Again) => {}
                Ok(next) => return Ok(next),
                Err(Cause(cause)) => {
                    self.refused += 1;
                    self.out.flush()?;
                    output::complain(&format!("> Refused: {cause}."));
                }
            }
        }
    }

    /// Says the question, and returns the prompt for its answer.
    fn put_question(&mut self) -> String {
        let game = running(self.session);
        let question = match &self.awaited {
            Some(Awaited { faces: 1, .. }) => Question::Below("Face of your die:".into()),
            Some(Awaited { faces, .. }) => Question::Below(format!("Faces of your {faces} dice:")),
            None if !is_over(game) => self.dialogue.question(game),
            None if self.input.is_terminal() => {
                Question::Below("Correct a score, or press Enter to finish:".into())
            }
            None => return String::new(),
        };
        let tag = dialogue::mover_tag(game);
        match question {
            Question::Beside(text) => format!("> {tag}{text} "),
            Question::Below(text) => {
                self.out.say(format!("{tag}{text}"));
                "$ ".into()
            }
        }
    }

    fn handle_line(&mut self, line: &str) -> Result<Next, Cause> {
        match line.to_lowercase().as_str() {
            "" if is_over(running(self.session)) => return Ok(Next::Quit),
            "quit" | "exit" | "q" => return Ok(Next::Quit),
            "help" | "?" => {
                self.dialogue.moves().iter().for_each(|line| self.out.say(line));
                if self.out.is_watched() {
                    let steps = self.dialogue.pad_steps().iter();
                    let has_pad = running(self.session).has_pad();
                    steps.filter(|_| has_pad).for_each(|line| self.out.say(line));
                    dialogue::MORE_COMMANDS.iter().for_each(|line| self.out.say(line));
                }
                self.out.say(dialogue::COMMANDS);
                return Ok(Next::Again);
            }
            "rules" => {
                self.dialogue.rules(running(self.session)).iter().for_each(|it| self.out.say(it));
                return Ok(Next::Again);
            }
            "show" => {
                self.dialogue.show(running(self.session), &mut self.out);
                return Ok(Next::Again);
            }
            "hint" => {
                self.hints.give(self.session, &*self.dialogue, &mut self.out)?;
                return Ok(Next::Again);
            }
            "why" | "why?" => {
                self.hints.explain(self.session, &mut self.out);
                return Ok(Next::Again);
            }
            "undo" => self.undo()?,
            "redo" => self.redo()?,
            words if words.split(' ').next() == Some("computer") => {
                let level = Some(words["computer".len()..].trim().parse::<Level>()?);
                let seat =
                    running(self.session).position().turn().seat().ok_or("the game is over")?;
                self.session.act(Action::HandOver { seats: vec![HandOver::new(seat, level)] })?;
                self.awaited = None;
            }
            _ => self.answer(line)?,
        }
        Ok(Next::Onward)
    }

    fn answer(&mut self, line: &str) -> Result<(), Cause> {
        let game = running(self.session);
        if game.position().read(line).is_ok_and(|kind| kind.is_on_pad()) {
            let choice = pad::with_seat_number(line, game);
            self.make_move(Action::Play { choice, faces: Vec::new() })?;
        } else if is_over(game) {
            return Err(GameError::GameOver.into());
        } else if let Some(Awaited { choice, .. }) = &self.awaited {
            let explain = |error: GameError| match self.dialogue.pad_steps().first() {
                Some(step) if line.contains(char::is_alphabetic) => {
                    format!("{error}. Or type {}", step.trim_end_matches('.'))
                }
                _ => error.to_string(),
            };
            let (choice, faces) = (choice.clone(), Face::parse_all(line).map_err(explain)?);
            self.make_move(match game.computer_to_move() {
                Some(_) => Action::Computer { faces },
                None => Action::Play { choice, faces },
            })?;
        } else if let Some(choice) = self.dialogue.read(line, game)? {
            self.attempt(choice)?;
        }
        Ok(())
    }

    /// Makes a move, or sets it aside until its real dice are typed.
    fn attempt(&mut self, choice: String) -> Result<(), Error> {
        let game = running(self.session);
        let forced = game.position().forced_move().is_some();
        match game.faces_to_type(&choice)? {
            // The player may have undone to this point in the window. Redo the forced move, because
            // playing it anew would discard the undone moves after it.
            0 if forced && game.can_redo() => self.act(Action::Redo)?,
            0 if forced => self.act(Action::Forced)?,
            0 => self.make_move(Action::Play { choice, faces: Vec::new() })?,
            faces => self.awaited = Some(Awaited { choice, faces }),
        }
        Ok(())
    }

    /// On a terminal, a move that would drop other people's undone turns is made only if confirmed.
    fn make_move(&mut self, action: Action) -> Result<(), Error> {
        let game = running(self.session);
        let others: Vec<_> =
            game.others_undone().iter().map(|&it| dialogue::name(game, it)).collect();
        if self.input.is_terminal() && !others.is_empty() {
            self.out.say(format!("This erases the undone turns of {}.", others.join(", ")));
            let answer = self.input.ask("> Erase them? Type yes or no: ", &mut self.out);
            if !matches!(answer, Ok(Line::Text(text)) if matches!(&*text.trim().to_lowercase(), "y" | "yes"))
            {
                self.out.say("They are kept, and redo brings them back.");
                self.dialogue.undo_answer();
                self.awaited = None;
                return Ok(());
            }
        }
        self.act(action)
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        self.session.act(action)?;
        self.report();
        Ok(())
    }

    fn report(&mut self) {
        self.awaited = None;
        self.dialogue.report(running(self.session), &mut self.out);
    }

    fn undo(&mut self) -> Result<(), Error> {
        let game = running(self.session);
        let was_asked =
            game.position().forced_move().is_none() && game.computer_to_move().is_none();
        // If the player's last answer has not led to a move yet, undo takes back only that answer.
        let only_words = match self.awaited {
            Some(_) => was_asked,
            None => self.dialogue.undo_answer(),
        };
        if !only_words {
            let assisted = assisted_names(game);
            self.session.act(Action::UndoChosen)?;
            let game = running(self.session);
            self.out.say(format!("Taken back: {}", game.record().moves[game.record().cursor]));
            tell_new_marks(game, &assisted, &mut self.out);
            self.dialogue.return_to(game, &mut self.out);
        }
        self.awaited = None;
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Error> {
        if self.awaited.is_none() && self.dialogue.redo_answer(running(self.session)) {
            return Ok(());
        }
        self.redo_once()?;
        // Redo the forced moves that follow too. Otherwise the game loop would play them anew,
        // which would discard the undone moves after them.
        while running(self.session).redo_is_forced() {
            self.dialogue.set_scene(running(self.session), &mut self.out);
            self.redo_once()?;
        }
        Ok(())
    }

    fn redo_once(&mut self) -> Result<(), Error> {
        let from = running(self.session).record().cursor;
        self.session.act(Action::Redo)?;
        let record = running(self.session).record();
        // A redo also restores the computer's moves that followed. We list all but the last move
        // briefly, and report the last in full.
        for step in &record.moves[from..record.cursor - 1] {
            self.out.say(format!("Brought back: {step}"));
        }
        self.report();
        Ok(())
    }
}

fn in_words(game: &Match, NewBest { seat, of_everyone, score, before }: NewBest) -> String {
    let kind = if of_everyone { "family" } else { "personal" };
    format!("A new {kind} best for {}: {score}, up from {before}.", dialogue::name(game, seat))
}

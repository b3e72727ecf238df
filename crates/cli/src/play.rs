//! The conversation that every game has: ask, read, move or refuse, and ask again.

use hotseat_engine::{Face, Match, Position};
use hotseat_session::{Action, Error, Session};

use crate::dialogue::{self, Dialogue, Question};
use crate::failure::Failure;
use crate::input::{Input, Line};
use crate::output::{self, Output};
use crate::summary;

pub fn play(session: Session, json: bool) -> Result<(), Failure> {
    let dialogue = dialogue::of(&running(&session).record().game);
    let (out, input) = (Output::new(json), Input::open(!json));
    let mut talk = Conversation { session, dialogue, out, input, awaited: None, refused: 0 };
    talk.run()?;
    talk.out.flush()?;
    if json {
        summary::print(&summary::summary(running(&talk.session), talk.refused))?;
    }
    Ok(())
}

fn running(session: &Session) -> &Match {
    session.game().expect("a conversation begins with a running game")
}

struct Conversation {
    session: Session,
    dialogue: Box<dyn Dialogue>,
    out: Output,
    input: Input,
    /// A move that waits for the faces of real dice.
    awaited: Option<Awaited>,
    refused: usize,
}

struct Awaited {
    choice: String,
    faces: usize,
}

/// What comes of one line.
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

impl Conversation {
    fn run(&mut self) -> Result<(), Failure> {
        self.dialogue.greet(running(&self.session), &mut self.out);
        loop {
            let game = running(&self.session);
            if game.position().turn().seat().is_none() {
                self.dialogue.conclude(game, &mut self.out);
                return Ok(());
            }
            if self.awaited.is_none() {
                self.dialogue.set_scene(game, &mut self.out);
                if let Some(choice) = self.dialogue.next_unasked(game.position()) {
                    self.attempt(choice)?;
                    continue;
                }
            }
            if let Next::Quit = self.ask()? {
                return Ok(());
            }
        }
    }

    /// Puts the same question until a line changes something.
    fn ask(&mut self) -> Result<Next, Failure> {
        loop {
            let game = running(&self.session);
            let question = match &self.awaited {
                Some(Awaited { faces: 1, .. }) => Question::Below("Face of your die:".into()),
                Some(Awaited { faces, .. }) => {
                    Question::Below(format!("Faces of your {faces} dice:"))
                }
                None => self.dialogue.question(game),
            };
            let tag = dialogue::mover_tag(game);
            let prompt = match question {
                Question::Beside(text) => format!("> {tag}{text} "),
                Question::Below(text) => {
                    self.out.say(format!("{tag}{text}"));
                    "$ ".into()
                }
            };
            let next = match self.input.ask(&prompt, &mut self.out)? {
                Line::Text(text) => self.obey(text.trim()),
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

    fn obey(&mut self, line: &str) -> Result<Next, Cause> {
        match line.to_lowercase().as_str() {
            "quit" | "exit" | "q" => return Ok(Next::Quit),
            "help" | "?" => {
                self.dialogue.moves().iter().for_each(|line| self.out.say(line));
                self.out.say(dialogue::COMMANDS);
                return Ok(Next::Again);
            }
            "show" => {
                self.dialogue.show(running(&self.session), &mut self.out);
                return Ok(Next::Again);
            }
            "hint" => return Err("this version has no hints".into()),
            "undo" => self.undo()?,
            "redo" => self.redo()?,
            _ => self.answer(line)?,
        }
        Ok(Next::Onward)
    }

    fn answer(&mut self, line: &str) -> Result<(), Cause> {
        if let Some(Awaited { choice, .. }) = &self.awaited {
            self.act(Action::Play { choice: choice.clone(), faces: Face::parse_all(line)? })?;
        } else if let Some(choice) = self.dialogue.read(line, running(&self.session))? {
            self.attempt(choice)?;
        }
        Ok(())
    }

    /// Makes a move, or sets it aside until its real dice are typed.
    fn attempt(&mut self, choice: String) -> Result<(), Error> {
        match running(&self.session).faces_to_type(&choice)? {
            0 => self.act(Action::Play { choice, faces: Vec::new() })?,
            faces => self.awaited = Some(Awaited { choice, faces }),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        self.session.act(action)?;
        self.awaited = None;
        self.dialogue.report(running(&self.session), &mut self.out);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Error> {
        let game = running(&self.session);
        let was_asked = self.dialogue.unasked(game.position()).is_none();
        let only_words = match self.awaited {
            Some(_) => was_asked,
            None => self.dialogue.unsay(),
        };
        if !only_words {
            let (real, assisted) = (game.record().dice.real, assisted_names(game));
            let dialogue = &self.dialogue;
            // A roll of real dice is asked for even where it has no choice in it.
            self.session.undo_past(|position: &dyn Position| {
                dialogue.unasked(position).is_some_and(|m| !real || position.check(&m) == Ok(0))
            })?;
            let game = running(&self.session);
            self.out.say(format!("Taken back: {}", game.record().moves[game.record().cursor]));
            for name in assisted_names(game).iter().filter(|name| !assisted.contains(name)) {
                self.out.say(format!("{name}'s game is now marked as assisted."));
            }
            self.dialogue.return_to(game, &mut self.out);
        }
        self.awaited = None;
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Error> {
        if self.awaited.is_none() && self.dialogue.resay(running(&self.session)) {
            return Ok(());
        }
        self.act(Action::Redo)?;
        // Making the unasked moves afresh would clear the rest of the redo.
        while running(&self.session).can_redo()
            && self.dialogue.unasked(running(&self.session).position()).is_some()
        {
            self.dialogue.set_scene(running(&self.session), &mut self.out);
            self.act(Action::Redo)?;
        }
        Ok(())
    }
}

fn assisted_names(game: &Match) -> Vec<String> {
    let players = game.record().players.iter();
    players.filter(|player| player.assisted).map(|player| player.name.to_string()).collect()
}

//! The words of the installers and of the desktop entry, from each language's `language.ftl`.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use fluent_syntax::ast::{Entry, PatternElement};
use regex::{Captures, Regex};
use xshell::Shell;

const ENGLISH: &str = "en";

struct Language {
    tag: String,
    texts: HashMap<String, String>,
}

/// English is first.
pub struct Languages(Vec<Language>);

/// How a kind of file holds a text in several languages.
#[derive(Clone, Copy)]
pub enum Format {
    DesktopEntry,
    Xml,
}

impl Languages {
    pub fn read(shell: &Shell) -> Result<Self> {
        let mut all = Vec::new();
        for folder in shell.read_dir("languages")?.into_iter().filter(|path| path.is_dir()) {
            let tag = folder.file_name().context("a folder has a name")?.to_string_lossy();
            let path = folder.join("language.ftl");
            let source = if path.exists() { shell.read_file(&path)? } else { String::new() };
            all.push(Language::parse(&tag, &source).with_context(|| path.display().to_string())?);
        }
        all.sort_by_key(|language| language.tag != ENGLISH);
        Ok(Self(all))
    }

    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|language| language.tag.as_str())
    }

    /// The languages of the installer for Windows, which falls back on the first.
    pub fn for_nsis(&self) -> Vec<&str> {
        self.0.iter().filter_map(|language| language.text("language-nsis")).collect()
    }

    /// Repeats each line that names a message between two `@`, once for each language that has it.
    /// `@LANGUAGE@` in that line says where the language's tag goes.
    pub fn fill(&self, template: &str, format: Format) -> Result<String> {
        let named = Regex::new("@(outside-[a-z-]+)@")?;
        let mut filled = String::new();
        for line in template.lines() {
            let Some(found) = named.captures(line) else {
                filled += &format!("{line}\n");
                continue;
            };
            for language in &self.0 {
                let Some(text) = language.text(&found[1]) else { continue };
                let line = line.replace("@LANGUAGE@", &format.mark(&language.tag));
                filled += &named.replace(&line, |_: &Captures| format.escape(text));
                filled.push('\n');
            }
        }
        Ok(filled)
    }
}

impl Language {
    fn parse(tag: &str, source: &str) -> Result<Self> {
        let Ok(file) = fluent_syntax::parser::parse(source.trim_start_matches('\u{feff}')) else {
            bail!("this is not valid Fluent");
        };
        let mut texts = HashMap::new();
        for entry in file.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            match message.value.as_ref().map(|pattern| &pattern.elements[..]) {
                Some([PatternElement::TextElement { value }]) => {
                    texts.insert(id.to_owned(), (*value).to_owned())
                }
                _ => bail!("{id} must be one line of plain text"),
            };
        }
        Ok(Self { tag: tag.to_owned(), texts })
    }

    fn text(&self, id: &str) -> Option<&str> {
        self.texts.get(id).map(String::as_str)
    }
}

impl Format {
    fn mark(self, tag: &str) -> String {
        let locale = tag.replace('-', "_");
        match self {
            _ if tag == ENGLISH => String::new(),
            Self::DesktopEntry => format!("[{locale}]"),
            Self::Xml => format!(" xml:lang=\"{locale}\""),
        }
    }

    fn escape(self, text: &str) -> String {
        match self {
            Self::DesktopEntry => text.replace('\\', "\\\\"),
            Self::Xml => text.replace('&', "&amp;").replace('<', "&lt;"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_repeated_for_each_language_that_has_its_message() -> Result<()> {
        let languages = Languages(vec![
            Language::parse("en", "outside-kind = Dice & cards")?,
            Language::parse("nl", "")?,
            Language::parse("pt-BR", "\u{feff}outside-kind = Dados\r\n")?,
        ]);
        assert_eq!(
            languages.fill("[A]\nKind@LANGUAGE@=@outside-kind@", Format::DesktopEntry)?,
            "[A]\nKind=Dice & cards\nKind[pt_BR]=Dados\n"
        );
        assert_eq!(
            languages.fill("<p@LANGUAGE@>@outside-kind@</p>", Format::Xml)?,
            "<p>Dice &amp; cards</p>\n<p xml:lang=\"pt_BR\">Dados</p>\n"
        );
        Ok(())
    }
}

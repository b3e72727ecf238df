//! Hundreds of licence files as one text, with every copyright notice kept and no terms repeated.

use std::collections::{BTreeMap, BTreeSet};

use super::bundled::Package;

const WIDTH: usize = 80;
const NO_FILE: &str = "\
These packages come with no licence file. The standard terms of the licence that
each names apply: https://spdx.org/licenses/";
/// Titles of the MIT licence, as [`letters`] writes them. We drop them, because they would make
/// copies of the same terms look different.
const TITLES: [&str; 4] = ["mitlicense", "themitlicense", "themitlicensemit", "mitlicensemit"];

#[derive(Default)]
struct Part<'a> {
    terms: String,
    /// The names of packages, by their copyright notices.
    holders: BTreeMap<BTreeSet<String>, Vec<&'a str>>,
}

pub fn of(packages: &[Package]) -> String {
    let mut parts = BTreeMap::<String, Part>::new();
    for package in packages {
        let mut files: Vec<_> = package.texts.iter().map(|text| split(text)).collect();
        if files.is_empty() {
            let by = if package.authors.is_empty() { "" } else { ", by " };
            let notice = format!("{}{by}{}", package.licence, package.authors.join(", "));
            files.push(([notice].into(), NO_FILE.into()));
        }
        for (notices, terms) in files {
            let part = parts.entry(letters(&terms)).or_insert(Part { terms, ..Part::default() });
            part.holders.entry(notices).or_default().push(&package.name);
        }
    }

    let mut digest = String::new();
    for Part { terms, holders } in parts.into_values() {
        digest += &format!("\n{}\n", "=".repeat(WIDTH));
        for (notices, names) in holders {
            digest += &wrap(&names.join(", "), "");
            digest.extend(notices.iter().map(|notice| wrap(notice, "    ")));
        }
        digest += &format!("\n{terms}\n");
    }
    digest
}

/// Splits a licence file into its copyright notices and the rest of its text.
fn split(text: &str) -> (BTreeSet<String>, String) {
    let (notices, terms): (Vec<_>, Vec<_>) = text
        .lines()
        .map(str::trim)
        .filter(|line| !TITLES.contains(&letters(line).as_str()))
        .partition(|line| is_notice(line));
    let paragraphs: Vec<_> = terms
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n"))
        .collect();
    (notices.into_iter().map(String::from).collect(), paragraphs.join("\n\n"))
}

fn is_notice(line: &str) -> bool {
    let within_terms = ["[yyyy]", "{yyyy}", "Holder", "notice", "License", "and "];
    line.strip_prefix("Copyright ")
        .is_some_and(|rest| !within_terms.iter().any(|word| rest.starts_with(word)))
}

/// Reduces a text to lower-case letters and digits, so that copies of a licence compare equal
/// despite their line breaks and quotation marks.
fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn wrap(text: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn package(name: &str, texts: &[&str]) -> Package {
        let texts = texts.iter().map(|&text| text.into()).collect();
        Package { name: name.into(), licence: "Zlib".into(), authors: vec!["Cy".into()], texts }
    }

    #[test]
    fn shared_terms_come_once_and_every_notice_stays() {
        let digest = of(&[
            package("a 1", &["MIT License\r\n\r\nCopyright (c) Ann\r\n\r\nUse it\r\nfreely."]),
            package("b 2", &["Copyright 2020 Bob\nUse it freely."]),
            package("c 3", &["Copyright 2020 Bob\nUse it with care."]),
        ]);
        let shared = "a 1\n    Copyright (c) Ann\nb 2\n    Copyright 2020 Bob\n\nUse it\nfreely.\n";
        assert!(digest.contains(shared), "{digest}");
        assert_eq!(digest.matches("freely").count(), 1);
        assert!(digest.contains("c 3\n    Copyright 2020 Bob\n\nUse it with care.\n"), "{digest}");
    }

    #[test]
    fn a_package_without_a_file_is_listed_with_its_licence_and_authors() {
        assert!(of(&[package("a 1", &[])]).contains("a 1\n    Zlib, by Cy\n"));
    }
}

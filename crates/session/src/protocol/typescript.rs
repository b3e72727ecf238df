//! Rust's types and signatures as TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

pub(super) struct Signature {
    pub docs: &'static [&'static str],
    /// Each one's name and type.
    pub arguments: Vec<(&'static str, String)>,
    pub answer: String,
}

/// Collects the declaration of every type that is named, and of all that those depend on.
pub(super) struct Declarations {
    config: Config,
    pub by_name: BTreeMap<String, String>,
}

impl Declarations {
    pub fn new() -> Self {
        Self { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() }
    }

    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), text.clone()) {
            Some(earlier) => assert_eq!(earlier, text, "two Rust types share a TypeScript name"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Signature {
    /// A property of the client, which is a function that sends the command.
    pub fn client_method(&self, command: &str) -> String {
        let docs = self.docs.concat();
        let comment = if docs.is_empty() { docs } else { format!("    /**{docs} */\n") };
        let parameter = |(name, kind): &(&str, String)| match kind.strip_suffix(" | null") {
            Some(kind) => format!("{name}?: {kind}"),
            None => format!("{name}: {kind}"),
        };
        let parameters = self.arguments.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let names = self.arguments.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        let (method, answer) =
            (camel_case(command), if self.answer == "null" { "void" } else { &self.answer });
        format!(
            "{comment}    {method}: ({parameters}) => send(\"{command}\", {{{names}}}) as Promise<{answer}>,\n"
        )
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

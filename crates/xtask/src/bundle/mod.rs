//! Joins plain ES modules into one short file, so that building the site needs no Node.
//!
//! Each module becomes `const $3 = (() => { const { a } = $1; …; return { b }; })();`. Imports are
//! copied once, so there can be no cycle and no `export let`; both are refused.
//!
//! A library would cost a cold `trunk serve` over a minute on two cores. Even unoptimised,
//! `swc_bundler` 58 had taken 150 s of CPU time when it was stopped, with its transforms still to
//! compile. Two of the oxc crates that Rolldown builds on take 82 s alone.

mod module;
mod statements;

use crate::Result;
use module::{Binding, Module};

/// Gives the source of the module with this name.
type Reader<'a> = &'a dyn Fn(&str) -> Result<String>;

/// Modules in the order in which they run. The last one's exports are the bundle's.
pub struct Bundle(Vec<Module>);

impl Bundle {
    pub fn of(entries: &[&str], read: Reader<'_>) -> Result<Self> {
        let mut bundle = Self(Vec::new());
        for entry in entries {
            bundle.include(entry, &[], read)?;
        }
        bundle.drop_unused();
        Ok(bundle)
    }

    /// An ES module.
    pub fn module(&self) -> String {
        let names: Vec<&str> = self.entry().exports.iter().map(|export| &*export.outer).collect();
        // Prefixed, so that an export cannot hide a global from the modules above it.
        let locals: Vec<String> = names.iter().map(|name| format!("{name}:${name}")).collect();
        let exports: Vec<String> = names.iter().map(|name| format!("${name} as {name}")).collect();
        let (code, entry) = (self.code(), self.0.len() - 1);
        format!("{code}const{{{}}}=${entry};\nexport{{{}}};\n", locals.join(","), exports.join(","))
    }

    /// A classic script that copies the exports onto the object `target`.
    pub fn script(&self, target: &str) -> String {
        let (code, entry) = (self.code(), self.0.len() - 1);
        // A page that declares no encoding would garble anything but ASCII.
        let code: String = code
            .encode_utf16()
            .map(|unit| match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
                _ => format!("\\u{unit:04x}"),
            })
            .collect();
        format!("(()=>{{\"use strict\";\n{code}Object.assign({target},${entry});\n}})();\n")
    }

    fn entry(&self) -> &Module {
        &self.0[self.0.len() - 1]
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|module| module.name == name)
    }

    fn include(&mut self, name: &str, importers: &[&str], read: Reader<'_>) -> Result<usize> {
        let chain = [importers, &[name]].concat();
        if importers.contains(&name) {
            return Err(format!("imports form a cycle: {}", chain.join(" → ")).into());
        }
        if let Some(index) = self.index(name) {
            return Ok(index);
        }
        let module =
            Module::parse(name, &read(name)?).map_err(|error| format!("{name}: {error}"))?;
        for import in &module.imports {
            let index = self.include(&import.from, &chain, read)?;
            for Binding { inner, .. } in &import.bindings {
                if inner != "*"
                    && !self.0[index].exports.iter().any(|export| export.outer == *inner)
                {
                    return Err(format!("{name}: {} does not export {inner}", import.from).into());
                }
            }
        }
        self.0.push(module);
        Ok(self.0.len() - 1)
    }

    /// Drops the exports that nobody imports, and the functions that only they used.
    fn drop_unused(&mut self) {
        for index in 0..self.0.len() - 1 {
            let (earlier, later) = self.0.split_at_mut(index + 1);
            let module = &mut earlier[index];
            let imports = later.iter().flat_map(|importer| &importer.imports);
            let wanted: Vec<&str> = imports
                .filter(|import| import.from == module.name)
                .flat_map(|import| import.bindings.iter().map(|binding| &*binding.inner))
                .collect();
            module
                .exports
                .retain(|export| wanted.contains(&"*") || wanted.contains(&&*export.outer));
            module.drop_unused_functions();
        }
    }

    fn code(&self) -> String {
        let mut code = String::new();
        for (index, module) in self.0.iter().enumerate() {
            code += &format!("const ${index}=(()=>{{");
            for import in &module.imports {
                let source = self.index(&import.from).unwrap_or_default();
                code += &match &import.bindings[..] {
                    [] => continue,
                    [whole] if whole.inner == "*" => format!("const {}=${source};", whole.outer),
                    named => format!(
                        "const{}=${source};",
                        object(named.iter().map(|it| (&*it.inner, &*it.outer)))
                    ),
                };
            }
            let exports = object(module.exports.iter().map(|it| (&*it.outer, &*it.inner)));
            code.extend(module.body.iter().map(|statement| &*statement.code));
            code += &format!("\nreturn{exports}}})();\n");
        }
        code
    }
}

/// `{key:variable,…}`, as a literal or a pattern.
fn object<'a>(fields: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let field = |(key, variable): (&str, &str)| {
        if key == variable { key.to_owned() } else { format!("{key}:{variable}") }
    };
    format!("{{{}}}", fields.map(field).collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(main: &str, other: &str) -> Result<Bundle> {
        let read = |name: &str| match name {
            "main.js" => Ok(main.to_owned()),
            "deep/other.js" => Ok(other.to_owned()),
            _ => Err(format!("no {name}").into()),
        };
        Bundle::of(&["main.js"], &read)
    }

    #[test]
    fn imports_run_first_and_unused_functions_go() -> Result {
        let other = "function f() {} export function a() { f(); } export async function b() {}";
        let code = bundle("export { a as c } from './deep/other.js';", other)?.module();
        let expected = "const $0=(()=>{function f(){}function a(){f();}\nreturn{a}})();\n\
            const $1=(()=>{const{a:c}=$0;\nreturn{c}})();\nconst{c:$c}=$1;\nexport{$c as c};\n";
        assert_eq!(code, expected);
        Ok(())
    }

    #[test]
    fn a_classic_script_is_ascii() -> Result {
        assert!(bundle("export const a = 'ころ';", "")?.script("self").contains(r"'\u3053\u308d'"));
        Ok(())
    }

    #[test]
    fn what_would_change_meaning_is_refused() {
        for (other, message) in [
            ("import '../main.js';", "cycle"),
            ("export let a;", "`export let`"),
            ("export const b = 1;", "does not export a"),
        ] {
            let error = bundle("import { a } from './deep/other.js';", other).err();
            assert!(error.is_some_and(|error| error.to_string().contains(message)), "{other}");
        }
    }
}

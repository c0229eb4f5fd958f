//! What a Fluent pattern refers to. The build script shares this file.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

#[derive(Clone, Copy, Debug)]
pub(super) enum Reference<'a> {
    /// With its form, if it has one: `points-and`.
    Variable(&'a str),
    /// An id, and perhaps an attribute.
    Message(&'a str, #[allow(dead_code, reason = "the build script goes by ids alone")] Option<&'a str>),
}

pub(super) fn references<'a>(pattern: &Pattern<&'a str>) -> Vec<Reference<'a>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect(expression, &mut found);
        }
    }
    found
}

/// A variable's name and its form, which is empty for the plain one.
pub(super) fn split_form(variable: &str) -> (&str, &str) {
    variable.split_once('-').unwrap_or((variable, ""))
}

fn collect<'a>(expression: &Expression<&'a str>, found: &mut Vec<Reference<'a>>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            found.extend(variants.iter().flat_map(|variant| references(&variant.value)));
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => found.push(Reference::Variable(id.name)),
        InlineExpression::MessageReference { id, attribute } => {
            found.push(Reference::Message(id.name, attribute.as_ref().map(|attribute| attribute.name)));
        }
        InlineExpression::Placeable { expression } => collect(expression, found),
        _ => {}
    }
}

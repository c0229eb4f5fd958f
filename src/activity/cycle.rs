//! Going round a list of options.

/// The option after or before `current`. `options` is not empty.
pub(crate) fn cycle<T: Clone + PartialEq>(options: &[T], current: &T, forward: bool) -> T {
    let at = options.iter().position(|option| option == current).unwrap_or(0);
    options[(at + if forward { 1 } else { options.len() - 1 }) % options.len()].clone()
}

//! Numbers that are written in words, from "zero" to "ninety-nine".

const UP_TO_NINETEEN: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const FROM_TWENTY: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// The number that the whole of this text spells, as "Twenty-one" or "twenty one" does.
pub fn spelled_number(text: &str) -> Option<u64> {
    let place = |word: &str, names: &str| {
        let mut numbered = (0..).zip(names.split(' '));
        numbered.find(|(_, name)| name.eq_ignore_ascii_case(word)).map(|(place, _)| place)
    };
    let tens = |word| place(word, FROM_TWENTY).map(|place| 20 + 10 * place);
    match text.split_once([' ', '-']) {
        None => place(text, UP_TO_NINETEEN).or(tens(text)),
        Some((first, second)) => {
            let units = place(second, UP_TO_NINETEEN).filter(|units| (1..=9).contains(units));
            Some(tens(first)? + units?)
        }
    }
}

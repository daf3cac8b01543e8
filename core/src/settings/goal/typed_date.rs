//! The date of a show, as people type it.

use itertools::Itertools;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::base::text::{capitalized, quoted};
use crate::base::time::Day;
use crate::cards::spelled_number;

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// The one date to come that the text can mean. Without a year, the next such date is meant.
/// Where there is any doubt, the error asks about it.
pub fn show_date(text: &str, today: Day) -> Result<Day, String> {
    let words = plain_words(text);
    ask_which_week(&words, today)?;
    let dates = readings(&words).iter().filter_map(|words| next_such(words, today)).collect_vec();
    let to_come = dates.iter().copied().filter(|&date| date >= today).unique().collect_vec();
    if let Some(date) = with_the_year_first(&words, today).filter(|&date| to_come != [date]) {
        return Err(format!(
            "is the year first, so that you mean {}? Type it with the name of the month",
            date.in_full()
        ));
    }
    match (&to_come[..], dates.first()) {
        (&[date], _) => on_the_weekday_named(date, &words),
        ([one, other, ..], _) => Err(format!(
            "do you mean {} or {}? Type it with the name of the month",
            one.in_full(),
            other.in_full()
        )),
        ([], Some(past)) => Err(format!("{} has passed", past.in_full())),
        ([], None) if lacks_only_the_day(&words, today) => Err(format!(
            "which day of the month? Type that too, such as 15 {}",
            capitalized(&words)
        )),
        ([], None) => Err(format!(
            "{} is not a date such as 15 March or {}",
            quoted(text),
            today.plus(21).date()
        )),
    }
}

/// Turns "on the 15th of March '27" into "15 march 2027", and "in three weeks" into "3 weeks",
/// which the parser can read.
fn plain_words(text: &str) -> String {
    fn without_ordinal_ending(word: &str) -> &str {
        let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(word)
    }
    let text = text.to_lowercase().replace(',', " ").replace(['\'', '’', '‘'], " 20");
    let words = text.split_whitespace().filter(|word| !["on", "in", "the", "of"].contains(word));
    let words = words.map(|word| without_ordinal_ending(word.trim_end_matches('.')).to_owned());
    let as_one_number = |tens: String, units: String| {
        let both = format!("{tens} {units}");
        if spelled_number(&both).is_some() { Ok(both) } else { Err((tens, units)) }
    };
    let in_figures = |word: String| match spelled_number(&word) {
        Some(number) => number.to_string(),
        None if word == "a" => "1".into(),
        None => word,
    };
    words.coalesce(as_one_number).map(in_figures).join(" ")
}

/// While this week's Friday is still to come, "next Friday" is that one to some people and the one
/// after it to others. Said on a Sunday, the week is the one that is about to start.
fn ask_which_week(words: &str, today: Day) -> Result<(), String> {
    let is_a_weekday = |name: &&str| WEEKDAYS.iter().any(|day| name.get(..3) == day.get(..3));
    let name = words.strip_prefix("next ").filter(|name| !name.starts_with("month"));
    let coming = name.filter(is_a_weekday).and_then(|name| day_named(name, today));
    match coming.filter(|&day| day > today && day.monday() == today.plus(1).monday()) {
        Some(day) => Err(format!(
            "do you mean {} or {}? Type the date",
            day.in_full(),
            day.plus(7).in_full()
        )),
        None => Ok(()),
    }
}

/// Some countries write "27-03-15" for 15 March 2027. Only this year or the next is likely meant.
fn with_the_year_first(words: &str, today: Day) -> Option<Day> {
    let (year, month, day) = words.split(['/', '.', '-', ' ']).collect_tuple()?;
    let date = Date::strptime("%Y %m %d", format!("20{year} {month} {day}")).ok()?;
    Some(Day::of(date)).filter(|&day| day >= today && date.year() <= today.date().year() + 1)
}

/// In "3/4", either number may be the month, depending on the country. Anything else has one reading.
fn readings(words: &str) -> Vec<String> {
    let numbers = words.split(['/', '.', '-', ' ']).filter(|part| !part.is_empty()).collect_vec();
    let is_in_figures = numbers.iter().all(|number| number.parse::<u16>().is_ok());
    match numbers[..] {
        [first, ..] if !is_in_figures || first.len() > 2 => vec![words.into()],
        [first, second] => vec![format!("{second}/{first}"), format!("{first}/{second}")],
        [first, second, year] => {
            vec![format!("{second}/{first}/{year}"), format!("{first}/{second}/{year}")]
        }
        _ => Vec::new(),
    }
}

/// The date that the words name. If they give no year and this year's has gone by, it is next year's.
fn next_such(words: &str, today: Day) -> Option<Day> {
    let as_typed = day_named(words, today);
    let next_year = day_named(&format!("{words} {}", today.date().year() + 1), today);
    [as_typed, next_year].into_iter().flatten().find(|&date| date >= today).or(as_typed)
}

fn day_named(words: &str, today: Day) -> Option<Day> {
    let read_on = |day: Day| {
        let midnight = day.date().to_zoned_datetime(TimeZone::UTC).ok()?;
        let read = parse_datetime::parse_datetime_at_date(midnight, words).ok()?;
        Some(Day::of(read.into_zoned()?.date()))
    };
    // The parser takes "8pm" or "2027" for a time on whatever day it is, but they name no day.
    let is_any_day = [today, today.plus(1)].into_iter().all(|day| read_on(day) == Some(day));
    if is_any_day && !words.contains("today") { None } else { read_on(today) }
}

fn lacks_only_the_day(words: &str, today: Day) -> bool {
    words.starts_with(char::is_alphabetic)
        && Date::strptime("%d %b %Y", format!("15 {words:.3} 2000")).is_ok()
        && day_named(&format!("15 {words}"), today).is_some()
}

/// The parser ignores a weekday beside a date. If the two disagree, one of them is a mistake.
fn on_the_weekday_named(date: Day, words: &str) -> Result<Day, String> {
    let mut words = words.split(' ').filter(|word| word.len() >= "mon".len());
    let named = words.find_map(|word| WEEKDAYS.into_iter().find(|day| day.starts_with(word)));
    let actual = date.date().strftime("%A").to_string();
    match named {
        Some(named) if !named.eq_ignore_ascii_case(&actual) => Err(format!(
            "{} is a {actual}, not a {}. Which day do you mean? Type it again",
            date.date().strftime("%-d %B %Y"),
            capitalized(named)
        )),
        _ => Ok(date),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Tuesday.
    fn today() -> Day {
        Day::of(Date::constant(2026, 12, 29))
    }

    #[test]
    fn dates_are_read_as_people_type_them() {
        for (date, typings) in [
            ("2027-03-15", "15th March|March 15th|the 15th of March|15 Mar 27|March 15, 2027"),
            ("2027-03-15", "15/3|3/15|15.3.2027|15-03-27|2027-03-15|2027/3/15|15 March 8pm"),
            ("2027-03-15", "Mon 15 Mar|Monday, 15th March 2027|  15   MARCH |15mar"),
            ("2027-03-15", "15 Mar '27|15 March ’27|15/3/'27"),
            ("2027-01-19", "in three weeks|in twenty-one days|Twenty one days"),
            ("2027-01-05", "in a week|one week"),
            ("2027-01-04", "next Monday"),
            ("2027-01-29", "next month"),
            ("2027-01-27", "27-01-27"),
            ("2027-01-31", "31-01-27"),
            ("2027-01-01", "Friday|this Friday"),
            ("2027-09-15", "15 Sept|Sept. 15"),
            ("2027-08-01", "1st August|August 1st"),
            ("2027-01-05", "Tuesday 5 January|in 7 days|1 week|next Tuesday"),
            ("2027-04-04", "4/4"),
            ("2026-12-29", "today|29 December"),
            ("2026-12-30", "tomorrow|Wednesday"),
        ] {
            for typed in typings.split('|') {
                let read = show_date(typed, today()).map(|day| day.date().to_string());
                assert_eq!(read.as_deref(), Ok(date), "{typed}");
            }
        }
    }

    #[test]
    fn every_date_that_cardwit_prints_is_read_back() {
        for date in (0..365).map(|days| today().plus(days)) {
            for printed in [date.in_words(), date.in_full(), date.date().to_string()] {
                assert_eq!(show_date(&printed, today()), Ok(date), "{printed}");
            }
        }
    }

    #[test]
    fn a_doubtful_date_is_asked_about_and_never_guessed() {
        for (reply, typings) in [
            ("Saturday 3 April 2027 or Thursday 4 March 2027?", "3/4|3.4.27|03-04-2027"),
            ("Friday 1 January 2027 or Friday 8 January 2027?", "next Friday|Next fri 8pm"),
            ("you mean Monday 15 March 2027?", "27-03-15|27/3/15"),
            ("you mean Sunday 28 March 2027?", "27-03-28"),
            ("which day of the month?", "March '27|March 2027|March|in Sept"),
            ("6 January 2027 is a Wednesday, not a Tuesday", "Tuesday 6 January|tues 6 jan"),
            ("has passed", "yesterday|15 March 2026|15 Mar 26|2020-01-01"),
            ("is not a date", "|soon|15|15th|2027|8pm|a|30 February|13/13|99999-01-01|♠♠♠♠"),
        ] {
            for typed in typings.split('|') {
                let read = show_date(typed, today());
                assert!(read.as_ref().is_err_and(|why| why.contains(reply)), "{typed}: {read:?}");
            }
        }
    }
}

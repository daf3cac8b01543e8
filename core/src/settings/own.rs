//! The keys that belong to no trick.

use itertools::Itertools;

use super::{Settings, goal};
use crate::base::figures::seconds;
use crate::base::text::spaced;
use crate::cards::pegs::Holding;
use crate::cards::{Table, read_cards};
use crate::drill::{About, Level, Preview, Setting, WayToSet, number_in, one_of};
use crate::settings::Mode;
use crate::tricks::Drill;

const OFF_ON: &[&str] = &["false", "true"];

pub const ALL: &[Setting<Settings>] = &[
    Setting {
        about: About {
            section: "pace",
            name: "thinking_percent",
            label: "Thinking time, %",
            help: "Scales every pace target and deadline: 150 allows half as long again to think.",
            choices: &["50", "75", "100", "125", "150", "200"],
            entry: WayToSet::Typed,
        },
        get: |s| s.pace.thinking_percent.to_string(),
        set: |s, text| number_in(text, 10..=1000).map(|n| s.pace.thinking_percent = n),
        preview: preview_pace,
    },
    Setting {
        about: About {
            section: "pace",
            name: "typing_ms",
            label: "  ms for each key",
            help: "Every pace target allows this long to type each character of the answer.",
            choices: &["150", "200", "300", "400", "600", "1000"],
            entry: WayToSet::Typed,
        },
        get: |s| s.pace.typing_ms.to_string(),
        set: |s, text| number_in(text, 0..=5000).map(|n| s.pace.typing_ms = n),
        preview: preview_pace,
    },
    Setting {
        about: About {
            section: "practice",
            name: "minutes",
            label: "Minutes a day",
            help: "How long today's practice is planned to take.",
            choices: &["5", "10", "15", "20", "30", "45", "60"],
            entry: WayToSet::Typed,
        },
        get: |s| s.minutes.to_string(),
        set: |s, text| number_in(text, Settings::MINUTES).map(|n| s.minutes = n),
        preview: preview_pace,
    },
    Setting {
        about: About {
            section: "practice",
            name: "length",
            label: "  one drill lasts",
            help: "A number of rounds, or a sprint of so many seconds.",
            choices: &[
                "5 rounds",
                "10 rounds",
                "20 rounds",
                "60 seconds",
                "120 seconds",
                "300 seconds",
            ],
            entry: WayToSet::Typed,
        },
        get: |s| s.length.to_string(),
        set: |s, text| text.parse().map(|length| s.length = length),
        preview: preview_pace,
    },
    Setting {
        about: About {
            section: "practice",
            name: "holding",
            label: "Hold cards as",
            help: "Numbers: a phone number, and a phrase for the suits. Pictures: a word for each card, in one scene. That costs more to learn, and survives patter.",
            choices: &["numbers", "pictures"],
            entry: WayToSet::Choice,
        },
        get: |s| match s.aids.holding {
            Holding::Numbers => "numbers".into(),
            Holding::Pictures => "pictures".into(),
        },
        set: |s, text| {
            let ways = [Holding::Numbers, Holding::Pictures];
            one_of(text, &["numbers", "pictures"]).map(|at| s.aids.holding = ways[at])
        },
        preview: |s| {
            let cards = &s.conventions.sidon.planted;
            Preview { table: Table::row(cards), words: s.aids.way_to_hold(cards) }
        },
    },
    Setting {
        about: About {
            section: "display",
            name: "four_colour",
            label: "Four-colour suits",
            help: "Green clubs and blue diamonds.",
            choices: OFF_ON,
            entry: WayToSet::Switch,
        },
        get: |s| s.four_colour.to_string(),
        set: |s, text| switch(text).map(|on| s.four_colour = on),
        preview: preview_display,
    },
    Setting {
        about: About {
            section: "display",
            name: "ascii",
            label: "Plain ASCII",
            help: "Letters for suits and no special characters, for fonts that lack them.",
            choices: OFF_ON,
            entry: WayToSet::Switch,
        },
        get: |s| s.ascii.to_string(),
        set: |s, text| switch(text).map(|on| s.ascii = on),
        preview: preview_display,
    },
    Setting {
        about: About {
            section: "display",
            name: "hide_clock",
            label: "Hide the clock",
            help: "Nothing ticks, which suits a screen reader. Rounds are still timed, and the summary shows the times.",
            choices: OFF_ON,
            entry: WayToSet::Switch,
        },
        get: |s| s.hide_clock.to_string(),
        set: |s, text| switch(text).map(|on| s.hide_clock = on),
        preview: preview_display,
    },
    Setting {
        about: About {
            section: "sound",
            name: "voice",
            label: "Voice",
            help: "Reports and calls are spoken and not shown. Press t to test the sound.",
            choices: OFF_ON,
            entry: WayToSet::Switch,
        },
        get: |s| (s.mode != Mode::Read).to_string(),
        set: |s, text| switch(text).map(|on| s.mode = if on { Mode::Heard } else { Mode::Read }),
        preview: preview_sound,
    },
    Setting {
        about: About {
            section: "sound",
            name: "player",
            label: "  player",
            help: "A program that plays a WAV file, such as aplay -q. Press → for the system's own.",
            choices: &[""],
            entry: WayToSet::Typed,
        },
        get: |s| s.player.clone(),
        set: |s, text| {
            s.player = text.into();
            Ok(())
        },
        preview: preview_sound,
    },
    Setting {
        about: About::elsewhere("goal", "roles"),
        get: |s| spaced(s.goal.roles.iter().map(|role| role.id)),
        set: |s, text| goal::roles(text).map(|roles| s.goal.roles = roles),
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "date"),
        get: |s| s.goal.date.map(|day| day.date().to_string()).unwrap_or_default(),
        set: |s, text| goal::stored_date(text).map(|date| s.goal.date = date),
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "partner"),
        get: |s| s.goal.usual_partner.clone(),
        set: |s, text| {
            s.goal.usual_partner = text.into();
            Ok(())
        },
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "partners"),
        get: |s| s.goal.partners.iter().map(|(trick, name)| format!("{trick}={name}")).join("\n"),
        set: |s, text| goal::partners(text).map(|partners| s.goal.partners = partners),
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "easier"),
        get: |s| spaced(&s.goal.easier),
        set: |s, text| {
            goal::roles(text)
                .map(|roles| s.goal.easier = roles.iter().map(|role| role.id).collect())
        },
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "went_wrong"),
        get: |s| {
            let stored = s.goal.went_wrong.map(|(role, day)| format!("{} {}", role.id, day.date()));
            stored.unwrap_or_default()
        },
        set: |s, text| goal::went_wrong(text).map(|went_wrong| s.goal.went_wrong = went_wrong),
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "lessons"),
        get: |s| spaced(s.goal.lessons.iter().map(|(trick, part)| format!("{trick}:{part}"))),
        set: |s, text| goal::lessons(text).map(|lessons| s.goal.lessons = lessons),
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "known"),
        get: |s| spaced(&s.known),
        set: |s, text| {
            s.known = text.split_whitespace().map(String::from).collect();
            Ok(())
        },
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "lessons_met"),
        get: |s| spaced(&s.lessons_met),
        set: |s, text| {
            s.lessons_met = text.split_whitespace().map(String::from).collect();
            Ok(())
        },
        preview: preview_pace,
    },
    Setting {
        about: About::elsewhere("goal", "offered"),
        get: |s| s.goal.was_offered.to_string(),
        set: |s, text| switch(text).map(|on| s.goal.was_offered = on),
        preview: preview_pace,
    },
];

fn switch(text: &str) -> Result<bool, String> {
    one_of(text, &["false", "true", "off", "on", "no", "yes"]).map(|at| at % 2 == 1)
}

fn over_some_cards(words: String) -> Preview {
    Preview { table: Table::row(&read_cards("AC 10H QS 7D KC").unwrap_or_default()), words }
}

fn preview_pace(settings: &Settings) -> Preview {
    let target = |drill: &Drill| {
        let ms = settings.targets(drill).ms(Level::Three);
        format!("At level 3 the target for {} is {}.", drill.info.title, seconds(ms))
    };
    over_some_cards(Drill::all().next().map(target).unwrap_or_default())
}

fn preview_sound(_: &Settings) -> Preview {
    Preview {
        table: Table::speech("The caller", "The queen of spades."),
        words: "The voice is Piper's LJ Speech.".into(),
    }
}

fn preview_display(settings: &Settings) -> Preview {
    let clock = if settings.hide_clock { "" } else { " · 4.2 s" };
    over_some_cards(format!("round 4/10 · ✓ 3  ✗ 0{clock}"))
}

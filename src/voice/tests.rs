use itertools::Itertools;
use rand::SeedableRng;

use super::*;
use crate::cards::{Sound, deck};
use crate::drill::{Dice, Level, Step};
use crate::settings::Settings;
use crate::tricks::Drill;

#[test]
fn everything_that_any_drill_can_say_has_its_clips_and_no_phrase_is_spare() {
    let dice = &mut Dice::seed_from_u64(3);
    let mut said: Vec<Sound> =
        deck().map(Sound::from).chain((0..=125).map(Sound::Number)).collect();
    said.extend(["take these cards from your deck", "the sound is working"].map(Sound::Phrase));
    let versions = [
        "",
        "sidon.cards=planted",
        "sidon.cards=planted sidon.planted=AS,2H,3C,5D,8S,KH",
        "sidon.cards=stack",
    ];
    for (drill, level, settings) in
        itertools::iproduct!(Drill::all(), Level::ALL, versions.map(Settings::with))
    {
        for deal in
            std::iter::repeat_with(|| (drill.deal)(level, &settings.conventions, dice)).take(25)
        {
            let (script, _) = drill.model_round(&deal, level).unwrap();
            said.extend(script.steps.iter().filter_map(Step::speech).flat_map(|speech| &speech.0));
            let aloud = (drill.aloud)(&deal.question);
            assert_eq!(aloud.is_some(), drill.can_be_aloud(&settings.conventions));
            said.extend(
                aloud.into_iter().flat_map(|aloud| [aloud.question.0, aloud.answer.0].concat()),
            );
        }
    }
    let clips = clips::Clips::open().unwrap();
    let words = said.into_iter().filter_map(Sound::words).unique().collect_vec();
    for words in &words {
        let samples = clips.samples(words).unwrap();
        assert!(samples.len() > 3000 && samples.iter().any(|&sample| sample > 10_000), "{words}");
    }
    let recorded = cardwit_data::voice::INDEX.lines().filter_map(|line| line.rsplit('\t').next());
    assert_eq!(
        recorded.filter(|phrase| !words.iter().any(|said| said == phrase)).collect_vec(),
        [""; 0]
    );
    assert!(cardwit_data::voice::AUDIO.len() + cardwit_data::voice::INDEX.len() < 1_500_000);
}

#[test]
fn a_players_command_is_split_without_a_shell() {
    let split = |command, is_windows| player::words(command, is_windows).unwrap();
    assert_eq!(
        split(r#""C:\My Player\p.exe"  -q $HOME"#, true),
        [r"C:\My Player\p.exe", "-q", "$HOME"]
    );
    assert_eq!(split(r"C:\tools\p.exe", true), [r"C:\tools\p.exe"]);
    assert_eq!(split(r#"my\ player --title="a b""#, false), ["my player", "--title=a b"]);
    assert_eq!(player::words("play 'loud", false), None);
}

#[test]
fn speech_starts_after_half_a_second_of_silence() {
    let mut file = std::io::Cursor::new(Vec::new());
    Splicer::new().unwrap().write([Sound::Number(8)], &mut file).unwrap();
    let wav = hound::WavReader::new(&file.get_ref()[..]).unwrap();
    let silence = wav.into_samples::<i16>().flatten().take_while(|&sample| sample == 0).count();
    assert!((8000..8800).contains(&silence), "{silence}");
}

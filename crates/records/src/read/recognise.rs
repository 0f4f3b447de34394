//! Which game a record holds, by which rules, and from which start.

use mancala_rules::{BadRules, Family, Game, GameId, Rules, Setting, Start};

use super::draft::Draft;
use super::fault::Problem;
use super::scan::Token;
use crate::fen;
use crate::format::MGN_VERSION;
use crate::spelling::{is_four_row_move, is_letter_move, toguz_move};
use crate::text::excerpt;

/// How other programs begin the `Variant` tag.
const VARIANTS: [(&str, GameId); 12] = [
    ("oware", GameId::Oware),
    ("abapa", GameId::Oware),
    ("awal", GameId::Oware),
    ("awel", GameId::Oware),
    ("toguz", GameId::Toguz),
    ("togyz", GameId::Toguz),
    ("Тог", GameId::Toguz),
    ("Тоғ", GameId::Toguz),
    ("zanzibar", GameId::Bao),
    ("kiswahili", GameId::Bao),
    ("bao la kiswahili", GameId::Bao),
    ("bao la kujifunza", GameId::BaoKujifunza),
];

/// The options under which people play on through a repetition in Oware, the likeliest first.
const PLAYING_ON: [&[(Setting, &str)]; 4] = [
    &[(Setting::Repetitions, "3")],
    &[(Setting::RepeatNeedsBothRows, "true")],
    &[(Setting::Repetitions, "3"), (Setting::RepeatNeedsBothRows, "true")],
    &[(Setting::Repetitions, "none")],
];

/// The game before its first move.
pub(super) fn begin(draft: &Draft<'_>) -> Result<Game, Problem> {
    let tag = |name| draft.tags.get(name).filter(|value| !matches!(*value, "" | "?"));
    let bad = |name, value| Problem::Tag { name, value: excerpt(value) };
    if let Some(version) = tag("MGN")
        && version.parse::<u32>().map_err(|_| bad("MGN", version))? > MGN_VERSION
    {
        return Err(Problem::Newer);
    }
    let game = match tag("Variant").filter(|variant| !variant.eq_ignore_ascii_case("standard")) {
        Some(variant) => named(variant)?,
        None => unnamed(draft).ok_or(Problem::Unrecognised)?,
    };
    let options = tag("Options").unwrap_or("").to_ascii_lowercase();
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let rules = Rules::with(game, pairs)?;
    let start = match (tag("FEN"), tag("Deal")) {
        (Some(fen), _) => Start::Board(fen::read(fen, rules.shape()).ok_or(bad("FEN", fen))?),
        (_, Some(deal)) => Start::Opening { deal: deal.parse().map_err(|_| bad("Deal", deal))? },
        (None, None) => Start::default(),
    };
    let game = Game::new(rules, start)?;
    game.check_start()?;
    Ok(game)
}

fn named(variant: &str) -> Result<GameId, BadRules> {
    let variant = variant.to_ascii_lowercase().replace(['é', 'É'], "e");
    // Other kinds of Oware capture differently, and must not be read as Abapa.
    let kind = variant.strip_prefix("oware").map(|kind| kind.trim_matches([' ', '-', '(', ')']));
    let other_oware = !matches!(kind, None | Some("" | "abapa"));
    let known = VARIANTS.iter().find(|(start, _)| !other_oware && variant.starts_with(start));
    known.map_or_else(|| variant.parse(), |&(_, game)| Ok(game))
}

/// The notation of the first move tells the game. Failing that, the kind of tags does.
fn unnamed(draft: &Draft<'_>) -> Option<GameId> {
    let first = draft.tokens.iter().find_map(|&(_, token)| match token {
        Token::Word(word) => Some(word),
        _ => None,
    });
    let has = |name| draft.tags.get(name).is_some();
    match first.unwrap_or("") {
        word if toguz_move(word).is_some() => Some(GameId::Toguz),
        word if is_letter_move(word) => Some(GameId::Oware),
        word if word.starts_with('=') => Some(GameId::Omweso),
        word if is_four_row_move(word) && !has("White") => Some(GameId::Bao),
        // Chess has the same tags as PlayOK's Toguz, but its moves begin with a letter.
        word if has("White") => {
            (!word.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(GameId::Toguz)
        }
        _ if has("South") && draft.bracketed => Some(GameId::Oware),
        _ if has("South") || has("winner") => Some(GameId::Bao),
        "" if has("Result") && draft.bracketed => Some(GameId::Toguz),
        _ => None,
    }
}

/// The same start under each looser repetition rule, unless the record states its options.
pub(super) fn playing_on(draft: &Draft<'_>, game: &Game) -> impl Iterator<Item = Game> {
    let free = game.rules().family() == Family::Oware && draft.tags.get("Options").is_none();
    PLAYING_ON.into_iter().filter(move |_| free).filter_map(|options| {
        let options = options.iter().map(|&(setting, value)| (setting.name(), value));
        Game::new(Rules::with(game.rules().game(), options).ok()?, *game.start()).ok()
    })
}

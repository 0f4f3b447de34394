//! Which game a record holds, by which rules, and from which start.

use mancala_rules::{BadRules, Family, Game, GameId, Rules, Setting, Start};

use super::dialect::{donkers, playstrategy};
use super::draft::Draft;
use super::fault::Problem;
use crate::fen;
use crate::format::MGN_VERSION;
use crate::spelling::{is_four_row_move, is_letter_move, is_square_move, toguz_move};
use crate::text::excerpt;

/// How other programs begin the `Variant` tag, and the game's id.
const VARIANTS: [(&str, &str); 13] = [
    ("oware", "oware"),
    ("abapa", "oware"),
    ("awal", "oware"),
    ("awel", "oware"),
    ("toguz", "toguz"),
    ("togyz", "toguz"),
    ("Тог", "toguz"),
    ("Тоғ", "toguz"),
    ("zanzibar", "bao"),
    ("kiswahili", "bao"),
    ("bao la kiswahili", "bao"),
    ("bao la kujifunza", "bao-kujifunza"),
    ("Бестем", "bestemshe"),
];

/// The options under which people play on through a repetition in Oware, the likeliest first.
const PLAYING_ON: [&[(Setting, &str)]; 4] = [
    &[(Setting::Repetitions, "3")],
    &[(Setting::RepeatNeedsBothRows, "true")],
    &[(Setting::Repetitions, "3"), (Setting::RepeatNeedsBothRows, "true")],
    &[(Setting::Repetitions, "none")],
];

/// The games that the record could be, before their first move. The likeliest comes first.
pub(super) fn starts(draft: &Draft<'_>) -> Result<Vec<Game>, Problem> {
    if let Some(version) = tag(draft, "MGN")
        && version.parse::<u32>().map_err(|_| bad("MGN", version))? > MGN_VERSION
    {
        return Err(Problem::Newer);
    }
    let games = match tag(draft, "Variant").filter(|name| !name.eq_ignore_ascii_case("standard")) {
        Some(variant) => vec![named(variant)?],
        None => unnamed(draft),
    };
    let (mut starts, mut problem) = (Vec::new(), Problem::Unrecognised);
    for game in games {
        match begin(draft, game) {
            Ok(start) => starts.push(start),
            // A start of the right shape has more to tell than one that fits another game.
            Err(why) if matches!(problem, Problem::Unrecognised | Problem::Tag { .. }) => {
                problem = why;
            }
            Err(_) => {}
        }
    }
    if starts.is_empty() { Err(problem) } else { Ok(starts) }
}

fn tag<'d>(draft: &'d Draft<'_>, name: &str) -> Option<&'d str> {
    draft.tags.get(name).filter(|value| !matches!(*value, "" | "?"))
}

fn bad(name: &'static str, value: &str) -> Problem {
    Problem::Tag { name, value: excerpt(value) }
}

fn begin(draft: &Draft<'_>, game: GameId) -> Result<Game, Problem> {
    let tag = |name| tag(draft, name);
    let options = tag("Options").unwrap_or("").to_ascii_lowercase();
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let rules = Rules::with(game, pairs)?;
    let game = match (tag("FEN"), tag("Deal")) {
        (Some(fen), _) => Game::new(rules, start(fen, rules).ok_or_else(|| bad("FEN", fen))?)?,
        (_, Some(deal)) => {
            Game::new(rules, Start::Opening { deal: deal.parse().map_err(|_| bad("Deal", deal))? })?
        }
        _ if game == GameId::Bao && tag("MGN").or(tag("Options")).is_none() => {
            donkers::begin(draft)?
        }
        _ => Game::opening(rules),
    };
    game.check_start()?;
    Ok(game)
}

fn start(text: &str, rules: Rules) -> Option<Start> {
    match playstrategy::board(text, rules.shape()) {
        // Such records give a FEN even for the opening.
        Some(board) if board == Game::opening(rules).board() => Some(Start::default()),
        board => board.or_else(|| fen::read(text, rules.shape())).map(Start::Board),
    }
}

fn named(variant: &str) -> Result<GameId, BadRules> {
    let variant = variant.to_ascii_lowercase().replace(['é', 'É'], "e");
    // Other kinds of Oware capture differently, and must not be read as Abapa.
    let kind = variant.strip_prefix("oware").map(|kind| kind.trim_matches([' ', '-', '(', ')']));
    let other_oware = !matches!(kind, None | Some("" | "abapa"));
    let known = VARIANTS.iter().find(|(start, _)| !other_oware && variant.starts_with(start));
    known.map_or(variant.as_str(), |&(_, id)| id).parse()
}

/// The notation of the first move tells the game. Failing that, the kind of tags does.
fn unnamed(draft: &Draft<'_>) -> Vec<GameId> {
    let has = |name| draft.tags.get(name).is_some();
    let game = match draft.words().next().unwrap_or("") {
        word if toguz_move(word).is_some() || is_square_move(word) => {
            return with_landing_pits(draft);
        }
        word if is_letter_move(word) => GameId::Oware,
        word if word.starts_with('=') => GameId::Omweso,
        word if is_four_row_move(word) && !has("White") => GameId::Bao,
        "" if has("FEN") => return with_landing_pits(draft),
        // Chess has the same tags as PlayOK's Toguz, but its moves begin with a letter.
        word if has("White") && word.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            return Vec::new();
        }
        _ if has("White") => GameId::Toguz,
        _ if has("South") && draft.bracketed => GameId::Oware,
        _ if has("South") || has("winner") || has("takasia") => GameId::Bao,
        "" if has("opening") && !draft.bracketed => GameId::Bao,
        "" if has("Result") && draft.bracketed => GameId::Toguz,
        _ => return Vec::new(),
    };
    vec![game]
}

/// The games whose moves are written with the pit where they end, which tells them apart.
fn with_landing_pits(draft: &Draft<'_>) -> Vec<GameId> {
    let widest = draft.words().filter_map(toguz_move).map(|(from, to, _)| from.max(to)).max();
    let is_wide_enough =
        |&id: &GameId| Rules::new(id).shape().columns() >= widest.unwrap_or(0).into();
    let toguz = GameId::ALL.iter().copied().filter(|id| id.family() == Family::Toguz);
    toguz.chain([GameId::Oware]).filter(is_wide_enough).collect()
}

/// The same start under each looser repetition rule, unless the record states its options.
pub(super) fn playing_on(draft: &Draft<'_>, game: &Game) -> impl Iterator<Item = Game> {
    let free = game.rules().family() == Family::Oware && draft.tags.get("Options").is_none();
    PLAYING_ON.into_iter().filter(move |_| free).filter_map(|options| {
        let options = options.iter().map(|&(setting, value)| (setting.name(), value));
        Game::new(Rules::with(game.rules().game(), options).ok()?, *game.start()).ok()
    })
}

//! House rules as plain questions, and sets of them with names.

mod sets;

use mancala_rules::{GameId, Rules, Setting};

use crate::families::{GameData, Variant};
use crate::input::{Input, NewGameInput};
use crate::rulebook::Picture;
use crate::t;
use crate::text::{Value, lookup};
pub(crate) use sets::{OwnSets, link};
pub use sets::{Set, shown_name};

/// One option of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The option.
    pub setting: Setting,
    /// The question.
    pub text: String,
    /// What the pictures cannot show of their example.
    pub note: Option<String>,
    /// The answers are a range of numbers, best set out in a row.
    pub numeric: bool,
    /// One for each value.
    pub answers: Vec<Answer>,
}

/// One value of an option.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The answer.
    pub text: String,
    /// It is the one in force.
    pub chosen: bool,
    /// That it is the usual rule, or why it cannot be chosen; often empty.
    pub note: String,
    /// What choosing it sends; nothing if it contradicts another answer.
    pub input: Option<Input>,
    /// The question's example, played with this answer and otherwise by the usual rules.
    pub picture: Option<Picture>,
}

/// The questions for a game, leaving out those that other answers have made pointless.
pub fn questions(rules: &Rules) -> Vec<Question> {
    let settings = rules.game().settings().iter().copied();
    settings.filter(|&s| rules.idle_because(s).is_none()).map(|s| question(rules, s)).collect()
}

/// Whether these rules differ from those of every game in the picker.
pub(crate) fn has_house_rules(rules: &Rules) -> bool {
    *rules != Variant::of(rules).rules()
}

/// Each question whose answer is not the usual one, with that answer.
pub(crate) fn changes(rules: &Rules) -> impl Iterator<Item = String> {
    rules.changes().map(|(setting, value)| {
        let game = rules.game();
        let answer = answer_text(rules.game(), setting, value);
        t!("house-rules-change", question = question_text(game, setting), answer = answer)
    })
}

fn question_text(game: GameId, setting: Setting) -> String {
    t!(format!("ask-{}", setting.name()), game = game.name())
}

fn answer_text(game: GameId, setting: Setting, value: &str) -> String {
    let own = attribute(game, setting, &format!("is-{value}"), "");
    own.or_else(|| attribute(game, setting, "number", value)).unwrap_or_default()
}

fn attribute(game: GameId, setting: Setting, name: &str, number: &str) -> Option<String> {
    let variables = [("game", game.name().into()), ("number", Value::try_number(number))];
    lookup(&format!("ask-{}.{name}", setting.name()), &variables)
}

fn question(rules: &Rules, setting: Setting) -> Question {
    let game = rules.game();
    let usual = Rules::new(game);
    // A question about rounds needs rounds in its picture.
    let stage = (usual.idle_because(setting))
        .and_then(|needed| answered(&usual, needed, "true"))
        .unwrap_or(usual);
    let example = GameData::of(game).example(setting);
    let numeric = attribute(game, setting, "number", "").is_some();
    let mut values = setting.values().to_vec();
    if numeric {
        values.sort_by_key(|value| value.parse().unwrap_or(u8::MAX));
    }
    let answer = |value: &'static str| Answer {
        text: answer_text(game, setting, value),
        chosen: value == rules.value(setting),
        note: match answered(rules, setting, value) {
            None => t!("house-rules-conflict"),
            Some(_) if value == usual.value(setting) => t!("house-rules-usual-answer"),
            Some(_) => String::new(),
        },
        input: answered(rules, setting, value).map(|_| NewGameInput::Answer(setting, value).into()),
        picture: (example.zip(answered(&stage, setting, value)))
            .and_then(|(example, rules)| Picture::of(example, &rules)),
    };
    Question {
        setting,
        text: question_text(game, setting),
        note: attribute(game, setting, "picture", ""),
        numeric,
        answers: values.into_iter().map(answer).collect(),
    }
}

/// The rules with one answer changed, unless it contradicts another.
pub(crate) fn answered(rules: &Rules, setting: Setting, value: &str) -> Option<Rules> {
    let others = rules.changes().filter(|&(other, _)| other != setting).map(|(s, v)| (s.name(), v));
    let options = others.chain([(setting.name(), value)]);
    Rules::with(rules.game(), options).ok()
}

//! A game and its options, as command-line arguments.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mancala_rules::{BadRules, GameId, Rules};

/// For a subcommand's arguments, with `#[command(flatten)]`.
#[derive(clap::Args)]
pub(crate) struct RulesArgs {
    /// The game
    #[arg(value_parser = game_parser())]
    pub(crate) game: GameId,
    /// A house rule, such as stones=5; may be repeated
    #[arg(long = "option", short, value_name = "NAME=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
}

impl RulesArgs {
    /// The rules asked for. Each of `defaults` holds if the game has that option and the command
    /// line does not set it.
    pub(crate) fn rules(&self, defaults: &[(&str, &str)]) -> Result<Rules, BadRules> {
        let given = self.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let defaults = defaults.iter().copied().filter(|&(name, _)| {
            self.game.settings().iter().any(|setting| setting.name() == name)
                && self.options.iter().all(|(given, _)| given != name)
        });
        Rules::with(self.game, given.chain(defaults))
    }
}

fn game_parser() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GameId::ALL.iter().map(|game| game.name()))
        .try_map(|name| name.parse::<GameId>())
}

fn parse_option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

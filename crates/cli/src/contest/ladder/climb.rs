//! Finding one game's rungs, from the foot up.

use std::f64::consts::LN_10;

use anyhow::Result;
use mancala_engine::Level;
use mancala_engine::ladder::{MOST_SKILL, Rung, Style};

use super::arena::Arena;
use super::ratings::expected;
use crate::contest::player::Entrant;

/// The first rung's lead over random play, which is a score of 57%. A child must be able to win.
const FIRST_STEP: f64 = 50.0;
/// The least and the most rating points that a step aims at, which are scores of 65 and 74%.
const LEAST_STEP: f64 = 108.0;
const MOST_STEP: f64 = 185.0;
/// The number of steps to the top, where those bounds allow it.
const USUAL_STEPS: f64 = 10.0;
/// The least score that counts as a step.
const LEAST_SCORE: f64 = 60.0;
/// A greater score than this says little about a rating, so a stronger opponent is played too.
const TELLING_SCORE: f64 = 90.0;
/// The survey tries every skill that is a multiple of this.
const SURVEYED: u8 = 10;

const TOP: Entrant = Entrant::Level(Level::TOP);

/// A ladder, and how it was measured.
pub(super) struct Fitted {
    /// The skill and the rating of each rung.
    pub(super) rungs: Vec<(u8, u16)>,
    pub(super) top_rating: u16,
    /// The score and its error, of each rung and then of the top, against the one below.
    pub(super) steps: Vec<(f64, f64)>,
}

/// How many games a match gets that is given `games` at a low skill. High skills think for longer.
fn affordable(games: u32, skill: u8) -> u32 {
    match skill {
        ..65 => games,
        65..80 => games / 2,
        80.. => games / 4,
    }
    .max(1)
}

/// A rough rating for each skill that was tried, which tells where to look for a rung. They only
/// rise.
struct Survey {
    ratings: Vec<f64>,
}

impl Survey {
    fn take(arena: &mut Arena, games: u32) -> Result<Survey> {
        let mut entrants = vec![Entrant::Random];
        for skill in (0..=MOST_SKILL).step_by(SURVEYED.into()) {
            let entrant = Entrant::Styled(Style::Steady, skill);
            arena.play([&entrant, &entrants[entrants.len() - 1]], affordable(games, skill))?;
            entrants.push(entrant);
        }
        let mut ratings = arena.ratings(&entrants[1..]);
        for at in 1..ratings.len() {
            ratings[at] = ratings[at].max(ratings[at - 1] + LEAST_STEP / 3.0);
        }
        Ok(Survey { ratings })
    }

    fn rating(&self, skill: u8) -> f64 {
        let (below, above) = (skill / SURVEYED, skill.div_ceil(SURVEYED));
        let [below, above] = [below, above].map(|at| self.ratings[usize::from(at)]);
        below + (above - below) * f64::from(skill % SURVEYED) / f64::from(SURVEYED)
    }

    /// The skill whose rating is nearest.
    fn skill(&self, rating: f64) -> u8 {
        let distance = |&skill: &u8| (self.rating(skill) - rating).abs() as u32;
        (0..=MOST_SKILL).min_by_key(distance).unwrap_or(0)
    }
}

pub(super) fn fit(mut arena: Arena, games: u32) -> Result<Fitted> {
    let survey = Survey::take(&mut arena, games / 3)?;
    let height = survey.rating(MOST_SKILL) - survey.rating(0);
    let step = ((height - FIRST_STEP) / USUAL_STEPS).clamp(LEAST_STEP, MOST_STEP);
    let (mut entrants, mut skills, mut steps) = (Vec::new(), Vec::new(), Vec::new());
    for rung in Rung::all() {
        let below = entrants.last().unwrap_or(&Entrant::Random);
        let aim = if rung == Rung::FIRST { FIRST_STEP } else { step };
        let guess = survey.rating(skills.last().copied().unwrap_or(0)) + aim;
        let skill = tune(&mut arena, &survey, (rung.style(), guess), (below, aim), games)?;
        let entrant = Entrant::Styled(rung.style(), skill);
        let score = arena.play([&entrant, below], affordable(games, skill))?;
        if skill == MOST_SKILL && score.0 < LEAST_SCORE && rung != Rung::FIRST {
            break;
        }
        // A match against the survey keeps the errors of the steps from adding up.
        let surveyed = Entrant::Styled(Style::Steady, (skill + SURVEYED / 2) / SURVEYED * SURVEYED);
        arena.play([&entrant, &surveyed], affordable(games / 8, skill))?;
        entrants.push(entrant);
        skills.push(skill);
        steps.push(score);
        if skill == MOST_SKILL {
            break;
        }
    }
    // A rung that is too close to the top is left out.
    let top_score = loop {
        let score = arena.play([&TOP, &entrants[entrants.len() - 1]], games / 8)?;
        if score.0 >= LEAST_SCORE || entrants.len() == 1 {
            break score;
        }
        entrants.pop();
    };
    skills.truncate(entrants.len());
    steps.truncate(entrants.len());
    steps.push(top_score);
    if top_score.0 > TELLING_SCORE {
        arena.play(
            [&TOP, &Entrant::Styled(Style::Steady, MOST_SKILL)],
            affordable(games / 4, MOST_SKILL),
        )?;
    }
    entrants.push(TOP);
    let mut ratings: Vec<_> =
        arena.ratings(&entrants).iter().map(|rating| (rating / 10.0).round() as u16 * 10).collect();
    let top_rating = ratings.pop().expect("the top was rated");
    Ok(Fitted { rungs: skills.into_iter().zip(ratings).collect(), top_rating, steps })
}

/// The skill at which a style leads `below` by `aim`. Each short match moves the guess, a rating
/// in the survey, by its share of all the games so far.
fn tune(
    arena: &mut Arena,
    survey: &Survey,
    (style, mut guess): (Style, f64),
    (below, aim): (&Entrant, f64),
    games: u32,
) -> Result<u8> {
    let wanted = expected(aim);
    let slope = wanted * (1.0 - wanted) * LN_10 / 400.0;
    let mut played = 0;
    for part in [4, 4, 2, 2, 2] {
        let skill = survey.skill(guess);
        let games = affordable(games / part, skill);
        let (score, _) = arena.play([&Entrant::Styled(style, skill), below], games)?;
        // The earlier games were at worse guesses, and count for less.
        played = played * 3 / 4 + games;
        let estimate = survey.rating(skill) + (wanted - score / 100.0) / slope;
        guess += (estimate - guess) * f64::from(games) / f64::from(played);
    }
    Ok(survey.skill(guess))
}

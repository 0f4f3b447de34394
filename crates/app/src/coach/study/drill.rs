//! Learning from a mistake: the player tries for a better move, and the reason is played out.

use std::collections::VecDeque;

use mancala_engine::Line;
use mancala_engine::review::Mistake;
use mancala_rules::Game;

use super::Study;
use crate::coach::advice::{Advice, move_at, pin};
use crate::context::Context;
use crate::input::{StudyInput, StudyTab};
use crate::table::Table;
use crate::text::sentences;
use crate::view::scene::{Badge, Scene, Tone};
use crate::{t, words};

/// The wait before each move that is played out, and the longer one for reading a new caption.
const MOVE_MS: u32 = 700;
const CAPTION_MS: u32 = 1_800;
/// More moves than this are not played out.
const MOST_MOVES: usize = 12;

#[derive(Debug)]
enum Step {
    /// Go back to the position of the mistake, with this caption.
    Rewind(String),
    Play(String),
    /// Hand the board back for another try.
    Retry,
}

/// Lines that play themselves on a table of their own, so that the study's stays at the mistake and
/// none of them joins the tree.
#[derive(Debug)]
pub(super) struct Drill {
    table: Table,
    steps: VecDeque<Step>,
    pub(super) caption: String,
    /// It shows the mistake and the better move, and not the player's own try.
    pub(super) is_explaining: bool,
    timer: Option<u32>,
}

impl Drill {
    pub(super) fn scene(&self, study: &Study, cx: &Context) -> Scene {
        let mut scene = self.table.scene(study.subject.near(), false, cx);
        if !self.table.is_moving()
            && let Some(Step::Play(token)) = self.steps.front()
            && let Some(&pit) = self.table.taps(token).first()
        {
            let text = t!("badge-next");
            pin(&mut scene, Badge { pit, text: text.clone(), tone: Tone::Advice }, text);
        }
        scene
    }

    /// Notes that the stones are at rest, and waits a moment before the next step.
    pub(super) fn rest(&mut self, motion: u32, cx: &mut Context) {
        if self.table.rest(motion) {
            let is_move = matches!(self.steps.front(), Some(Step::Play(_)));
            self.wait(if is_move { MOVE_MS } else { CAPTION_MS }, cx);
        }
    }

    fn wait(&mut self, ms: u32, cx: &mut Context) {
        self.timer = (!self.steps.is_empty()).then(|| cx.timer(ms, StudyInput::Wake));
    }
}

/// The steps that play the first so many turns of a line, within the round.
fn play_out(game: &Game, line: &Line, turns: usize) -> impl Iterator<Item = Step> + use<> {
    let (mut game, round, mut ended) = (game.clone(), game.round(), 0);
    line.moves.clone().into_iter().take(MOST_MOVES).map_while(move |token| {
        let turn = game.turn().filter(|_| ended < turns && game.round() == round)?;
        game.play(&token).ok()?;
        ended += usize::from(game.turn() != Some(turn));
        Some(Step::Play(token))
    })
}

impl Study {
    /// The mistake in the position on the board, while the player is to find a better move.
    pub(super) fn asked(&self) -> Option<&Mistake> {
        let is_open = !self.solved.contains(&self.played()) && !self.table.is_round_over();
        // In any other tab a move begins a side line.
        self.reviewed()?.key_move(self.played()).filter(|_| is_open && self.tab == StudyTab::Review)
    }

    /// The review's lines of the position on the board: the best, and that of this move.
    fn rival_lines(&self, token: &str) -> Option<[&Line; 2]> {
        let lines = self.survey.as_ref()?.review.lines(self.played());
        Some([lines.first()?, lines.iter().find(|line| line.token() == token)?])
    }

    /// The first move of a line of the position on the board, as a message's `$move`.
    fn first_move(&self, line: &Line) -> Option<String> {
        let mut game = self.table.game().clone();
        game.play(line.token()).ok()?;
        Some(move_at(&game, self.played()))
    }

    /// A verdict on a line's first move, and what that lets the other player do.
    fn refutation(&self, verdict: String, line: &Line) -> String {
        let punishment = words::punishment(self.table.names(), self.table.game(), &line.moves);
        sentences([verdict].into_iter().chain(punishment))
    }

    /// Takes a move as the player's try for a better one. `None` if it is no such try.
    pub(super) fn answer(&mut self, token: &str, cx: &mut Context) -> Option<()> {
        let mistake = *self.asked()?;
        let game = self.table.game();
        let [best, tried] = self.rival_lines(token)?;
        let review = &self.survey.as_ref()?.review;
        let played = self.rival_lines(&self.main_line()[mistake.index])?[1];
        let is_good = review.good_moves(mistake.index).any(|good| good == token);
        let id = match is_good {
            true if tried == best => "review-found-best",
            true => "review-found-good",
            false if tried == played => "review-tried-same",
            false if tried.score > played.score => "review-tried-better",
            false => "review-tried-worse",
        };
        let verdict = t!(id, move = self.first_move(tried)?);
        let mut steps: VecDeque<_> = play_out(game, tried, 2).collect();
        let caption = if is_good {
            let advice = Advice::new(self.table.names(), game, &[tried.clone(), played.clone()])?;
            self.solved.push(mistake.index);
            sentences([verdict, advice.reason])
        } else {
            steps.push_back(Step::Retry);
            self.refutation(verdict, tried)
        };
        self.begin_drill(steps, caption.clone(), false, cx);
        cx.say(caption);
        Some(())
    }

    /// Plays out what the mistake on the board allowed, and then the better move.
    pub(super) fn explain(&mut self, cx: &mut Context) -> Option<()> {
        let ((mistake, better), game) = (self.mistake()?, self.table.game());
        let [best, played] = self.rival_lines(&self.main_line()[mistake.index])?;
        // A mistake that the reply does not punish needs longer to show.
        let is_plain = self.survey.as_ref()?.review.plain_loss(mistake.index).is_some();
        let turns = if is_plain { 2 } else { 4 };
        let watch = t!("review-watch-played", move = self.first_move(played)?);
        let instead = sentences([t!("review-better", moves = better.written()), better.reason]);
        let mut steps = VecDeque::from([Step::Rewind(self.refutation(watch, played))]);
        steps.extend(play_out(game, played, turns));
        steps.push_back(Step::Rewind(instead));
        steps.extend(play_out(game, best, turns));
        self.solved.push(mistake.index);
        self.begin_drill(steps, String::new(), true, cx);
        Some(())
    }

    fn begin_drill(
        &mut self,
        steps: VecDeque<Step>,
        caption: String,
        is_explaining: bool,
        cx: &mut Context,
    ) {
        // The drill's table takes over a move that has been begun.
        let table = self.table.clone();
        self.table.interrupt();
        self.drill = Some(Drill { table, steps, caption, is_explaining, timer: None });
        self.step_drill(cx);
    }

    pub(super) fn wake(&mut self, timer: u32, cx: &mut Context) {
        if self.drill.as_ref().is_some_and(|drill| drill.timer == Some(timer)) {
            self.step_drill(cx);
        }
    }

    fn step_drill(&mut self, cx: &mut Context) {
        let Some(drill) = &mut self.drill else { return };
        drill.timer = None;
        match drill.steps.pop_front() {
            Some(Step::Rewind(caption)) => {
                cx.say(caption.clone());
                drill.table = self.table.clone();
                drill.caption = caption;
                drill.wait(CAPTION_MS, cx);
            }
            Some(Step::Play(token)) => {
                drill.table.play(&token, self.subject.near(), cx).expect("it was played before");
                if !drill.table.is_moving() {
                    drill.wait(MOVE_MS, cx);
                }
            }
            Some(Step::Retry) => {
                self.drill = None;
                cx.remark(t!("review-try-again"));
            }
            None => {}
        }
    }
}

//! Drawings that stand alone, as SVG: any position, and the QR code of a link.

mod plan;
mod qr;
mod svg;

use mancala_rules::{Board, Mark, Pit, Place, Rules, Side};

use crate::board::Design;
use crate::prefs::Finish;
use crate::words::signed;
use plan::{Plan, Point};
pub use qr::qr;
use svg::{Paint, Svg};

/// The height of a line of words above or below the board.
const LINE: i32 = 20;

/// A position as a picture. Its stones can be counted, and it needs no style sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// What the score is counted by.
    pub rules: Rules,
    /// What is drawn.
    pub board: Board,
    /// The player at the bottom.
    pub near: Side,
    /// It stands on end, as the board does on a phone.
    pub upright: bool,
    /// How it is coloured.
    pub style: Style,
    /// Each pit has its name.
    pub named: bool,
    /// The pit that is about to be played.
    pub origin: Option<Pit>,
    /// An earlier board. What has changed since is lit.
    pub before: Option<Board>,
    /// Lines of words above the board.
    pub above: Vec<String>,
    /// Lines of words below it.
    pub below: Vec<String>,
}

/// The colours of a [`Diagram`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Pale stones in wood.
    Wood,
    /// Black on white, for paper.
    Ink,
    /// The same without stones, for real ones to be put on. Each pit still has its count.
    Empty,
}

const WHITE: &str = "#fff";
const BLACK: &str = "#000";
const SLAB: &str = "#dcb27c";
const SOOT: &str = "#2b2118";
const GREEN: &str = "#17665b";
const RED: &str = "#b3200a";

impl Diagram {
    /// A wooden board that lies down with South nearest, and has no words.
    pub fn new(rules: Rules, board: Board) -> Diagram {
        Diagram {
            rules,
            board,
            near: Side::South,
            upright: false,
            style: Style::Wood,
            named: false,
            origin: None,
            before: None,
            above: Vec::new(),
            below: Vec::new(),
        }
    }

    /// The whole picture as an SVG document.
    #[inline(never)]
    pub fn svg(&self) -> String {
        let design = Design::of(self.rules.game(), Finish::Traditional);
        let holds_any = |board: &Board| board.stores() != [0, 0];
        let has_stores =
            design.keeps_score || holds_any(&self.board) || self.before.iter().any(holds_any);
        let plan = Plan::new(design, self, has_stores);
        let Point(width, height) = plan.size();
        let [top, bottom] = [&self.above, &self.below].map(|lines| LINE * lines.len() as i32);
        let corner = Point(-width / 2, -height / 2 - top);
        let size = Point(width, top + height + bottom);
        let mut svg = Svg::new(corner, size);
        let is_wood = self.style == Style::Wood;
        let (slab, ink) = if is_wood { (SLAB, SOOT) } else { (WHITE, BLACK) };
        svg.rectangle(corner, size, if is_wood { 12 } else { 0 }, Paint::fill(slab));
        for side in Side::ALL {
            let is_marked = is_wood && side == self.near;
            if is_marked || !is_wood {
                let colour = if is_marked { GREEN } else { ink };
                svg.line(&plan.edge(side), colour, if is_marked { 4 } else { 1 });
            }
            for pit in self.board.shape().half(side) {
                self.pit(pit, &plan, &mut svg);
                self.labels(pit, &plan, ink, &mut svg);
            }
            if has_stores {
                self.store(side, &plan, &mut svg);
            }
        }
        let firsts = [corner.1 + 14, height / 2 + 6];
        for (lines, first) in [&self.above, &self.below].into_iter().zip(firsts) {
            for (line, y) in lines.iter().zip((first..).step_by(LINE as usize)) {
                svg.fitted_text(Point(0, y), line, 13, width - 16, ink);
            }
        }
        svg.finish()
    }

    /// The paint of a bowl, and the colour of what lies in it.
    fn colours(&self, place: Place) -> (Paint, &'static str) {
        let held = |board: &Board| (board.count(place), board.mandarins(place));
        if self.style != Style::Wood {
            (Paint::fill(WHITE).outlined(BLACK, 1), BLACK)
        } else if self.origin.map(Place::Pit) == Some(place) {
            (Paint::fill(GREEN).outlined(WHITE, 2), WHITE)
        } else if self.before.is_some_and(|before| held(&before) != held(&self.board)) {
            (Paint::fill("#fff3cf"), SOOT)
        } else {
            (Paint::fill("#74492a"), "#fff3dc")
        }
    }

    fn pit(&self, pit: Pit, plan: &Plan, svg: &mut Svg) {
        let board = &self.board;
        let place = Place::Pit(pit);
        let bowl = plan.bowl(place);
        let mark = board.mark(pit);
        let (mut paint, stones) = self.colours(place);
        let is_taken = board.owner(pit) != pit.side() || mark == Some(Mark::Tuzdyk);
        match (self.style, mark) {
            (Style::Wood, Some(Mark::Blocked)) => paint = paint.outlined(RED, 4),
            (Style::Wood, _) if is_taken => paint = paint.outlined(RED, 4),
            (_, Some(Mark::Blocked)) => paint = paint.outlined(BLACK, 3),
            _ if is_taken => paint = paint.outlined(BLACK, 3),
            _ => {}
        }
        let is_square = mark == Some(Mark::House) || board.shape().has_ends();
        let is_round = !is_square || board.shape().is_end(pit);
        svg.rectangle(bowl.corner(), bowl.size, if is_round { 18 } else { 3 }, paint);

        let count = board.count(place);
        match (mark, plan.stones(pit, count)) {
            (Some(Mark::Closed | Mark::Tuzdyk), _) => svg.text(bowl.centre, "×", 26, stones),
            _ if self.style == Style::Empty && plan.count(pit).is_some() => {}
            (_, Some((spots, size))) if self.style != Style::Empty => {
                svg.dots(&spots, size, stones);
            }
            _ if count > 0 => svg.text(bowl.centre, &count.to_string(), 19, stones),
            _ => {}
        }
        if self.style != Style::Empty {
            self.mandarins(place, plan, svg);
        }
    }

    /// What is written beside a pit.
    fn labels(&self, pit: Pit, plan: &Plan, ink: &str, svg: &mut Svg) {
        let count = self.board.count(Place::Pit(pit));
        if let Some(point) = plan.count(pit).filter(|_| count > 0) {
            svg.text(point, &count.to_string(), 16, ink);
        }
        if self.named {
            for (point, name) in plan.names(pit) {
                svg.note(point, &name, ink);
            }
        }
    }

    fn store(&self, side: Side, plan: &Plan, svg: &mut Svg) {
        let place = Place::Store(side);
        let (bowl, (paint, ink)) = (plan.bowl(place), self.colours(place));
        svg.rectangle(bowl.corner(), bowl.size, 18, paint);
        let score = self.board.scores(&self.rules)[side];
        if self.style != Style::Empty || score != 0 {
            svg.text(bowl.centre, &signed(score), 20, ink);
        }
        self.mandarins(place, plan, svg);
    }

    fn mandarins(&self, place: Place, plan: &Plan, svg: &mut Svg) {
        let spots = &plan.mandarins(place)[..usize::from(self.board.mandarins(place))];
        svg.dots(spots, 20, if self.style == Style::Wood { "#f08a5a" } else { BLACK });
    }
}

//! OGN, PlayOK and MGN: tags in brackets, then numbered moves.

use mancala_rules::{Game, Side, Start};

use crate::format::MGN_VERSION;
use crate::marks::{ATSYRAU, ended_in_atsyrau, last_move};
use crate::spelling::{is_escaped, is_name_char, is_result};
use crate::text::tidy;
use crate::verdict::points;
use crate::{Format, Note, Record, Remark, Tags, fen};

/// Lines stay shorter than this, unless one word is longer.
const COLUMNS: usize = 80;

/// Tags that are written from the game itself, whatever the record says.
const DERIVED: [&str; 4] = ["MGN", "Options", "Deal", "FEN"];

pub(super) fn write(record: &Record, format: Format) -> String {
    let tags = tags(record, format);
    let mut text = String::new();
    for (name, value) in tags.iter() {
        text += &format!("[{name} \"");
        for c in tidy(value).chars() {
            if is_escaped(c) {
                text.push('\\');
            }
            text.push(c);
        }
        text += "\"]\n";
    }
    text.push('\n');

    let game = &record.game;
    let start = Game::new(*game.rules(), *game.start()).expect("the game began there");
    let mut writer = Writer { text, column: 0, opened: false, game: start, numbers: Vec::new() };
    writer.line(&mut game.plies().iter().map(|ply| ply.token()), &record.notes);
    let result = tags.get("Result").filter(|result| is_result(result)).unwrap_or("*");
    if format != Format::Ogn || result != "*" {
        writer.word(result);
    }
    if ended_in_atsyrau(game) {
        writer.comment(ATSYRAU);
    }
    writer.text + "\n"
}

fn tags(record: &Record, format: Format) -> Tags {
    let game = &record.game;
    let mut tags = Tags::default();
    let players = if format == Format::Ogn { ["South", "North"] } else { ["White", "Black"] };
    match format {
        Format::Ogn => tags.set("Variant", "Oware Abapa"),
        Format::PlayOk => {}
        _ => {
            tags.set("Variant", game.rules().game().name());
            tags.set("MGN", &MGN_VERSION.to_string());
        }
    }
    if format != Format::Mgn {
        for name in ["Event", "Site", "Date", "Round"] {
            tags.set(name, "?");
        }
        for side in Side::ALL {
            tags.set(players[side], record.tags.player(side).unwrap_or("?"));
        }
        tags.set("Result", "*");
    }
    for (name, value) in record.tags.iter() {
        let name = name.chars().filter(|&c| is_name_char(c)).collect::<String>();
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let derived = DERIVED.into_iter().any(is) || (is("Variant") && format != Format::PlayOk);
        if !derived && !name.is_empty() {
            tags.set(&name, value);
        }
    }
    if let Some(result) = result(record, format).filter(|_| record.tags.get("Result").is_none()) {
        tags.set("Result", &result);
    }
    let changes = game.rules().changes();
    let options: Vec<_> =
        changes.map(|(setting, value)| format!("{}={value}", setting.name())).collect();
    if !options.is_empty() {
        tags.set("Options", &options.join(" "));
    }
    match game.start() {
        Start::Board(board) => tags.set("FEN", &fen::write(board)),
        Start::Opening { deal: deal @ 1.. } => tags.set("Deal", &deal.to_string()),
        _ => {}
    }
    tags
}

fn result(record: &Record, format: Format) -> Option<String> {
    let [south, north] = record.game.position().stores();
    Some(match record.game.outcome() {
        Some(_) if format == Format::Ogn => format!("{south}-{north}"),
        Some(outcome) => points(outcome.winner).to_owned(),
        None => points(record.conclusion()?.result.winner()).to_owned(),
    })
}

struct Writer {
    text: String,
    column: usize,
    /// A variation has begun, and its `(` is to be written with the next word.
    opened: bool,
    game: Game,
    /// The number of the pair of turns that each move so far belongs to.
    numbers: Vec<usize>,
}

impl Writer {
    /// Writes moves and their notes, and returns how many it played.
    fn line(&mut self, moves: &mut dyn Iterator<Item = &str>, notes: &[Note]) -> usize {
        let mut notes = notes.iter().peekable();
        let mut played = 0;
        loop {
            let mut resumed = played == 0;
            while let Some(Note(_, remark)) = notes.next_if(|note| note.0 <= played) {
                self.remark(remark, played > 0);
                resumed |= matches!(remark, Remark::Variation(_));
            }
            let Some(token) = moves.next() else { return played };
            if self.game.play(token).is_err() {
                return played;
            }
            self.number(resumed);
            self.word(&last_move(&self.game));
            played += 1;
        }
    }

    /// Writes the number of the move just played, if it opens a pair or play is `resumed` with it.
    /// A pair opens each time the turn comes back to the player who began.
    fn number(&mut self, resumed: bool) {
        let plies = self.game.plies();
        let last = plies.len() - 1;
        let began = |index: usize| plies[index].mover() == plies[0].mover();
        let opens = began(last) && (last == 0 || !began(last - 1));
        self.numbers.truncate(last);
        let number = self.numbers.last().unwrap_or(&0) + usize::from(opens);
        self.numbers.push(number);
        if opens || resumed {
            self.word(&format!("{number}{}", if opens { "." } else { "..." }));
        }
    }

    fn remark(&mut self, remark: &Remark, after_move: bool) {
        match remark {
            Remark::Glyph(glyph) if is_glyph(glyph) => self.word(glyph),
            Remark::Comment(time) if remark.clock().is_some() => {
                self.word(&format!("{{[%clk {time}]}}"));
            }
            Remark::Comment(text) | Remark::Glyph(text) => self.comment(text),
            Remark::Variation(variation) if after_move => {
                let played = self.game.undo().expect("a move came before");
                let number = self.numbers.pop();
                self.opened = true;
                let moves = &mut variation.moves.iter().map(String::as_str);
                for _ in 0..self.line(moves, &variation.notes) {
                    self.game.undo();
                }
                if !std::mem::take(&mut self.opened) {
                    self.text.push(')');
                    self.column += 1;
                }
                self.numbers.truncate(self.game.plies().len());
                self.numbers.extend(number);
                self.game.play(played.token()).expect("it was legal before");
            }
            Remark::Variation(_) => {}
        }
    }

    fn comment(&mut self, text: &str) {
        let text = tidy(text);
        // Braces have no escape, so such a comment takes the rest of a line.
        if text.contains('}') {
            self.word(&format!(";; {text}"));
            self.text.push('\n');
            self.column = 0;
        } else {
            // A line that began with a bracket would be taken for the next game's tag, so the space
            // before one is hidden, as a line feed, from the splitting into words.
            let joined = format!("{{{}}}", text.replace(" [", "\n["));
            for word in joined.split(' ') {
                self.word(&word.replace('\n', " "));
            }
        }
    }

    fn word(&mut self, word: &str) {
        let opened = std::mem::take(&mut self.opened);
        let width = word.chars().count() + usize::from(opened);
        if self.column > 0 {
            let fits = self.column + 1 + width < COLUMNS;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        if opened {
            self.text.push('(');
        }
        self.text += word;
        self.column += width;
    }
}

fn is_glyph(text: &str) -> bool {
    match text.strip_prefix('$') {
        Some(number) => number.chars().all(|c| c.is_ascii_digit()),
        None => !text.is_empty() && text.chars().all(|c| c == '!' || c == '?'),
    }
}

//! The games that two logs come to. Every device that has the same logs finds the same games.

use mancala_records::{Clock, Conclusion, Link, Proposal, Reason, Verdict};
use mancala_rules::{Game, Side, Start, Turn};

use crate::act::{Act, Commitment, Entry};
use crate::crypto::Bytes32;
use crate::logs::{GUEST, HOST, Logs, Player};
use crate::{Deed, Fault, Remark, Wish};

/// The most reactions of a player from one move to the next.
const MOST_REACTIONS: u8 = 3;

/// One game of a series.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bout {
    pub(crate) game: Game,
    pub(crate) host_side: Side,
    pub(crate) clock: Option<Clock>,
    pub(crate) conclusion: Option<Conclusion>,
    pub(crate) helped: bool,
    /// The earlier games that each player has won.
    pub(crate) score: [u32; 2],
    /// How many moves it began with.
    given: usize,
}

/// A player's part in a secret pair of choices.
#[derive(Clone, Default)]
pub(crate) enum Secret {
    #[default]
    Due,
    Committed(Commitment),
    Revealed(String),
}

/// A wish that waits for an answer.
#[derive(Clone, Copy)]
pub(crate) struct Asked {
    pub(crate) by: Player,
    pub(crate) wish: Wish,
    /// How many entries its log had with it.
    entries: usize,
    /// How many moves a take-back would leave.
    kept: usize,
}

/// The games so far, and what is under way in the last.
#[derive(Clone)]
pub(crate) struct Series {
    pub(crate) earlier: Vec<Bout>,
    pub(crate) bout: Bout,
    pub(crate) names: [Option<String>; 2],
    pub(crate) asked: Option<Asked>,
    pub(crate) secrets: [Secret; 2],
    pub(crate) remarks: [Option<(usize, Remark)>; 2],
    is_serious: bool,
    reactions: [u8; 2],
    /// How many entries of each log have been played out.
    done: [usize; 2],
    /// How many entries each log had when a move was last taken back or a rematch began.
    reset: [usize; 2],
}

impl Bout {
    pub(crate) fn side(&self, player: Player) -> Side {
        if player == HOST { self.host_side } else { !self.host_side }
    }

    fn player(&self, side: Side) -> Player {
        if side == self.host_side { HOST } else { GUEST }
    }

    pub(crate) fn result(&self) -> Option<Verdict> {
        let on_board = self.game.outcome().map(|outcome| Verdict::new(outcome.winner));
        on_board.or(self.conclusion.map(|conclusion| conclusion.result))
    }

    fn turn(&self) -> Option<Turn> {
        self.game.turn().filter(|_| self.conclusion.is_none())
    }

    /// Who would win if the players stopped and counted.
    fn counted(&self) -> Option<Verdict> {
        let [south, north] = self.game.count_out()?;
        let leader = if south > north { Side::South } else { Side::North };
        Some(Verdict::new((south != north).then_some(leader)))
    }

    fn play(&mut self, token: &str) -> Option<()> {
        self.turn()?;
        self.game.play(token).ok()?;
        if self.game.plies().len() >= Game::MAX_MOVES {
            self.conclude(self.counted().unwrap_or(Verdict::Draw), Reason::MoveLimit);
        }
        Some(())
    }

    fn conclude(&mut self, result: Verdict, reason: Reason) -> Option<()> {
        self.turn()?;
        self.conclusion = Some(Conclusion::new(result, reason));
        Some(())
    }

    fn award(&mut self, winner: Player, reason: Reason) -> Option<()> {
        self.conclude(Verdict::new(Some(self.side(winner))), reason)
    }

    /// Whether a side may make this secret choice. North's does not depend on South's.
    pub(crate) fn may_choose(&self, side: Side, token: &str) -> bool {
        let mut game = self.game.clone();
        // Set-ups are too many to list, but one suits either side.
        let any = game.legal().into_iter().next().unwrap_or(token.to_owned());
        (side == Side::South || game.play(&any).is_ok()) && game.play(token).is_ok()
    }

    /// The players take turns to start, unless the rules give the start to the winner.
    fn rematch(&self) -> Option<Bout> {
        let rules = *self.game.rules();
        let winner = self.result()?.winner();
        let starter = winner.filter(|_| rules.winner_starts_rematch()).unwrap_or(Side::North);
        let mut score = self.score;
        if let Some(winner) = winner {
            score[self.player(winner)] += 1;
        }
        let deal = match *self.game.start() {
            Start::Opening { deal } => deal.wrapping_add(1),
            _ => 0,
        };
        Some(Bout {
            game: Game::new(rules, Start::Opening { deal }).ok()?,
            host_side: if starter == self.host_side { Side::South } else { Side::North },
            clock: self.clock.and_then(|clock| Clock::new(clock.seconds, clock.increment)),
            conclusion: None,
            helped: false,
            score,
            given: 0,
        })
    }
}

/// Of two acts that were made without knowledge of each other, the lower goes first. An ending
/// therefore costs no move, and cannot be dated back to before a win on the board.
fn rank(act: &Act) -> u8 {
    match act {
        Act::Seen | Act::Deed(Deed::Name(_) | Deed::React(_)) => 0,
        Act::Deed(Deed::Accept) => 1,
        Act::Commit(_) | Act::Reveal(_) => 2,
        Act::Deed(Deed::Move(_) | Deed::Ask(_) | Deed::Decline) => 2,
        Act::Deed(Deed::Resign | Deed::Flag | Deed::EndEarly) => 3,
        Act::Deed(Deed::Claim) => 4,
    }
}

impl Series {
    pub(crate) fn new(terms: &Link) -> Series {
        let given = terms.game.plies().len();
        Series {
            earlier: Vec::new(),
            bout: Bout {
                game: terms.game.clone(),
                host_side: terms.side,
                clock: terms.details.clock,
                conclusion: None,
                helped: given > 0,
                score: [0, 0],
                given,
            },
            names: [terms.details.names[terms.side].clone(), None],
            asked: None,
            secrets: Default::default(),
            remarks: [None, None],
            is_serious: terms.details.serious,
            reactions: [0, 0],
            done: [0, 0],
            reset: [0, 0],
        }
    }

    /// Plays out both logs. An act that crossed with one which forestalled it is passed over. Any
    /// other that the rules do not allow is a fault.
    pub(crate) fn of(terms: &Link, logs: &Logs) -> Result<Series, Fault> {
        let mut series = Series::new(terms);
        while let Some((player, entry)) = series.next(logs) {
            let has_crossed = entry.seen < series.done[1 - player];
            if !series.apply(player, &logs.0[player].owner, entry) {
                if !has_crossed {
                    return Err(Fault::Illegal);
                }
                series.done[player] += 1;
            }
        }
        // Entries are left over only if each claims to have seen the other.
        let is_whole = series.done == logs.0.each_ref().map(|log| log.entries.len());
        is_whole.then_some(series).ok_or(Fault::Illegal)
    }

    fn next<'a>(&self, logs: &'a Logs) -> Option<(Player, &'a Entry)> {
        let heads = [HOST, GUEST].into_iter().filter_map(|player| {
            let entry = logs.0[player].entries.get(self.done[player])?;
            (entry.seen <= self.done[1 - player]).then_some((player, entry))
        });
        heads.min_by_key(|(_, entry)| rank(&entry.act))
    }

    /// Plays out a player's next entry. False, with nothing changed, if it is not allowed.
    pub(crate) fn apply(&mut self, player: Player, owner: &Bytes32, entry: &Entry) -> bool {
        let is_outdated = entry.seen < self.reset[1 - player] && rank(&entry.act) > 0;
        self.done[player] += 1;
        if is_outdated || self.act(player, owner, entry).is_none() {
            self.done[player] -= 1;
            return false;
        }
        let side = self.bout.side(player);
        if let (Some(clock), Some(left)) = (&mut self.bout.clock, entry.left) {
            clock.left[side] = left.min(clock.left[side].saturating_add(clock.increment * 1000));
        }
        if self.bout.turn().is_none() {
            self.asked.take_if(|asked| asked.wish != Wish::Rematch);
        }
        true
    }

    fn act(&mut self, player: Player, owner: &Bytes32, entry: &Entry) -> Option<()> {
        match &entry.act {
            Act::Seen => Some(()),
            Act::Commit(commitment) => {
                if !self.is_secret() || !matches!(self.secrets[player], Secret::Due) {
                    return None;
                }
                self.secrets[player] = Secret::Committed(commitment.clone());
                self.moved(player);
                Some(())
            }
            Act::Reveal(key) => self.reveal(player, owner, key),
            Act::Deed(deed) => self.deed(player, deed, entry.seen),
        }
    }

    fn deed(&mut self, player: Player, deed: &Deed, seen: usize) -> Option<()> {
        let other = 1 - player;
        let to_answer = self.asked.filter(|asked| asked.by == other && asked.entries <= seen);
        match deed {
            Deed::Move(token) => {
                if !self.is_due(player) || self.is_secret() {
                    return None;
                }
                self.bout.play(token)?;
                self.moved(player);
            }
            Deed::Ask(wish) => self.ask(player, *wish)?,
            Deed::Accept => self.grant(to_answer?)?,
            Deed::Decline => {
                to_answer?;
                self.asked = None;
                self.remark(player, Remark::Declined);
            }
            Deed::Resign => self.bout.award(other, Reason::Resignation)?,
            Deed::Flag => self.lose_on_time(player)?,
            // A claim stands even against a move that was on its way.
            Deed::Claim if self.is_due(other) || seen < self.done[other] => {
                self.lose_on_time(other)?;
            }
            Deed::Claim => return None,
            Deed::EndEarly => {
                let winner = self.bout.player(self.bout.game.decided()?);
                self.bout.award(winner, Reason::Agreement)?;
            }
            Deed::Name(name) => self.names[player] = Some(name.clone()).filter(|it| !it.is_empty()),
            Deed::React(reaction) => {
                if !self.may_react(player) {
                    return None;
                }
                self.reactions[player] += 1;
                self.remark(player, Remark::Reaction(*reaction));
            }
        }
        Some(())
    }

    /// Both players are to choose at once.
    pub(crate) fn is_secret(&self) -> bool {
        self.bout.turn() == Some(Turn::Both)
    }

    /// Whether the game waits for this player.
    pub(crate) fn is_due(&self, player: Player) -> bool {
        match (self.bout.turn(), &self.secrets[player]) {
            (None, _) => false,
            (Some(Turn::Both), Secret::Due) => true,
            (Some(Turn::Both), _) => self.to_reveal(player).is_some(),
            (Some(turn), _) => turn.mover() == self.bout.side(player),
        }
    }

    /// The player's commitment, if it is time to reveal it: the other player has committed too.
    pub(crate) fn to_reveal(&self, player: Player) -> Option<&Commitment> {
        match (&self.secrets[player], &self.secrets[1 - player]) {
            (_, Secret::Due) => None,
            (Secret::Committed(commitment), _) => Some(commitment).filter(|_| self.is_secret()),
            (Secret::Due | Secret::Revealed(_), _) => None,
        }
    }

    pub(crate) fn may_react(&self, player: Player) -> bool {
        self.reactions[player] < MOST_REACTIONS
    }

    /// How many moves there were before the player's last, if that may be taken back.
    pub(crate) fn before_last_move(&self, player: Player) -> Option<usize> {
        let (plies, side) = (self.bout.game.plies(), self.bout.side(player));
        let last = plies.iter().rposition(|ply| ply.mover() == side)?;
        let is_open = plies[last..].iter().all(|ply| matches!(ply.turn(), Turn::Open(_)));
        let is_playing = matches!(self.bout.turn(), Some(Turn::Open(_)));
        (is_open && is_playing && last >= self.bout.given && !self.is_serious).then_some(last)
    }

    fn remark(&mut self, player: Player, remark: Remark) {
        self.remarks[player] = Some((self.done[player], remark));
    }

    /// A move declines the other player's wish.
    fn moved(&mut self, player: Player) {
        self.asked.take_if(|asked| asked.by != player);
        self.reactions = [0, 0];
    }

    fn reveal(&mut self, player: Player, owner: &Bytes32, key: &Bytes32) -> Option<()> {
        let token = self.to_reveal(player)?.open(owner, key)?;
        if !self.bout.may_choose(self.bout.side(player), &token) {
            return None;
        }
        self.secrets[player] = Secret::Revealed(token);
        if let [Secret::Revealed(host), Secret::Revealed(guest)] = self.secrets.clone() {
            self.secrets = Default::default();
            for side in Side::ALL {
                // Only the limit of moves can stop them now.
                self.bout.play(if side == self.bout.host_side { &host } else { &guest });
            }
        }
        Some(())
    }

    fn lose_on_time(&mut self, loser: Player) -> Option<()> {
        let mut clock = self.bout.clock?;
        self.bout.award(1 - loser, Reason::Time)?;
        clock.left[self.bout.side(loser)] = 0;
        self.bout.clock = Some(clock);
        Some(())
    }

    fn ask(&mut self, by: Player, wish: Wish) -> Option<()> {
        let kept = match wish {
            Wish::End(proposal) => self.terms(proposal).map(|_| 0)?,
            Wish::TakeBack => self.before_last_move(by)?,
            Wish::Rematch => self.bout.result().map(|_| 0)?,
        };
        match self.asked.filter(|asked| asked.wish == wish) {
            Some(asked) if asked.by == by => None,
            Some(asked) if wish != Wish::TakeBack => self.grant(asked),
            _ => {
                self.asked = Some(Asked { by, wish, entries: self.done[by], kept });
                Some(())
            }
        }
    }

    fn terms(&self, proposal: Proposal) -> Option<(Verdict, Reason)> {
        self.bout.turn()?;
        match proposal {
            Proposal::Draw => Some((Verdict::Draw, Reason::Agreement)),
            Proposal::Count => Some((self.bout.counted()?, Reason::Count)),
            _ => None,
        }
    }

    fn grant(&mut self, Asked { by, wish, kept, .. }: Asked) -> Option<()> {
        match wish {
            Wish::End(proposal) => {
                let (result, reason) = self.terms(proposal)?;
                return self.bout.conclude(result, reason);
            }
            Wish::TakeBack => {
                while self.bout.game.plies().len() > kept {
                    self.bout.game.undo();
                }
                self.bout.helped = true;
                self.remark(1 - by, Remark::TookBack);
            }
            Wish::Rematch => {
                let next = self.bout.rematch()?;
                self.earlier.push(std::mem::replace(&mut self.bout, next));
            }
        }
        self.asked = None;
        self.secrets = Default::default();
        self.reactions = [0, 0];
        self.reset = self.done;
        Some(())
    }
}

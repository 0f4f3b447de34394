use std::rc::Rc;

use mancala_art::{Sheet, random};
use mancala_rules::{Board, Event, Game, GameId, Pit, Place, Rules, Side};

use super::layout;
use crate::board::stones::places;
use crate::board::timeline::Timeline;
use crate::board::{Animator, Cue, Piles, Sound, Sprite, Trail};
use crate::prefs::Pace;
use crate::view::scene::{Callout, Motion};

fn pit(side: Side, index: usize) -> Place {
    Place::Pit(Pit::new(side, index))
}

fn begin(animator: &mut Animator, from: Board, events: Vec<Event>, to: &Board) {
    animator.start(Rc::new(Motion { id: 1, from, events, callouts: Vec::new() }), to, Pace::Normal);
}

fn play(game: &mut Game, animator: &mut Animator, token: &str) {
    let (from, events) = (game.board(), game.preview(token).unwrap());
    game.play(token).unwrap();
    begin(animator, from, events, &game.board());
}

fn looks(sprites: &[Sprite]) -> Vec<u32> {
    let mut looks: Vec<_> = sprites.iter().map(|sprite| sprite.look).collect();
    looks.sort_unstable();
    looks
}

fn sowing(drops: usize) -> Vec<Event> {
    (0..drops).map(|nth| Event::Drop { by: Side::South, into: pit(Side::South, nth % 6) }).collect()
}

#[test]
fn every_frame_of_every_game_has_the_same_stones_and_none_jumps_at_the_end() {
    for &id in GameId::ALL {
        let layout = layout(id, 360.0, 500.0);
        let mut game = Game::opening(Rules::new(id));
        let (mut animator, mut piles) = (Animator::new(&game.board()), Piles::new(&layout));
        let opening = looks(&animator.sprites(&layout, &mut piles));
        for ply in 0..24 {
            let mut legal = game.legal();
            if id == GameId::Omweso && ply < 2 {
                legal = vec!["=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4".to_owned()];
            }
            let Some(token) = legal.get((random(ply, 7) * legal.len() as f32) as usize) else {
                break;
            };
            play(&mut game, &mut animator, token);
            let end = Timeline::new(&game.events(ply as usize), Pace::Normal).end;
            let mut sprites = Vec::new();
            for frame in 0..=12 {
                animator.advance((end - 0.5) * frame as f32 / 12.0);
                sprites = animator.sprites(&layout, &mut piles);
                assert_eq!(looks(&sprites), opening, "{id} ply {ply}");
                assert!(sprites.iter().all(|sprite| layout.slab.distance(sprite.at) < 0.0));
            }
            animator.advance(end);
            assert!(!animator.is_moving());
            for rested in animator.sprites(&layout, &mut piles) {
                let same =
                    |it: &Sprite| it.look == rested.look && (it.at - rested.at).length() < 1.0;
                assert!(rested.height > 0.0 || sprites.iter().any(same), "{id} ply {ply}");
            }
            let (counts, board) = (animator.counts(), game.board());
            assert!(places(board.shape()).all(|place| counts.count(place) == board.count(place)));
        }
        assert!(game.plies().len() > 8);
    }
}

#[test]
fn stones_that_are_not_sown_stay_where_they_lie() {
    let layout = layout(GameId::Kalah, 900.0, 600.0);
    let mut game = Game::opening(Rules::new(GameId::Kalah));
    let (mut animator, mut piles) = (Animator::new(&game.board()), Piles::new(&layout));
    let before = animator.sprites(&layout, &mut piles);
    play(&mut game, &mut animator, "C");
    animator.advance(f32::INFINITY);
    let after = animator.sprites(&layout, &mut piles);
    assert_eq!(before.iter().filter(|sprite| !after.contains(sprite)).count(), 4);
}

#[test]
fn counts_rise_one_pit_at_a_time_with_a_sound_for_each() {
    let mut game = Game::opening(Rules::new(GameId::Kalah));
    let mut animator = Animator::new(&game.board());
    play(&mut game, &mut animator, "C");
    let (mut rows, mut sounds) = (Vec::new(), Vec::new());
    for frame in 0..200 {
        sounds.extend(animator.advance(16.0 * frame as f32));
        rows.push(animator.counts().half(Side::South)[2..].to_vec());
    }
    rows.dedup();
    assert_eq!(rows, [[0, 4, 4, 4], [0, 5, 4, 4], [0, 5, 5, 4], [0, 5, 5, 5]]);
    let stones = Sound::Stones;
    assert_eq!(
        sounds,
        [Sound::Scoop, stones, stones, stones, Sound::Store, Sound::Again].map(Cue::Sound)
    );
}

#[test]
fn a_mandarin_flies_to_its_captor_and_scores_when_it_lands() {
    let layout = layout(GameId::Oanquan, 900.0, 600.0);
    let from = Game::opening(Rules::new(GameId::Oanquan)).board();
    let capture = Event::Mandarin { by: Side::North, pit: from.shape().end(Side::South).unwrap() };
    let mut to = from;
    to.apply(capture);
    let flight = Timeline::new(&[capture], Pace::Normal).steps[0].timing;
    let mut animator = Animator::new(&from);
    begin(&mut animator, from, vec![capture], &to);
    let seen = [flight.leaves, (flight.leaves + flight.lands) / 2.0, flight.lands].map(|time| {
        animator.advance(time);
        let sprites = animator.sprites(&layout, &mut Piles::new(&layout));
        let mandarin = sprites.iter().find(|sprite| sprite.look == Sheet::BIG).unwrap();
        let cell = layout.cells.iter().find(|cell| cell.bowl.distance(mandarin.at) < 0.0);
        let place = cell.filter(|_| mandarin.height == 0.0).map(|cell| cell.place);
        (place, animator.counts().scores(&Rules::new(GameId::Oanquan)))
    });
    let (square, store) = (pit(Side::South, 5), Place::Store(Side::North));
    assert_eq!(seen, [(Some(square), [0, 0]), (None, [0, 0]), (Some(store), [0, 10])]);
}

#[test]
fn a_skipped_motion_still_gives_its_callouts() {
    let game = Game::opening(Rules::new(GameId::Kalah));
    let (from, events) = (game.board(), game.preview("C").unwrap());
    let callout = Callout { event: events.len() - 1, side: Side::South, text: "Again".into() };
    let mut animator = Animator::new(&from);
    animator.start(
        Rc::new(Motion { id: 1, from, events, callouts: vec![callout.clone()] }),
        &from,
        Pace::Slow,
    );
    assert!(animator.advance(f32::INFINITY).contains(&Cue::Callout(callout)));
    assert!(!animator.is_moving());
}

#[test]
fn an_annulled_move_flies_back_and_a_swap_flies_across() {
    let layout = layout(GameId::Kalah, 900.0, 600.0);
    let mut game = Game::opening(Rules::new(GameId::Kalah));
    let (opening, mut annulled) = (game.board(), game.preview("A").unwrap());
    annulled.push(Event::Annul);
    game.play("A").unwrap();
    let mut swapped = game.board();
    swapped.apply(Event::Swap);
    for (from, events, to) in
        [(opening, annulled, opening), (game.board(), vec![Event::Swap], swapped)]
    {
        let last = Timeline::new(&events, Pace::Normal).steps.pop().unwrap().timing;
        let mut animator = Animator::new(&from);
        begin(&mut animator, from, events, &to);
        animator.advance((last.leaves + last.lands) / 2.0);
        let sprites = animator.sprites(&layout, &mut Piles::new(&layout));
        assert!(sprites.iter().filter(|sprite| sprite.height > 0.5).count() >= 4);
        animator.advance(last.lands);
        assert!(animator.is_moving());
        assert_eq!(
            Side::ALL.map(|side| animator.counts().half(side).to_vec()),
            Side::ALL.map(|side| to.half(side).to_vec())
        );
    }
}

#[test]
fn drops_keep_the_pace_and_long_turns_speed_up() {
    for (pace, beat) in [(Pace::Slow, 400.0), (Pace::Normal, 160.0), (Pace::Fast, 80.0)] {
        let steps = Timeline::new(&sowing(8), pace).steps;
        assert!(steps.windows(2).all(|pair| pair[1].at - pair[0].at == beat));
    }
    assert!(Timeline::new(&sowing(600), Pace::Normal).end < 12_000.0);
    assert!(Timeline::new(&sowing(60_000), Pace::Normal).end < 24_000.0);
}

#[test]
fn both_hands_drop_together_between_ticks() {
    let mut game = Game::opening(Rules::new(GameId::Sungka));
    game.play("C").unwrap();
    let events = game.preview("e").unwrap();
    let steps = Timeline::new(&events, Pace::Normal).steps;
    let times = Side::ALL.map(|side| {
        let drops = events
            .iter()
            .zip(&steps)
            .filter(|(event, _)| matches!(event, Event::Drop { by, .. } if *by == side));
        drops.map(|(_, step)| step.at).take(10).collect::<Vec<_>>()
    });
    assert_eq!(times[0], times[1]);
    assert!(times[0].len() == 10 && times[0].is_sorted_by(|earlier, later| earlier < later));
}

#[test]
fn a_trail_gives_the_origin_the_path_the_landing_and_the_result() {
    let south = Side::South;
    let trail = Trail::of(&Game::opening(Rules::new(GameId::Kalah)).preview("C").unwrap());
    let store = Place::Store(south);
    assert_eq!(trail.origins, [Pit::new(south, 2)]);
    assert_eq!(trail.steps.len(), 4);
    assert_eq!(trail.steps[3], (pit(south, 5), store));
    assert_eq!((trail.landings, trail.again), ([Some(store), None], Some(south)));
    assert_eq!([pit(south, 1), pit(south, 2), store].map(|place| trail.change(place)), [0, -4, 1]);
}

#[test]
fn every_sound_is_audible_unclipped_and_dies_away() {
    use Sound::*;
    for sound in [Wood, Stones, Store, Scoop, Capture, Again, End] {
        let samples = sound.samples();
        let peak = |part: &[f32]| part.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.05..0.9).contains(&peak(&samples)), "{sound:?}");
        assert!(peak(&samples[samples.len() - 20..]) < 0.005, "{sound:?}");
    }
}

#[test]
fn without_events_each_store_refills_its_own_pits_stone_by_stone() {
    let to = Game::opening(Rules::new(GameId::Kalah)).board();
    let mut from = Board::empty(to.shape());
    Side::ALL.into_iter().for_each(|side| from.set_count(Place::Store(side), 24));
    let mut animator = Animator::new(&from);
    begin(&mut animator, from, Vec::new(), &to);
    animator.advance(550.0);
    let counts = animator.counts();
    assert_eq!((counts.stores(), counts.count(pit(Side::South, 0))), ([0, 24], 4));
    assert_eq!(counts.count(pit(Side::South, 5)), 0);
    animator.advance(2000.0);
    assert!(!animator.is_moving() && animator.board() == &to);
}

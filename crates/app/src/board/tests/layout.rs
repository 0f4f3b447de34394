use mancala_art::{Area, Point};
use mancala_rules::{GameId, Place, Side};

use super::layout;
use crate::board::{Animator, Arrow, Cell, Design, Layout, Piles};
use crate::prefs::Finish;

const BOXES: [(f32, f32); 9] = [
    (320.0, 400.0),
    (360.0, 480.0),
    (412.0, 760.0),
    (420.0, 280.0),
    (520.0, 350.0),
    (700.0, 700.0),
    (900.0, 600.0),
    (1600.0, 400.0),
    (3300.0, 2000.0),
];

fn every_layout() -> impl Iterator<Item = (String, Layout)> {
    GameId::ALL.iter().flat_map(|&game| {
        BOXES.into_iter().flat_map(move |(width, height)| {
            [Finish::Traditional, Finish::Contrast].map(|finish| {
                let size = Point::new(width, height);
                let layout = Layout::new(Design::of(game, finish), size, Side::South);
                (format!("{game} {finish:?} {width}x{height}"), layout)
            })
        })
    })
}

fn overlap(one: Area, other: Area) -> bool {
    let (apart, reach) = (one.centre - other.centre, one.half + other.half);
    apart.x.abs() < reach.x - 0.01 && apart.y.abs() < reach.y - 0.01
}

fn place(layout: &Layout, name: &str) -> Place {
    match Side::from_name(name) {
        Some(side) => Place::Store(side),
        None => Place::Pit(layout.design.shape.pit(name).unwrap()),
    }
}

fn centre(layout: &Layout, name: &str) -> Point {
    layout.cell(place(layout, name)).unwrap().bowl.centre
}

#[test]
fn everything_is_in_the_box_and_no_targets_overlap() {
    for (name, layout) in every_layout() {
        let targets = layout.cells.iter().map(|cell| cell.target);
        for area in targets.chain(layout.plates.map(|plate| plate.room)).chain([layout.slab]) {
            let (low, high) = (area.centre - area.half, layout.size - area.centre - area.half);
            assert!(low.x.min(low.y).min(high.x).min(high.y) >= 0.0, "{name}: {area:?}");
        }
        for (index, cell) in layout.cells.iter().enumerate() {
            let clash = layout.cells[..index].iter().find(|it| overlap(it.target, cell.target));
            assert_eq!(clash, None, "{name}: {:?}", cell.place);
        }
    }
}

#[test]
fn bowls_and_counts_are_on_the_wood_and_counts_are_off_the_stones() {
    for (name, layout) in every_layout() {
        let Some(carving) = layout.carving() else { continue };
        for cell in &layout.cells {
            for step in 0..24 {
                let far =
                    cell.bowl.centre + Point::heading(step as f32 / 24.0) * layout.size.length();
                let inwards = (cell.bowl.centre - far).unit();
                let rim = (0..40).fold(far, |point, _| point + inwards * cell.bowl.distance(point));
                assert!(carving.outside(rim) < -0.5 * carving.border, "{name}: {:?}", cell.place);
            }
            if let Place::Pit(_) = cell.place {
                let clear = |it: &Cell| it.bowl.distance(cell.count) > 0.7 * layout.em;
                assert!(layout.cells.iter().all(clear), "{name}: {:?}", cell.place);
                assert!(
                    carving.outside(cell.count) < -0.75 * layout.em,
                    "{name}: {:?}",
                    cell.place
                );
            }
        }
    }
}

#[test]
fn every_pit_suits_a_finger_on_a_small_phone() {
    for &game in GameId::ALL {
        for height in [470.0, 500.0] {
            let layout = layout(game, 360.0, height);
            for cell in layout.cells.iter().filter(|cell| matches!(cell.place, Place::Pit(_))) {
                assert!(2.0 * cell.target.radius() >= 44.0, "{game} at {height}: {cell:?}");
            }
        }
    }
}

#[test]
fn upright_the_near_row_is_sown_downwards_on_the_left_unless_clockwise() {
    for (game, on_the_left) in [(GameId::Kalah, true), (GameId::Sungka, false)] {
        let layout = layout(game, 360.0, 500.0);
        let [first, second, store] = ["A", "B", "south"].map(|name| centre(&layout, name));
        assert_eq!(first.x < 180.0, on_the_left, "{game}");
        assert!(first.y < second.y && second.y < store.y, "{game}");
    }
}

#[test]
fn flipping_turns_the_board_half_round() {
    let south = layout(GameId::Bao, 900.0, 600.0);
    let north = Layout::new(south.design, south.size, Side::North);
    assert!(centre(&south, "B1").y > centre(&south, "A1").y);
    assert_eq!(centre(&south, "A1").x, centre(&south, "a8").x);
    assert_eq!(centre(&south, "B1"), centre(&north, "b1"));
}

#[test]
fn arrow_keys_follow_the_picture() {
    use Arrow::*;
    let cases = [
        (GameId::Kalah, 900.0, "A", Right, Some("B")),
        (GameId::Kalah, 900.0, "A", Up, Some("f")),
        (GameId::Kalah, 900.0, "A", Down, None),
        (GameId::Kalah, 900.0, "f", Up, None),
        (GameId::Kalah, 900.0, "F", Right, Some("south")),
        (GameId::Kalah, 900.0, "south", Left, Some("F")),
        (GameId::Kalah, 900.0, "south", Up, Some("a")),
        (GameId::Kalah, 360.0, "A", Down, Some("B")),
        (GameId::Kalah, 360.0, "A", Right, Some("f")),
        (GameId::Sungka, 900.0, "A", Left, Some("B")),
        (GameId::Toguz, 900.0, "C", Up, Some("g")),
        (GameId::Bao, 900.0, "B1", Up, Some("A1")),
        (GameId::Bao, 900.0, "B8", Right, Some("south")),
        (GameId::Bao, 900.0, "B8", Down, None),
        (GameId::BaoKujifunza, 900.0, "A8", Right, None),
        (GameId::Oanquan, 900.0, "E", Right, Some("F")),
        (GameId::Oanquan, 900.0, "A", Left, Some("f")),
        (GameId::Oanquan, 900.0, "F", Up, Some("a")),
        (GameId::Oanquan, 900.0, "A", Down, Some("south")),
        (GameId::Oanquan, 900.0, "south", Up, Some("C")),
    ];
    for (game, width, from, arrow, to) in cases {
        let layout = layout(game, width, 500.0);
        let reached = layout.neighbour(place(&layout, from), arrow);
        assert_eq!(reached, to.map(|to| place(&layout, to)), "{game} {from} {arrow:?}");
    }
}

#[test]
fn arrow_keys_reach_every_bowl() {
    for (name, layout) in every_layout() {
        let (mut reached, mut next) = (vec![layout.cells[0].place], 0);
        while let Some(&from) = reached.get(next) {
            for arrow in [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down] {
                let new = layout.neighbour(from, arrow).filter(|to| !reached.contains(to));
                reached.extend(new);
            }
            next += 1;
        }
        assert_eq!(reached.len(), layout.cells.len(), "{name}");
    }
}

#[test]
fn ten_stones_can_be_counted_and_eighty_stay_in_the_bowl() {
    for &game in GameId::ALL {
        for layout in [layout(game, 360.0, 500.0), layout(game, 900.0, 600.0)] {
            let mut piles = Piles::new(&layout);
            for cell in &layout.cells {
                let spots: Vec<_> =
                    (0..80).map(|slot| piles.spot(cell.place, slot).unwrap()).collect();
                for (slot, &spot) in spots.iter().enumerate() {
                    let name = format!("{game} {:?}, stone {slot}", cell.place);
                    assert!(cell.bowl.distance(spot) < -0.8 * layout.stone, "{name}");
                    let hides = |&below: &Point| (below - spot).length() < layout.stone;
                    assert!(slot >= 10 || !spots[..slot].iter().any(hides), "{name}");
                }
            }
        }
    }
}

#[test]
fn a_mandarin_lies_in_its_place_and_hides_no_stone() {
    for (name, layout) in every_layout().filter(|(_, layout)| layout.design.shape.has_ends()) {
        let mut piles = Piles::new(&layout);
        for (home, square) in [(Side::South, "F"), (Side::North, "f")] {
            for place in [square, "south", "north"].map(|name| place(&layout, name)) {
                let mandarin = layout.mandarin_spot(home, place).unwrap();
                let inside = -layout.cell(place).unwrap().bowl.distance(mandarin);
                assert!(inside > 0.9 * layout.biggest, "{name} {place:?}");
                for slot in 0..50 {
                    let apart = (piles.spot(place, slot).unwrap() - mandarin).length();
                    assert!(apart > layout.biggest, "{name} {place:?}, stone {slot}");
                }
            }
        }
    }
}

#[test]
fn stones_go_round_a_mandarin_before_they_pile_up() {
    for layout in [layout(GameId::Oanquan, 360.0, 500.0), layout(GameId::Oanquan, 900.0, 600.0)] {
        let (mut piles, square) = (Piles::new(&layout), place(&layout, "F"));
        let spots: Vec<_> = (0..14).map(|slot| piles.spot(square, slot).unwrap()).collect();
        for (slot, &spot) in spots.iter().enumerate() {
            let clear = |&other: &Point| (other - spot).length() > 1.2 * layout.stone;
            assert!(spots[..slot].iter().all(clear), "{:?}, stone {slot}", layout.size);
        }
    }
}

#[test]
fn the_arrow_into_a_mandarin_square_leaves_the_mandarin_in_sight() {
    for layout in [layout(GameId::Oanquan, 360.0, 500.0), layout(GameId::Oanquan, 900.0, 600.0)] {
        for names in [["E", "F"], ["A", "f"]] {
            let pits = names.map(|name| layout.design.shape.pit(name).unwrap());
            let (arrow, _) = layout.signpost(pits[1], pits).unwrap();
            let square = layout.cell(Place::Pit(pits[1])).unwrap().bowl;
            // The radius of .board-offer.arrow in board-notes.css.
            let apart = (arrow - square.centre).length() - 0.28 * layout.pitch;
            assert!(square.distance(arrow) < 0.0 && apart > 0.8 * layout.biggest, "{names:?}");
        }
    }
}

#[test]
fn a_box_too_small_to_play_in_is_still_drawn() {
    for &game in GameId::ALL {
        for (width, height) in [(16.0, 16.0), (16.0, 300.0), (300.0, 16.0), (70.0, 90.0)] {
            let layout = layout(game, width, height);
            let sprites = Animator::opening(game).sprites(&layout, &mut Piles::new(&layout));
            assert!(sprites.iter().all(|sprite| sprite.at.length().is_finite()));
            assert_eq!(layout.carving().unwrap().pixels(1.0, 16, 0..16).len(), 4 * 16 * 16);
            let sheet = layout.sheet(1.0);
            assert!(sheet.pixels(0..sheet.size().1).iter().any(|&byte| byte > 0));
        }
    }
}

#[test]
fn wood_carved_in_bands_is_the_same_as_wood_carved_whole() {
    let carving = layout(GameId::Oware, 360.0, 500.0).carving().unwrap();
    let bands = [0..97, 97..250].map(|rows| carving.pixels(0.5, 180, rows));
    assert!(bands.concat() == carving.pixels(0.5, 180, 0..250));
}

#[test]
fn counts_stand_out_from_the_wood_behind_them() {
    let luminance = |pixel: &[u8]| {
        let linear = |byte: u8| ((f32::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2])
    };
    for &game in GameId::ALL {
        for finish in [Finish::Traditional, Finish::Maple, Finish::Walnut, Finish::Ebony] {
            let layout =
                Layout::new(Design::of(game, finish), Point::new(360.0, 500.0), Side::South);
            let carving = layout.carving().unwrap();
            // The two values of --writing in board.css.
            let ink = luminance(if carving.wood.is_pale() {
                &[0x33, 0x1c, 0x0a]
            } else {
                &[0xff, 0xf0, 0xd8]
            });
            for cell in layout.cells.iter().filter(|cell| matches!(cell.place, Place::Pit(_))) {
                let (column, row) = (cell.count.x as usize, cell.count.y as u32);
                let wood = luminance(&carving.pixels(1.0, 360, row..row + 1)[4 * column..]);
                let contrast = (wood.max(ink) + 0.05) / (wood.min(ink) + 0.05);
                assert!(contrast >= 4.5, "{game} {finish:?} {:?}: {contrast}", cell.place);
            }
        }
    }
}

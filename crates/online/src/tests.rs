//! What only a changed program could send, and the format's fixtures.

use mancala_records::{Reason, Verdict};

use crate::act::{Act, Commitment, Entry};
use crate::crypto::{self, SeatKey};
use crate::invitation::Invitation;
use crate::logs::{GUEST, HOST, Logs, Player, read_versioned};
use crate::nostr::{Event, Frame};
use crate::referee::Series;
use crate::room::Room;
use crate::{Device, Fault, link_value};

/// A device that stores nothing, and whose chance is a count.
struct Bare(u8);

impl Device for Bare {
    fn get(&self, _: &str) -> Option<String> {
        None
    }
    fn set(&mut self, _: &str, _: &str) -> bool {
        false
    }
    fn remove(&mut self, _: &str) {}
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
    fn random(&mut self) -> [u8; 32] {
        self.0 += 1;
        [self.0; 32]
    }
}

fn seat(player: Player) -> SeatKey {
    SeatKey::new(&[player as u8 + 1; 32]).unwrap()
}

fn invitation(terms: &str) -> Invitation {
    Invitation::new(terms, &seat(HOST).public(), &[9; 32]).unwrap()
}

/// The host's and the guest's log, signed with the keys of the `signers`.
fn signed_by(signers: [Player; 2], invitation: &Invitation, texts: [&str; 2]) -> Logs {
    let mut logs = Logs::new(invitation);
    for player in [HOST, GUEST] {
        logs.0[player].owner = seat(player).public();
        logs.0[player].entries =
            texts[player].split_terminator(' ').map(|it| Entry::read(it).unwrap()).collect();
    }
    for player in [HOST, GUEST] {
        logs.sign(player, invitation, &seat(signers[player]), &[0; 32]);
    }
    logs
}

fn series(terms: &str, texts: [&str; 2]) -> Result<Series, Fault> {
    let invitation = invitation(terms);
    Series::of(&invitation.terms, &signed_by([HOST, GUEST], &invitation, texts))
}

fn moves(series: &Series) -> String {
    Vec::from_iter(series.bout.game.plies().iter().map(|ply| ply.token())).join(" ")
}

fn tell(room: &mut Room, signers: [Player; 2], texts: [&str; 2]) -> Result<(), Fault> {
    let content = signed_by(signers, &room.invitation, texts).encrypt(&room.invitation, &[0; 32]);
    room.hear_link(&content, &mut Bare(0))
}

/// The host's room in a game of Oware after `A a B`.
fn hosts_room() -> Room {
    let mut room =
        Room::new(invitation("game=oware"), Some(seat(HOST)), vec!["ws://127.0.0.1:1".into()]);
    tell(&mut room, [HOST, GUEST], ["1:A 2:B", "0:!name=Bo 1:a"]).unwrap();
    room
}

#[test]
fn nothing_illegal_forged_or_rewritten_changes_the_game() {
    let cases = [
        (["1:A 2:B", "0:!name=Bo 1:a 2:z"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 2:C"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 2:b 2:C"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 2:!accept"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 2:!claim"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 2:!end"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 2:!rematch"], Fault::Illegal),
        (["1:A 2:B", "0:!name=Bo 1:a 0:b"], Fault::Damaged),
        (["1:A", "0:!name=Bo 1:b"], Fault::Rewritten),
        (["1:A", "0:!name=Bo 1:b 1:!resign"], Fault::Rewritten),
        // The guest cannot sign for the host.
        (["1:A 2:B 3:!resign", "0:!name=Bo 1:a 2:b"], Fault::Damaged),
        (["1:C", "0:!name=Bo 1:a 1:!seen 1:!seen"], Fault::Damaged),
    ];
    for (texts, fault) in cases {
        let mut room = hosts_room();
        let before = serde_json::to_string(&room.record()).unwrap();
        assert_eq!(tell(&mut room, [GUEST, GUEST], texts), Err(fault), "{texts:?}");
        assert_eq!(serde_json::to_string(&room.record()).unwrap(), before, "{texts:?}");
    }
    let mut room = hosts_room();
    let next = ["1:A 2:B", "0:!name=Bo 1:a 2:b"];
    assert_eq!(tell(&mut room, [2, 2], next), Err(Fault::Damaged), "a watcher's signature");
    assert_eq!(tell(&mut room, [GUEST, GUEST], next), Ok(()));
    assert_eq!(moves(&room.series), "A a B b");
}

#[test]
fn an_event_must_be_a_players_own() {
    let mut room = hosts_room();
    let logs = signed_by([HOST, GUEST], &room.invitation, ["1:A 2:B", "0:!name=Bo 1:a 2:b"]);
    let content = logs.encrypt(&room.invitation, &[0; 32]);
    let frame = |signer| {
        Event::new(&room.invitation.tag, content.clone(), 7, &seat(signer), &[0; 32]).frame()
    };
    let (good, strangers) = (frame(GUEST), frame(2));
    let (signature, other) =
        (good.rsplit_once("sig").unwrap(), strangers.rsplit_once("sig").unwrap());
    let forged = format!("{}sig{}", signature.0, other.1);
    for (frame, is_taken) in
        [(strangers, false), (forged, false), (good.replace(":7,", ":8,"), false), (good, true)]
    {
        let Some(Frame::Event(_, event)) = Frame::read(&frame.replacen(',', r#","room","#, 1))
        else {
            panic!()
        };
        assert_eq!(room.hear_event(&event, &mut Bare(0)).is_some(), is_taken);
        assert_eq!(moves(&room.series).ends_with('b'), is_taken);
    }
}

#[test]
fn acts_that_cross_come_to_one_game() {
    let ending = |series: &Series| series.bout.conclusion.map(|it| (it.result, it.reason));
    let cases = [
        (["0:A 0:!resign", "1:a"], "A a", Some((Verdict::North, Reason::Resignation))),
        (["0:!resign", "0:!resign"], "", Some((Verdict::North, Reason::Resignation))),
        (["0:A 0:!claim", "1:a"], "A a", Some((Verdict::South, Reason::Time))),
        (["0:!draw", "0:!draw"], "", Some((Verdict::Draw, Reason::Agreement))),
        (["0:!draw 0:A", "1:!accept"], "", Some((Verdict::Draw, Reason::Agreement))),
        // The move B was chosen for another position than the one that the take-back leaves.
        (["0:A 1:!back 1:B", "1:a 2:!accept"], "", None),
    ];
    for (texts, played, end) in cases {
        let series = series("game=oware&clock=60", texts).unwrap();
        assert_eq!((&*moves(&series), ending(&series)), (played, end), "{texts:?}");
    }
    let last_move = "game=mancala&clock=60&start=0-0-0-0-0-1-1-0-0-0-0-0-30-16-S";
    assert_eq!(series(last_move, ["0:F", "0:!claim"]).unwrap().bout.result(), Some(Verdict::South));
    assert!(series("game=oware", ["1:!seen", "1:!seen"]).is_err(), "each has seen the other");
}

#[test]
fn a_clock_gains_only_its_increment_and_reactions_are_few() {
    let timed = series("game=oware&clock=60&increment=2", ["0/999999:A", "1/41000:a"]).unwrap();
    assert_eq!(timed.bout.clock.unwrap().left, [62_000, 41_000]);
    let said = |count| vec!["0:!say=nice"; count].join(" ");
    assert!(
        series("game=oware", [&said(3), ""]).is_ok()
            && series("game=oware", [&said(4), ""]).is_err()
    );
    assert!(series("game=oware&serious=true", ["0:A 0:!back", ""]).is_err());
    assert_eq!(Entry::read(&format!("0:!name={}", "x".repeat(41))), None);
    assert_eq!(Entry::read("0:!say=anything"), None);
}

#[test]
fn a_secret_choice_can_be_neither_read_nor_changed_nor_copied() {
    let commit = |token, player, random| {
        let commitment = Commitment::new(token, &seat(player), &[random; 32]);
        (Act::Commit(commitment.clone()), Act::Reveal(commitment.key(&seat(player))))
    };
    let play = |(commit, reveal): &(Act, Act), north: &(Act, Act)| {
        let logs = [format!("0:{commit} 2:{reveal}"), format!("1:{} 1:{}", north.0, north.1)];
        series("game=sungka", [&logs[0], &logs[1]]).map(|series| moves(&series))
    };
    let (south, north) = (commit("A", HOST, 1), commit("c", GUEST, 2));
    assert_eq!(play(&south, &north).unwrap(), "A c");
    assert_eq!(play(&(south.0.clone(), commit("B", HOST, 3).1), &north), Err(Fault::Illegal));
    assert_eq!(play(&south, &south), Err(Fault::Illegal));
    assert_eq!(play(&south, &commit("A", GUEST, 2)), Err(Fault::Illegal));
    assert!(series("game=sungka", ["0:A", ""]).is_err(), "a secret choice is never sent openly");
    let set_up = commit("=10,10,10,0,0,0,0,0,0,0,0,0,0,0,1,1", HOST, 1);
    assert_eq!(set_up.0.to_string().len(), south.0.to_string().len());
}

#[test]
fn a_changed_invitation_is_told_from_a_later_one() {
    let text = invitation("game=oware").text;
    for end in 0..text.len() {
        assert_eq!(Invitation::read(&text[..end]).err(), Some(Fault::Damaged));
    }
    let later = [2, 0, 0];
    let later = crypto::to_base64(&[&later[..], &crypto::digest(later)[..4]].concat());
    assert_eq!(Invitation::read(&later).err(), Some(Fault::Newer));
    assert_eq!(read_versioned::<()>(br#"{"version":2}"#), Err(Fault::Newer));
}

#[test]
fn the_fixtures_of_version_1_are_read() {
    let stored = read_versioned(include_bytes!("../tests/fixtures/room-1.json"));
    let stored = stored.and_then(Room::of_record).unwrap();
    assert_eq!((stored.player(), stored.series.earlier.len()), (Some(HOST), 1));

    let link = include_str!("../tests/fixtures/turn-1.link").trim();
    let invitation = Invitation::read(&link_value(link, "online").unwrap()).unwrap();
    let [mut by_link, mut by_event] =
        [(); 2].map(|()| Room::new(invitation.clone(), None, Vec::new()));
    by_link.hear_link(&link_value(link, "turn").unwrap(), &mut Bare(0)).unwrap();
    let event = serde_json::from_str(include_str!("../tests/fixtures/event-1.json")).unwrap();
    by_event.hear_event(&event, &mut Bare(0)).unwrap();
    for room in [stored, by_link, by_event] {
        assert_eq!(room.series.names, [Some("Ama".into()), Some("Bo Ö".into())]);
        assert_eq!((&*moves(&room.series), room.series.bout.score), ("B d", [1, 0]));
    }
}

//! Finding a game by name or place.

use mancala_app::input::{LearnInput, NewGameInput};
use mancala_app::picker::{self, sections};
use mancala_app::spelling::plain;
use mancala_app::{Panel, Variant};
use mancala_rules::GameId::{self, *};

use crate::driver::Driver;

const NAMES: &[(GameId, &str)] = &[
    (Mancala, "Mancala, Mankala, Manqala, Манкала, منقلة, المنقلة, مانكالا, worldwide"),
    (Kalah, "Kalah, Kalaha, Bantumi, Калах, калаха, USA, United States, Germany, Nordic countries"),
    (Oware, "Oware, Awalé, Awélé, Ayò, Abapa, Ouri, Ouril, Uril, Adji, Awari"),
    (Oware, "Ghana, Côte d'Ivoire, Ivory Coast, Benin, Nigeria, Cape Verde, Togo, Senegal"),
    (Wari, "Wari, Warri, Wali, Вари, Mali, Suriname, Antigua, Barbados"),
    (Sungka, "Sungka, Sunka, Chongka, Kunggit, Philippines"),
    (Congkak, "Congkak, Congklak, Dakon, Dhakon, Dentuman lamban, Mokaotan, Maggaleceng, Nogarata"),
    (Congkak, "Malaysia, Singapore, Brunei, Indonesia"),
    (Toguz, "Togyzkumalak, Togyzqumalaq, Toguz Korgool, toguz  xorgol, Dokuz Kumalak"),
    (
        Toguz,
        "Тогуз кумалак, Тогызкумалак, Тоғызқұмалақ, тоғыз құмалақ, Тогуз коргоол, Тогуз коргол",
    ),
    (Toguz, "Kyrgyzstan, Kazakhstan, Mongolia"),
    (Namnam, "Nam-nam, Anan-anan, Ba-awa, Ghana"),
    (Bao, "Bao, Bao la Kiswahili, Bawo, Bao la Kete"),
    (Bao, "Tanzania, Zanzibar, Kenya, Malawi, Comoros, DR Congo"),
    (BaoKujifunza, "Bao la Kujifunza, Learners' Bao, Tanzania"),
    (Omweso, "Omweso, Mweso, Coro, Igisoro, Uganda, Rwanda"),
    (Mangala, "Mangala, Türk Mangalası, Göçürme, Köçürme, Gocurme, Türkiye, Turkey"),
    (Bestemshe, "Bestemshe, Бестемше, Kazakhstan"),
    (Pallanguzhi, "Pallanguzhi, Pallankuzhi, Pallanguli, Pannanguzhi, Pandi"),
    (Pallanguzhi, "பல்லாங்குழி, பன்னாங்குழி, பாண்டி, Ali Guli Mane, Vamana Guntalu"),
    (Pallanguzhi, "India, Tamil Nadu, Sri Lanka"),
    (Oanquan, "Ô ăn quan, o an quan, Ô quan, Ô làng, Mandarin Square Capturing, Vietnam, Việt Nam"),
];

/// The games that are found, spin-offs aside.
fn search(query: &str) -> Vec<GameId> {
    let found = picker::search(query).into_iter();
    found.filter(|&it| it == it.game().into()).map(Variant::game).collect()
}

fn names() -> impl Iterator<Item = (GameId, &'static str)> {
    NAMES.iter().flat_map(|&(game, names)| names.split(", ").map(move |name| (game, name)))
}

#[test]
fn a_game_is_found_by_every_name_and_country_however_it_is_typed() {
    for &game in GameId::ALL {
        assert!(names().any(|name| name.0 == game), "this test lists no name for {game}");
    }
    for (game, name) in names() {
        for query in [name.to_owned(), name.to_uppercase(), plain(name).replace([' ', '-'], "")] {
            assert!(search(&query).contains(&game), "{query}");
        }
    }
}

#[test]
fn a_slip_of_one_letter_is_forgiven() {
    for (game, name) in names().filter(|(_, name)| name.chars().count() > 3) {
        let letters: Vec<char> = name.chars().collect();
        let mut slips = [(); 4].map(|()| letters.clone());
        let middle = letters.len() / 2;
        slips[0][0] = 'j';
        slips[1].insert(middle, 'j');
        slips[2].remove(middle);
        slips[3].swap(0, 1);
        for slip in slips.map(String::from_iter) {
            let is_another_name = names().any(|name| plain(name.1) == plain(&slip));
            assert!(is_another_name || search(&slip).contains(&game), "{slip} for {name}");
        }
    }
}

#[test]
fn only_the_games_that_are_meant_are_found_and_the_best_first() {
    let cases: &[(&str, &[GameId])] = &[
        ("", GameId::ALL),
        ("Wari", &[Wari]),
        ("awe\u{301}le\u{301}", &[Oware]),
        ("Nigeria", &[Oware]),
        ("Ghana", &[Oware, Namnam]),
        ("Togo", &[Oware]),
        ("tog", &[Oware, Toguz]),
        ("bao", &[Bao, BaoKujifunza]),
        ("Tansania", &[Bao, BaoKujifunza]),
        ("indoni", &[Congkak]),
        ("congk", &[Congkak, Bao, BaoKujifunza]),
        ("Сунгка", &[Sungka]),
        ("Казахстан", &[Toguz, Bestemshe]),
        ("Mangala", &[Mangala]),
        ("Vietnam", &[Oanquan]),
        ("Toğızqumalaq", &[Toguz]),
        ("مَنْقَلَة", &[Mancala]),
        ("chess", &[]),
        ("backgammon", &[]),
    ];
    for &(query, games) in cases {
        assert_eq!(search(query), games, "{query}");
    }
    assert_eq!(search(&"mancala".repeat(10_000)), []);
}

#[test]
fn plain_text_has_no_capitals_or_accents() {
    for (text, expected) in [
        ("Ô ăn quan, Đặng Thị Hường", "o an quan, dang thi huong"),
        ("GÖÇÜRME, İzmir, Mangalası", "gocurme, izmir, mangalasi"),
        ("Ọláyíwọlá Kɔfi Łukasz Strauß", "olayiwola kofi lukasz strauss"),
        ("ТОҒЫЗҚҰМАЛАҚ Пётр", "тогызкумалак петр"),
        ("ΓΙΏΡΓΟΣ Γιώργος", "γιωργοσ γιωργοσ"),
        ("أَحْمَد", "احمد"),
        ("பல்லாங்குழி 1-0", "பல்லாங்குழி 1-0"),
    ] {
        assert_eq!(plain(text), expected);
    }
}

#[test]
fn the_groups_hold_each_of_the_sixteen_once_and_a_search_has_no_groups() {
    let ids = |query| -> Vec<String> {
        let ids =
            |variants: &[Variant]| Vec::from_iter(variants.iter().map(|it| it.id())).join(" ");
        let line = |it: picker::Section| {
            format!("{}: {}", it.heading.unwrap_or_default(), ids(&it.variants))
        };
        sections(query).into_iter().map(line).collect()
    };
    assert_eq!(
        ids(" "),
        [
            "Sow into your store: mancala avalanche kalah sungka congkak mangala",
            "Count and capture: oware wari toguz bestemshe",
            "Keep on sowing: namnam pallanguzhi oanquan",
            "Four rows: bao bao-kujifunza omweso",
        ]
    );
    for query in ["Avalanche", "avalanch", "avelanche", "GamePigeon", "game pigeon"] {
        assert_eq!(ids(query), [": avalanche"], "{query}");
    }
    assert_eq!(ids("mancala"), [": mancala avalanche"]);
    assert!(ids("chess").is_empty());
}

#[test]
fn avalanche_is_picked_played_and_learnt_as_a_game_of_its_own() {
    let mut page = Driver::open("");
    page.send(Panel::NewGame);
    page.send(NewGameInput::Pick(picker::search("avalanche")[0]));
    page.send(NewGameInput::Start);
    assert!(page.share().fragment.contains("capture=none&relay=true"));
    assert_eq!(page.view().title, "Avalanche");
    assert_eq!(page.view().status, "Your turn. Tap one of your pits.");
    assert_eq!(page.screen().lesson_offer.unwrap(), "New to Avalanche? Tap Learn.");
    page.send(LearnInput::Browse(None));
    let contents = page.reload().contents();
    assert_eq!((&*contents.title, contents.lessons.rules.len()), ("Learn Avalanche", 7));
    assert!(!contents.about.contains("house rules"));

    page.send(Panel::NewGame);
    page.send(NewGameInput::Pick(Mancala.into()));
    page.send(NewGameInput::Start);
    assert_eq!((page.app.rules().changes().count(), &*page.view().title), (0, "Mancala"));
}

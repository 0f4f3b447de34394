//! Spelling a text so that a search finds it, whatever its case, accents and script.

/// Each plain spelling, and the small letters that come to it.
const ACCENTED: &[(&str, &str)] = &[
    ("a", "àáâãäåāăąǎạảấầẩẫậắằẳẵặ"),
    ("ae", "æ"),
    ("b", "ɓ"),
    ("c", "çćĉċč"),
    ("d", "ðďđɖɗḍ"),
    ("e", "èéêëēĕėęěẹẻẽếềểễệɛə"),
    ("g", "ĝğġģǵ"),
    ("h", "ĥħḥ"),
    ("i", "ìíîïĩīĭįıǐỉị"),
    ("k", "ķƙ"),
    ("l", "ĺļľłḷḻ"),
    ("n", "ñńņňŋǹṅṇṉ"),
    ("o", "òóôõöøōŏőơǒọỏốồổỗộớờởỡợɔ"),
    ("oe", "œ"),
    ("r", "ŕřṛṟ"),
    ("s", "śŝşšșṣ"),
    ("ss", "ß"),
    ("t", "ţťțṭ"),
    ("u", "ùúûüũūŭůűųưǔụủứừửữự"),
    ("w", "ŵ"),
    ("y", "ýÿŷỳỵỷỹ"),
    ("z", "źżžẓ"),
    // Greek
    ("α", "ά"),
    ("ε", "έ"),
    ("η", "ή"),
    ("ι", "ίϊΐ"),
    ("ο", "ό"),
    ("σ", "ς"),
    ("υ", "ύϋΰ"),
    ("ω", "ώ"),
    // Cyrillic, with Kazakh and Kyrgyz letters as they are typed on a Russian keyboard
    ("а", "ә"),
    ("г", "ғґ"),
    ("е", "ёє"),
    ("и", "йії"),
    ("к", "қ"),
    ("н", "ң"),
    ("о", "ө"),
    ("у", "ўүұ"),
    ("х", "һ"),
    // Arabic
    ("ا", "آأإٱ"),
    ("ك", "ک"),
    ("ه", "ة"),
    ("و", "ؤ"),
    ("ي", "ئىی"),
];

/// The Latin spelling of each letter from `а` to `я`.
const CYRILLIC: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "i", "k", "l", "m", "n", "o", "p", "r", "s", "t",
    "u", "f", "h", "ts", "ch", "sh", "sh", "", "y", "", "e", "yu", "ya",
];

/// A text in small letters and without accents, to compare with another.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        if letter.is_ascii() {
            plain.push(letter);
        } else if let Some((base, _)) = ACCENTED.iter().find(|(_, all)| all.contains(letter)) {
            plain.push_str(base);
        } else if !is_mark(letter) {
            plain.push(letter);
        }
    }
    plain
}

/// An accent that is a character of its own, a Hebrew or Arabic vowel, or something invisible.
fn is_mark(letter: char) -> bool {
    matches!(
        letter,
        '\u{300}'..='\u{36f}'
            | '\u{591}'..='\u{5bd}'
            | '\u{640}'
            | '\u{64b}'..='\u{65f}'
            | '\u{670}'
            | '\u{200b}'..='\u{200f}'
    )
}

/// A plain text with its Cyrillic letters in Latin ones.
pub(crate) fn latin(text: &str) -> String {
    let mut latin = String::new();
    for letter in text.chars() {
        match letter {
            'а'..='я' => latin.push_str(CYRILLIC[letter as usize - 'а' as usize]),
            _ => latin.push(letter),
        }
    }
    latin
}

use matchthree_rules::Chance;
use matchthree_rules::orbs::Board;

const BOARD: &str = "YRPGYG/PBHYPP/BGRYRR/HBPBGP/RBHHBG";

fn read(text: &str) -> String {
    text.parse::<Board>().map_or_else(|error| error.to_string(), |board| board.to_string())
}

#[test]
fn every_way_of_typing_a_board_reads_the_same() {
    let spaced: String = BOARD.chars().flat_map(|letter| [letter, ' ']).collect();
    let wide = BOARD.chars().filter_map(|letter| char::from_u32(u32::from(letter) + 0xFEE0));
    let mut texts = vec![BOARD.to_lowercase(), format!("\u{FEFF}\n {BOARD}/ \n"), wide.collect()];
    texts.extend(["", " ", "\n", "\r\n", "\t", ", ", " / "].map(|gap| BOARD.replace('/', gap)));
    texts.extend(["/", "\n", ""].map(|gap| spaced.replace('/', gap)));
    texts.push(BOARD.replacen('/', "\n", 2).replace('/', " "));
    for text in texts {
        assert_eq!(read(&text), BOARD, "{text:?}");
    }
}

#[test]
fn boards_are_read_as_players_share_them() {
    let letters = "LBGHGDHDBDLBHDLHDRLHRBBGBLBDGR";
    for text in [
        letters.to_owned(),
        letters.to_lowercase(),
        format!("patt={letters}"),
        format!("https://example.com/?patt={letters}&showfill=1"),
        format!("Try this: example.com/?height=5&width=6&patt={letters}&replay=1|2 (7 combos)"),
    ] {
        assert_eq!(read(&text), "YBGHGP/HPBPYB/HPYHPR/YHRBBG/BYBPGR", "{text}");
    }
    assert_eq!(read("?patt=RGBLDHRGBLDH&width=3"), "RGB/YPH/RGB/YPH");
    assert_eq!(read("YPD/LRR/RGB"), "YPP/YRR/RGB");
}

#[test]
fn one_line_may_be_any_of_the_usual_sizes() {
    for (columns, rows) in [(5, 4), (6, 5), (7, 6)] {
        let board: Board = "R".repeat(usize::from(columns * rows)).parse().unwrap();
        assert_eq!((board.columns(), board.rows()), (columns, rows));
    }
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    let cases = [
        (" /\n", "the board is empty"),
        ("RGB/RXB/RGB", "row 2, column 2: `X` is not one of"),
        ("RGB/RGB/RG\x1b", "row 3, column 3: `\u{FFFD}`"),
        ("YRPGYGPBHYPPBGRYRRHBPBGPRBHH火G", "row 5, column 5: `火`"),
        ("RGB/RJB/RGB", "row 2, column 2: `J` is a jammer here, which is not supported"),
        ("LDB/RGB/RGP", "row 3, column 3: `P` is poison"),
        ("?width=3&patt=RGBMGBRGB", "row 2, column 1: `M` is mortal poison"),
        ("?width=3&patt=RGBPGBRGB", "`P` is poison"),
        ("?width=0&patt=", "the board is empty"),
        ("https://example.com/?s=abc", "the link has no `patt=`"),
        ("RGB/RGB/RG", "row 3 has 2 orbs, but row 1 has 3"),
        ("RGBB/RGB/RGB", "row 1 has 4 orbs, but row 2 has 3"),
        ("RGB/RGB", "3 columns and 2 rows"),
        (&"RGBRGBRGB/".repeat(3), "9 columns and 3 rows"),
        (&"RGB\n".repeat(259), "3 columns and 259 rows"),
        (&"R".repeat(29), "not 29"),
    ];
    for (text, cause) in cases {
        assert!(read(text).contains(cause), "{text:?}: {}", read(text));
    }
}

#[test]
fn any_text_is_read_or_refused() {
    let letters: Vec<char> = "RGBRGBRGByph// \n,é".chars().collect();
    let mut chance = Chance::new(1);
    let boards = (0..20_000).filter_map(|_| {
        let length = chance.below(24);
        let text = (0..length).map(|_| letters[chance.below(letters.len() as u32) as usize]);
        text.collect::<String>().parse::<Board>().ok()
    });
    assert!(boards.inspect(|board| assert_eq!(board.occupied(), board.cells())).count() > 0);
}

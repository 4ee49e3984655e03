//! Chapters in the order of play.

use matchthree_rules::campaign::Campaign;

const LEVELS: [u32; 5] = [1, 2, 3, 4, 5];
const LIST: &str = "1\n[Wood #1] # dark\n2 # easy\n3\n\n【果园】\n4\n";

fn shown(campaign: &Campaign) -> String {
    let chapters = campaign.chapters().into_iter();
    chapters.map(|it| format!("{}{:?}", it.title, &campaign.order()[it.places])).collect()
}

fn chapters(list: &str, available: &[u32]) -> String {
    let (campaign, errors) = Campaign::new(list, available);
    assert_eq!(errors, []);
    shown(&campaign)
}

#[test]
fn headings_make_chapters_and_without_any_ten_levels_do() {
    assert_eq!(chapters(LIST, &LEVELS), "[1]Wood #1[2, 3]果园[4, 5]");
    assert_eq!(
        chapters("# One\n", &Vec::from_iter(1..=12)),
        "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10][11, 12]"
    );
    assert_eq!(chapters("[Empty]", &[]), "");
    assert_eq!(Campaign::new("[Wood\n[a] 1", &[1]).1.len(), 2);
}

#[test]
fn leaving_levels_out_moves_no_other_into_another_chapter() {
    let campaign = Campaign::new(LIST, &LEVELS).0;
    assert_eq!(shown(&campaign.only(|level| level != 2)), "[1]Wood #1[3]果园[4, 5]");
    assert_eq!(shown(&campaign.only(|level| level > 3)), "果园[4, 5]");
}

#[test]
fn a_moved_level_joins_a_chapter_and_pushes_none_out() {
    let earlier = Campaign::reorder(LIST, &LEVELS, 5, 1);
    assert_eq!(chapters(&earlier, &LEVELS), "[1]Wood #1[5, 2, 3]果园[4]");
    let later = Campaign::reorder(LIST, &LEVELS, 2, 99);
    assert_eq!(later, "1\n[Wood #1] # dark\n3\n\n【果园】\n4\n5\n2 # easy\n");
}

#[test]
fn a_chapter_is_begun_renamed_and_joined_with_the_one_before() {
    let headed = |level, title| chapters(&Campaign::head(LIST, &LEVELS, level, title), &LEVELS);
    assert_eq!(headed(5, Some("[End]\n")), "[1]Wood #1[2, 3]果园[4](End)[5]");
    assert_eq!(headed(2, Some("Moor")), "[1]Moor[2, 3]果园[4, 5]");
    assert_eq!(headed(4, None), "[1]Wood #1[2, 3, 4, 5]");
}

#[test]
fn the_first_heading_keeps_the_chapters_of_ten() {
    let available = Vec::from_iter(1..=25);
    let lengths = |list: &str| {
        Campaign::new(list, &available)
            .0
            .chapters()
            .iter()
            .map(|it| it.places.len())
            .collect::<Vec<_>>()
    };
    assert_eq!(lengths(&Campaign::head("", &available, 14, Some("New"))), [10, 3, 7, 5]);
    assert_eq!(lengths(&Campaign::head("", &available, 11, None)), [20, 5]);
    assert_eq!(lengths(&Campaign::head("1\n[Only]\n2", &available, 2, None)), [25]);
}

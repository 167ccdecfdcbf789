//! Breaking paragraphs into lines.

use danzhu_engine::view::wrap;

fn lines(text: &str, width: usize) -> Vec<&str> {
    wrap(text, |line| line.chars().count() <= width)
}

#[test]
fn english_breaks_at_spaces_and_at_newlines() {
    assert_eq!(lines("hold to launch\nthe ball", 10), ["hold to", "launch", "the ball"]);
}

#[test]
fn chinese_breaks_between_characters_but_never_before_a_full_stop() {
    assert_eq!(lines("按住发射。松开", 4), ["按住发", "射。松开"]);
}

#[test]
fn a_word_that_is_wider_than_a_line_is_cut() {
    assert_eq!(lines("a multiball", 4), ["a", "mult", "ibal", "l"]);
    assert_eq!(lines("ab", 0), ["a", "b"]);
}

#[test]
fn a_last_line_is_not_left_with_a_stub() {
    assert_eq!(lines("茶馆给出两个任务按挡板选择", 12), ["茶馆给出两个任务按挡", "板选择"]);
    assert_eq!(
        lines("red bricks and ramps multiply them", 30),
        ["red bricks and ramps", "multiply them"]
    );
}

//! Breaking text into lines.

/// Breaks between words, and inside a word only if it is longer than a line.
pub(crate) fn wrap(text: &str, room: usize, width_of: impl Fn(char) -> usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for word in text.split_whitespace() {
        let needed = width_of(' ') + word.chars().map(&width_of).sum::<usize>();
        if let Some(line) = lines.last_mut().filter(|_| used + needed <= room) {
            line.push(' ');
            line.push_str(word);
            used += needed;
            continue;
        }
        let mut line = String::new();
        used = 0;
        for letter in word.chars() {
            if used > 0 && used + width_of(letter) > room {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push(letter);
            used += width_of(letter);
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_word_longer_than_a_line_is_broken() {
        assert_eq!(
            wrap(" ab cd\nefg hijklmn o", 5, |_| 1),
            ["ab cd", "efg", "hijkl", "mn o"]
        );
        assert!(wrap(" ", 5, |_| 1).is_empty());
    }
}

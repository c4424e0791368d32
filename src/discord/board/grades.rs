//! What a picture marks besides the position, in words for its alt text.

use crate::i18n::{Language, say};
use crate::morris::Move;
use crate::render::{Grade, Scene};

pub(super) fn marks_in_words(scene: &Scene, language: Language) -> Vec<String> {
    let mut sentences = Vec::from_iter(
        (!scene.marks.is_empty()).then(|| say!(language, "alt-marks", points = scene.marks)),
    );
    let is_alike = |a: &(Move, Grade), b: &(Move, Grade)| {
        std::mem::discriminant(&a.1) == std::mem::discriminant(&b.1)
    };
    for group in scene.grades.chunk_by(is_alike) {
        let told = group.iter().map(|(mv, grade)| match grade {
            Grade::Estimate(percent) => format!("{mv} {percent}%"),
            _ => mv.to_string(),
        });
        sentences.push(say!(
            language,
            match group[0].1 {
                Grade::Win => "alt-winning",
                Grade::Draw => "alt-drawing",
                Grade::Loss => "alt-losing",
                Grade::Estimate(_) => "alt-estimated",
            },
            moves = Vec::from_iter(told).join(", ")
        ));
    }
    sentences
}

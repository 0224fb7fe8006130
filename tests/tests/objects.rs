//! The bytes of static objects against gcc's. To add one, put it in `data/objects/sample.c` and run `measure-data`.

use pretty_assertions::assert_eq;
use rucc_tests::objects;

#[test]
fn objects_have_the_bytes_that_gcc_gave() {
    let sections: Vec<_> =
        include_str!("../data/objects/measured.txt").split("= ").skip(1).collect();
    assert_eq!(sections.len(), 7);
    for (triple, expected) in sections.into_iter().map(|it| it.split_once('\n').unwrap()) {
        assert_eq!(
            objects::lines(&objects::by_rucc(triple, 12, objects::SAMPLE)),
            expected,
            "{triple}"
        );
    }
}

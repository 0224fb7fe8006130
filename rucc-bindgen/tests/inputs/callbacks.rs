// It is ignored.
const WIDE: () = ();

unsafe fn run() {
    let five: u16 = FIVE;
    assert_eq!((five, MINUS, LETTER, counter), (6, -6, b'a', 4));
    assert!(Point { across: 1, y: 2 } == Point { across: 1, y: 2 });
    assert_eq!((sum(Point { across: 1, y: 2 }), after(color_red)), (3, color_green));
    assert_eq!(add_one(7), 8);
}

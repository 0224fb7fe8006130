// It would clash with a derived one.
impl Clone for segment {
    fn clone(&self) -> Self {
        Self::default()
    }
}

unsafe fn run() {
    let padded = gap { first: 1, __bindgen_padding_0: [0; 3], second: 2, third: 3, __bindgen_padding_1: [0; 3] };
    assert!(gap::default() < padded && std::collections::HashSet::from([padded]).contains(&padded));
    assert_eq!(segment::default().clone().ends[1], point { x: 0, y: 0 });
    assert!(format!("{:?}", outer::default()).contains("depth: 0"));
    let one = either { word: std::mem::ManuallyDrop::new(6) };
    assert_eq!(one.open.count, 6);
}

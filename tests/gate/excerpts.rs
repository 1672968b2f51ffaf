use gatewright::gate::excerpt::{MIN_OUTPUT_CHARS, excerpt};

#[test]
fn an_excerpt_fits_counts_what_it_cut_and_splits_no_character() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let limit = random.usize(MIN_OUTPUT_CHARS..200);
        let text: String =
            (0..limit + random.usize(1..2000)).map(|_| random.choice(['a', 'é', '😀']).unwrap()).collect();
        let units: Vec<u16> = text.encode_utf16().collect();
        let cut = excerpt(&units[..limit], &units[units.len() - limit..], units.len() as u64, limit);

        assert!(cut.head + cut.marker.encode_utf16().count() + cut.tail <= limit);
        assert!(cut.tail > cut.head && cut.head > 0);
        assert!(cut.marker.contains(&format!(" {} ", units.len() - cut.head - cut.tail)));
        assert!(String::from_utf16(&units[..cut.head]).is_ok());
        assert!(String::from_utf16(&units[units.len() - cut.tail..]).is_ok());
    }
}

//! The other tests trust the rig to find a row by its name.

use crate::support::{Rig, venue};
use tetraframe::Mode;

#[test]
fn a_row_is_found_in_a_further_list_with_a_cabinets_own_keys_and_in_another_language() {
    let mut rig = Rig::new("");
    assert!(!rig.choose("Settings").texts().contains(&"Mute".into()));
    assert_eq!(rig.select("Mute").selected().unwrap(), "Mute");

    let mut cabinet = Rig::new("kiosk=on; stick-down=k; button-1=j");
    assert_eq!(cabinet.keys("j").choose("Retro").game().mode(), Mode::Retro);

    Rig::starting_from(venue("language = de", &[]).0, || {
        let label = Rig::new("").select("High scores").selected();
        assert_eq!(label.unwrap(), "Bestenliste");
    });
}

#[test]
#[should_panic(expected = "no row is called \"Chess\", only [")]
fn a_row_that_is_not_there_fails_the_test() {
    Rig::new("").select("Chess");
}

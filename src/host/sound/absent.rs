//! A build that has no way to a sound card.

use super::feed::Feed;

pub fn play(_: Feed) -> Result<(), String> {
    Err("this build cannot reach a sound card; build with --features cpal".into())
}

//! A build that has no way to a sound card.

use super::feed::Feed;
use crate::host::report::{Failure, refusal};

pub fn play(_: Feed) -> Result<(), Failure> {
    Err(refusal!(
        "this build cannot reach a sound card; build with --features cpal"
    ))
}

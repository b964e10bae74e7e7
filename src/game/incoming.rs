//! The garbage that waits to rise in `versus`.

/// Rows that arrive when this many wait are dropped.
pub const MAX_INCOMING_ROWS: usize = 40;
const READY_TICKS: u8 = 30;

#[derive(Clone, Copy, Debug, Default)]
struct WaitingRow {
    hole: u8,
    /// The ticks until the row is ready to rise.
    wait_ticks: u8,
}

/// A queue of rows, oldest first. It is an array so that a game, or a clone of one, never allocates.
#[derive(Clone, Debug)]
pub struct Incoming {
    rows: [WaitingRow; MAX_INCOMING_ROWS],
    len: usize,
}

impl Incoming {
    pub fn new() -> Self {
        Self {
            rows: [WaitingRow::default(); _],
            len: 0,
        }
    }

    pub fn rows(&self) -> u32 {
        self.len as u32
    }

    fn waiting(&self) -> &[WaitingRow] {
        &self.rows[..self.len]
    }

    pub fn ready_rows(&self) -> u32 {
        let waiting = self.waiting().iter();
        waiting.take_while(|row| row.wait_ticks == 0).count() as u32
    }

    pub fn ticks_to_ready(&self) -> Option<u32> {
        let unready = self.waiting().get(self.ready_rows() as usize)?;
        Some(unready.wait_ticks.into())
    }

    /// Adds as many of the rows as there is room for, and returns that number.
    pub fn add(&mut self, rows: u32, hole: u8) -> u32 {
        let added = rows.min(MAX_INCOMING_ROWS as u32 - self.rows());
        self.rows[self.len..][..added as usize].fill(WaitingRow {
            hole,
            wait_ticks: READY_TICKS,
        });
        self.len += added as usize;
        added
    }

    /// Forgets the true holes: each run of rows that share a hole gets a new one.
    pub fn move_holes(&mut self, mut new_hole: impl FnMut() -> u8) {
        for run in self.rows[..self.len].chunk_by_mut(|a, b| a.hole == b.hole) {
            let hole = new_hole();
            run.iter_mut().for_each(|row| row.hole = hole);
        }
        self.rows[self.len..].fill(WaitingRow::default());
    }

    /// Takes the oldest row, and returns its hole.
    pub fn take(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        let hole = self.rows[0].hole;
        self.rows.copy_within(1.., 0);
        Some(hole)
    }

    pub fn tick(&mut self) {
        for row in &mut self.rows[..self.len] {
            row.wait_ticks = row.wait_ticks.saturating_sub(1);
        }
    }
}

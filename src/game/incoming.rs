//! The garbage that waits to rise in `versus`.

/// More rows than this are dropped.
pub const MAX_INCOMING_ROWS: usize = 40;
const READY_TICKS: u8 = 30;

#[derive(Clone, Copy, Debug)]
struct Row {
    hole: u8,
    /// Until it is ready.
    wait_ticks: u8,
}

/// Oldest first.
#[derive(Clone, Copy, Debug)]
pub struct Incoming {
    rows: [Row; MAX_INCOMING_ROWS],
    len: usize,
}

impl Incoming {
    pub fn new() -> Self {
        let unused = Row {
            hole: 0,
            wait_ticks: 0,
        };
        Self {
            rows: [unused; _],
            len: 0,
        }
    }

    pub fn rows(&self) -> u32 {
        self.len as u32
    }

    fn waiting(&self) -> &[Row] {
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

    /// Returns how many of them had room.
    pub fn add(&mut self, rows: u32, hole: u8) -> u32 {
        let added = rows.min(MAX_INCOMING_ROWS as u32 - self.rows());
        self.rows[self.len..][..added as usize].fill(Row {
            hole,
            wait_ticks: READY_TICKS,
        });
        self.len += added as usize;
        added
    }

    /// Gives each run of rows that share a hole a new one.
    pub fn move_holes(&mut self, new_hole: &mut dyn FnMut() -> u8) {
        for run in self.rows[..self.len].chunk_by_mut(|a, b| a.hole == b.hole) {
            let hole = new_hole();
            run.iter_mut().for_each(|row| row.hole = hole);
        }
        self.rows[self.len..]
            .iter_mut()
            .for_each(|row| row.hole = 0);
    }

    /// Takes the oldest row, and returns its hole.
    pub fn take(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        let hole = self.rows[0].hole;
        self.rows.copy_within(1.., 0);
        Some(hole)
    }

    pub fn tick(&mut self) {
        for row in self.rows.iter_mut().take(self.len) {
            row.wait_ticks = row.wait_ticks.saturating_sub(1);
        }
    }
}

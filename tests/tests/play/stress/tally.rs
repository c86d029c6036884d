//! How often each rule had something to judge, so that none passes for want of a case.

use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Tally(BTreeMap<&'static str, u32>);

impl Tally {
    pub(super) fn add(&mut self, case: &'static str) {
        self.add_if(true, case);
    }

    pub(super) fn add_if(&mut self, applies: bool, case: &'static str) {
        *self.0.entry(case).or_default() += u32::from(applies);
    }

    pub(super) fn assert_at_least(&self, floors: &[(&str, u32)]) {
        println!("{:#?}", self.0);
        for &(case, floor) in floors {
            let count = self.0.get(case).copied().unwrap_or(0);
            assert!(count >= floor, "only {count} {case}");
        }
    }
}

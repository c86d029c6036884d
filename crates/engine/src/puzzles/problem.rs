//! From a link to a puzzle with its answer, for a worksheet.

use sidle_print::Problem;
use sidle_protocol::rules::Position;
use sidle_protocol::{Fault, Link, Method};

use super::Puzzles;
use super::deal::open;
use crate::jobs::Job;

impl Puzzles {
    pub(crate) fn problem_for(&self, job: &Job, link: &Link) -> Result<Problem, Fault> {
        let start = match link {
            Link::Board(position) => position.clone(),
            _ => open(link, job)?.start,
        };
        let link = match link {
            // Their own links start a whole run, which counts moves in another way.
            Link::Challenge | Link::Endless { .. } | Link::Sprint(_) => Link::Board(start.clone()),
            _ => link.clone(),
        };
        self.answered(job, link, start)
    }

    pub(crate) fn answered(
        &self,
        job: &Job,
        link: Link,
        start: Position,
    ) -> Result<Problem, Fault> {
        let (route, _) = self.route_for(job, &start, Method::Best, start.usual_metric())?;
        Ok(Problem::new(link, start, route))
    }
}

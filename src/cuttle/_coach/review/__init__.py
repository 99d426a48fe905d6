"""Game review: each decision is graded from what its player knew then, and luck is measured apart."""

from cuttle._coach.review.report import BAD_GRADES, Report, report
from cuttle._coach.review.steps import Step, review_steps

__all__ = ["BAD_GRADES", "Report", "Step", "report", "review_steps"]

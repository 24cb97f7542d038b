"""Lets bots play many deals, and reports what the rules lead to.

`simulate` gives a `Report`, and so does a `Simulation`, batch by batch. `wording` puts it into sentences and
tables, `plots` draws it, and `page` makes one HTML page of all three.
"""

from tarokk.simulation.estimates import Estimate
from tarokk.simulation.report import MeasureResult, Report
from tarokk.simulation.running import Simulation, simulate

__all__ = ["Estimate", "MeasureResult", "Report", "Simulation", "simulate"]

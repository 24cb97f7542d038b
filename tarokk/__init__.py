"""Write a card game's rules once; play them, and print them. The names below are the public API."""

from tarokk.api import Rules, check, load
from tarokk.engine.deal import Deal
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.match import Match
from tarokk.engine.result import Result
from tarokk.engine.view import View
from tarokk.text.problems import Problem, RuleError

__version__ = "0.1.0"
__all__ = ["Deal", "IllegalMove", "Match", "Problem", "Result", "RuleError", "Rules", "View", "check", "load"]

"""How the studio says no."""

from tarokk.text.message import Sayable
from tarokk.text.problems import Origin, RuleError, error


class RefusedError(RuleError):
    """A request that is turned down, with the HTTP status to answer it with."""

    def __init__(self, code: str, status: int = 400, /, **values: Sayable) -> None:
        super().__init__([error(f"studio_{code}", Origin(""), **values)])  # type: ignore[arg-type]
        self.status = status

"""The rules once the contract is known, so that the book can leave out what cannot apply in it."""

from dataclasses import dataclass, field, fields

from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Action, Step


@dataclass(frozen=True, kw_only=True)
class UnderContract(Setup):
    """`played` is a named contract, or empty for none of them. `verdicts` keeps what that settles.

    `general` is the same rules with nothing settled.
    With `has_partners`, the declarer has a partner under some contract, if not under this one.
    """

    general: Setup
    played: str = ""
    has_partners: bool = False
    verdicts: dict[str, bool | None] = field(default_factory=dict, compare=False)

    def is_one_of(self, ids: tuple[str, ...]) -> bool | None:
        """None where it depends on a numbered bid."""
        if self.played:
            return self.played in ids
        return None if set(ids) - {contract.id for contract in self.named_contracts} else False


def under_contract(setup: Setup, played: str, *, has_partners: bool) -> UnderContract:
    values = {entry.name: getattr(setup, entry.name) for entry in fields(setup)}
    values["trumps"] = _trumps_in(setup, played)
    return UnderContract(**values, general=setup, played=played, has_partners=has_partners)


def unsettled(setup: Setup) -> Setup:
    return setup.general if isinstance(setup, UnderContract) else setup


def _trumps_in(setup: Setup, played: str) -> str:
    """Trumps that are left to the steps are fixed where one choice settles both them and the contract."""
    if setup.trumps != "chosen" or played not in [contract.id for contract in setup.contracts]:
        return setup.trumps
    setters = [step for step in setup.steps if _sets_trumps(step)]
    if len(setters) != 1 or (choice := setters[0].choose) is None or choice.several:
        return setup.trumps
    is_offered_elsewhere = any(
        played
        in (*(step.choose.contracts if step.choose else ()), *(one.contract for one in of_kind(step, Action)))
        for step in setup.steps
        if step is not setters[0]
    )
    suits = {option.trumps or "none" for option in choice.options if option.contract == played}
    suits |= {"none"} if played in choice.contracts else set()
    return suits.pop() if len(suits) == 1 and not is_offered_elsewhere else setup.trumps


def _sets_trumps(step: Step) -> bool:
    is_offered = step.choose is not None and bool(step.choose.trumps)
    return is_offered or any(action.trumps or action.trumps_from for action in of_kind(step, Action))

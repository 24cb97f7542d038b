"""The rules once the contract is known, so that the book can leave out what cannot apply in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace

from tarokk.mechanisms.conditions.dependence import named_condition, of_kind
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import MOMENTS, Action, Step

_LAST_BEFORE_PLAY = MOMENTS.index("before_play")


@dataclass(frozen=True, kw_only=True)
class UnderContract(Setup):
    """`played` is a named contract, or empty for none of them. `verdicts` keeps what that settles.

    `general` is the same rules with nothing settled.
    With `has_partners`, the declarer has a partner under some contract, if not under this one.
    With `or_played`, it is only known that the contract is `played` or one of these.
    """

    general: Setup
    played: str = ""
    has_partners: bool = False
    or_played: tuple[str, ...] = ()
    verdicts: dict[str, bool | None] = field(default_factory=dict, compare=False)

    def is_one_of(self, ids: tuple[str, ...]) -> bool | None:
        """None where it depends on a numbered bid, or on which of several is played."""
        if self.played:
            answers = {id in ids for id in (self.played, *self.or_played)}
            return answers.pop() if len(answers) == 1 else None
        return None if set(ids) - {contract.id for contract in self.named_contracts} else False


def under_contract(setup: Setup, played: str, *, has_partners: bool) -> UnderContract:
    values = {entry.name: getattr(setup, entry.name) for entry in fields(setup)}
    values["trumps"] = _trumps_in(setup, played)
    return UnderContract(**values, general=setup, played=played, has_partners=has_partners)


def unsettled(setup: Setup) -> Setup:
    return setup.general if isinstance(setup, UnderContract) else setup


def under_any_of(setup: UnderContract, ids: Sequence[str]) -> UnderContract:
    """For sentences that are to read the same under all those contracts."""
    known = under_contract(setup.general, "", has_partners=setup.has_partners)
    return replace(known, played=setup.played, or_played=tuple(ids), verdicts={})


def calls_no_card(setup: Setup) -> bool:
    return isinstance(setup, UnderContract) and setup.call is None and not setup.or_played


def may_be_done(setup: Setup, id: str) -> bool:
    """False for a step or an option that only another contract has, once no contract can replace it."""
    if not isinstance(setup, UnderContract):
        return True
    order = sorted(setup.steps, key=lambda step: MOMENTS.index(setup.moments[step.id]))
    for place, step in enumerate(order):
        if id in (step.id, *(option.id for option in (step.choose.options if step.choose else ()))):
            is_early = MOMENTS.index(setup.moments[step.id]) < MOMENTS.index("after_auction")
            may_change = (setup.auction and is_early) or any(map(_sets_contract, order[place:]))
            may_change = may_change or any(
                _sets_contract(one)
                for one in order
                if MOMENTS.index(setup.moments[one.id]) > _LAST_BEFORE_PLAY
            )
            return bool(may_change) or not rules_out(setup, step.when)
    return True


def rules_out(setup: UnderContract, condition: Condition) -> bool:
    """Whether the condition plainly asks for another contract."""
    if condition.contract and setup.is_one_of(condition.contract) is False:
        return True
    return any(rules_out(setup, named) for id in condition.meets if (named := named_condition(setup, id)))


def _sets_contract(step: Step) -> bool:
    return bool(step.choose and step.choose.contracts) or any(one.contract for one in of_kind(step, Action))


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

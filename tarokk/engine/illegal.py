"""How the engine says no."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The deal is as it was.

    `contract` is the one in force, and `led` the code of the card whose suit was to be followed, if any.
    `suit_led` is the suit that it counts as, or `trump`. `legal` has the moves that were open.
    """

    def __init__(
        self,
        move: str,
        rule: str,
        setting: str,
        contract: str | None = None,
        led: str = "",
        suit_led: str = "",
        legal: tuple[str, ...] = (),
    ) -> None:
        super().__init__(move, rule, setting)
        self.move, self.rule, self.setting = move, rule, setting
        self.contract, self.led, self.suit_led, self.legal = contract, led, suit_led, legal

    def __str__(self) -> str:
        return f"{self.move}: {self.rule} ({self.setting})" if self.setting else f"{self.move}: {self.rule}"

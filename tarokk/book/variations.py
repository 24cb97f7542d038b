"""The house rules that a game offers by name."""

from collections.abc import Iterator

from tarokk.book.document import Block, Bullets
from tarokk.book.layout import Typesetter
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import Variation
from tarokk.mechanisms.wording.statement import run_in
from tarokk.text.message import capitalised, msg


def variations_on_offer(variant: Variant) -> list[Variation]:
    """Those that are not switched on already."""
    return [one for one in variant.setup.variations if one.id not in variant.switched_on]


def variation_blocks(variant: Variant, typesetter: Typesetter) -> Iterator[Block]:
    items = tuple(
        typesetter.prose(
            *([run_in(one.title), one.about] if one.about else [capitalised(one.title)]),
            settings=(f"variations.{one.id}",),
        )
        for one in variations_on_offer(variant)
    )
    if items:
        yield typesetter.prose(msg("book.variations"))
        yield Bullets(items)

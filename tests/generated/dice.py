"""Seeded choices, and names in two languages for whatever a game defines."""

from random import Random

_NAMES = [
    *("apple elma", "pear armut", "cherry kiraz", "plum erik", "fig incir", "grape üzüm", "melon kavun"),
    *("lemon limon", "olive zeytin", "walnut ceviz", "almond badem", "wolf kurt", "bear ayı", "owl baykuş"),
    *("stork leylek", "goat keçi", "camel deve", "lion aslan", "eagle kartal", "bee arı", "goose kaz"),
    *("cloud bulut", "rain yağmur", "storm fırtına", "river nehir", "island ada", "forest orman"),
    *("tower kule", "gate kapı", "lantern fener", "drum davul", "mirror ayna", "ladder merdiven"),
    *("basket sepet", "kettle çaydanlık", "carpet halı", "anchor çapa", "sail yelken", "feather tüy"),
    *("pearl inci", "copper bakır", "silver gümüş", "marble mermer", "tulip lale", "rose gül", "pine çam"),
]


class Dice(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self._names = self.sample(_NAMES, len(_NAMES))

    def chance(self, share):
        return self.random() < share

    def one(self, *choices):
        return self.choice(choices)

    def some(self, choices, most=2):
        """At least one, in the order given."""
        choices = list(choices)
        picked = self.sample(range(len(choices)), self.randint(1, min(most, len(choices))))
        return [choices[place] for place in sorted(picked)]

    def maybe(self, share, **settings):
        """Each of the settings, with that chance."""
        return {key.rstrip("_"): value for key, value in settings.items() if self.chance(share)}

    def name(self):
        english, turkish = self._names.pop().split()
        return {"en": english, "tr": turkish}

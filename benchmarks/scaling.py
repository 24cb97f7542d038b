"""Whether the cost of a rule file grows in proportion: a usual file, and one ten times its size.

python -m benchmarks.scaling
"""

from statistics import median
from time import process_time

from tarokk.book.rulebook import rulebook
from tarokk.checking import check
from tarokk.files import shipped

ROUNDS = 7


def rule_file(times: int) -> str:
    """The reference game, with bonuses added until the file is that many times as long."""
    text = (shipped("rules") / "italian.yaml").read_text(encoding="utf-8")
    text = text[: text.index("\nexamples:")]
    size, bonuses = len(text), ""
    while len(bonuses) < (times - 1) * size:
        number = bonuses.count("when:")
        bonuses += (
            f"    bonus_{number}:\n"
            f"      name: {{en: bonus number {number}, tr: {number} numaralı ikramiye}}\n"
            f"      when: {{wins_last_trick_with: [T{number % 21 + 1}], points_at_least: {number % 60}}}\n"
            f"      worth: {number} + card_points\n"
        )
    return text.replace("    cards:\n      name:", bonuses + "    cards:\n      name:")


def cost(text: str) -> float:
    start = process_time()
    variant = check("large.yaml", text=text).variant
    assert variant
    rulebook(variant, ["tr", "en"])
    return process_time() - start


def main() -> None:
    usual, large = rule_file(1), rule_file(10)
    rounds = [(cost(usual), cost(large)) for _ in range(ROUNDS + 1)][1:]
    ratio = median(b / a for a, b in rounds)
    print(f"{len(large) / len(usual):.1f} times the file costs {ratio:.1f} times as much")


if __name__ == "__main__":
    main()

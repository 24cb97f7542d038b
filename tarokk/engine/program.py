"""A plan's steps as the stages that run them, in order."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tarokk.engine.game import Game
from tarokk.engine.stage import AFTER_PLAY, Stage
from tarokk.engine.stages.announcements import AnnouncementStage
from tarokk.engine.stages.auction import AuctionStage
from tarokk.engine.stages.call import CallStage
from tarokk.engine.stages.predictions import PredictionStage
from tarokk.engine.stages.rounds import stage_of
from tarokk.engine.stages.trick_steps import trick_stages
from tarokk.model.plan import TrickPlay
from tarokk.model.speech import Announcing, Bidding, Calling, Predicting
from tarokk.model.steps import Round

START = Stage("start")


class Program:
    """Stages go by their ids, since a contract may bring a new program in the middle of a deal."""

    def __init__(self, game: Game) -> None:
        stages = [START, *_stages(game)]
        self.named = {stage.id: stage for stage in stages}
        self.after = {stage.id: following for stage, following in pairwise(stages)}


def _stages(game: Game) -> Iterator[Stage]:
    for step in game.plan.steps:
        match step:
            case Round():
                yield stage_of(step, game)
            case Bidding():
                yield AuctionStage(step, game)
            case Calling():
                yield CallStage(step, game)
            case Predicting():
                yield PredictionStage(step, game)
            case Announcing():
                yield AnnouncementStage(step, game)
            case TrickPlay():
                yield from trick_stages(step, game)
                yield Stage(AFTER_PLAY)


program_of = lru_cache(maxsize=256)(Program)

"""Scores a deal that was played with real cards, from the answers to a few questions."""

from tarokk.scorepad.interview import Scored, next_question, score_answers, scored
from tarokk.scorepad.question import AnswerError, Answers, MissingAnswer, Question
from tarokk.scorepad.vocabulary import deal_numbers, fact_ids, fact_names, spelt_answers

__all__ = [
    "AnswerError",
    "Answers",
    "MissingAnswer",
    "Question",
    "Scored",
    "deal_numbers",
    "fact_ids",
    "fact_names",
    "next_question",
    "score_answers",
    "scored",
    "spelt_answers",
]

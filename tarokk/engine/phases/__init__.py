"""The stages of a deal, each in the form that `tarokk.engine.phase` describes."""

"""The stages of a deal, each in the form that `tarokk.engine.stage` describes."""

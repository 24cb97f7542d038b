"""The stages of a deal. Each module has `begin`, `legal` and `play`, as `tarokk.engine.phase` describes."""

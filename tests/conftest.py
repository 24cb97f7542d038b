import gc

# As in the commands. Loaded games are large and stay in memory, so frequent collections only rescan them.
gc.set_threshold(100_000)

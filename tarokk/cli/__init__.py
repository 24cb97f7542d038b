"""The `tarokk` command. Each command is a module with `register(app, language)`, listed in `main`."""

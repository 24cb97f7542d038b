"""Runs a Plan. It knows no language, no file, no key of the rule language and no variant."""

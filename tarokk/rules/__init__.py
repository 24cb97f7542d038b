"""Rule files: spelt, validated, merged and built into frozen, typed rules."""

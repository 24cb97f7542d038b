"""The pack, and how its cards rank."""

"""Auctions, contracts, called partners, announcements and doubles."""

"""Checked deals: the pool, its commands and its admin. docs/pool.md describes them."""

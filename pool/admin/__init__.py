"""The curator's pages. Importing a module registers it."""

from pool.admin import deals, jobs

__all__ = ["deals", "jobs"]

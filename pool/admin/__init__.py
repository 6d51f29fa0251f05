"""The curator's pages. Importing a module registers it."""

from pool.admin import collections, deals, jobs

__all__ = ["collections", "deals", "jobs"]

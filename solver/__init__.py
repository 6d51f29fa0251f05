"""Finds winning lines and grades deals. docs/solver.md explains the method.

static/solver/ is the same search for the page, module for module: change both together.
"""

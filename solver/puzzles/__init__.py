"""Finds puzzles in an ordinary player's games. docs/tasks.md explains the method.

It needs no Numba. static/solver/puzzles/ is its twin, module for module: change both together.
"""

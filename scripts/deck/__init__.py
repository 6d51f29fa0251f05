"""Draws the cards and the icon. `python -m scripts.deck` rewrites static/art/.

Pages reach the sprites through an external <use> under a strict CSP. Gradients, patterns, clip
paths, filters and styles fail there in one browser or another, so the art is flat paths only.
"""

"""The bounce puzzle: call the pocket that a ball will reach, on a grid of dots.

Lengths are in dots. The origin is the top left corner, and y runs down, as on the page.
"""

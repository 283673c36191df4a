"""The engine's inner loop, in the subset of Python that Numba compiles.

Nothing here imports from outside this folder, so a hash of the folder identifies the machine code.
All balls weigh the same, so impulses and energies are per unit of mass.
"""

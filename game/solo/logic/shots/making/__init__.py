"""The seeded generators of the stored tables and solutions. Playing needs none of this."""

"""The daily bounce puzzle."""

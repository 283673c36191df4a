"""What every API route shares: authentication, and errors as responses."""

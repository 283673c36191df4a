"""The bounce puzzle: dealing boards, checking guesses, and keeping each player's record."""

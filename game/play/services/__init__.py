"""Everything that reads or writes the game's rows. `tables.submit` is the door for every change."""

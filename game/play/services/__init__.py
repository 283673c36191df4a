"""Everything that reads or writes a table's rows. Every change goes through `tables.submit`."""

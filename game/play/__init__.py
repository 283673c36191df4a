"""Tables, seats, matches and shots. Every change goes through `services.tables.submit`."""

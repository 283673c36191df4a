"""The career's opponents and the stages of the computer's move, with no Django or database."""

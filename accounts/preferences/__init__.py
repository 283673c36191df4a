"""A player's settings for the controls, the view and the sound."""

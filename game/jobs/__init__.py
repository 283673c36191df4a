"""Background work: the job queue, the worker pool, the game clock and periodic tasks."""

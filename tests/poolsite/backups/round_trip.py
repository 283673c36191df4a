def round_trip(hall, file):
    """Back a site up in the middle of a rack, play on, and go back to the backup."""
    with hall:
        table_id, first, second = hall.start_rack()
        _, saved = hall.call(first, table_id, "shoot", angle=0, speed=3)
        hall.manage("backup", file)
        hall.call(second, table_id, "leave_table")
        hall.add_player("latecomer")
        assert "Stop it first" in hall.run("restore", file, "--replace").stderr
    assert "--replace" in hall.run("restore", file).stderr
    hall.manage("restore", file, "--replace")
    assert "latecomer" not in hall.manage("players", "list")
    with hall:
        _, restored = hall.call(first, table_id, "get_status")
        for field in ("version", "phase", "balls", "turn", "pool", "seed", "me"):
            assert restored[field] == saved[field]
        assert hall.call(second, table_id, "leave_table")[0] == 200
        assert "All in order" in hall.manage("audit")

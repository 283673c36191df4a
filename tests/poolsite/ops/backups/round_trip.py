def round_trip(server, file):
    """Back a site up in the middle of a rack, play on, and go back to the backup."""
    with server:
        table_id, first, second = server.start_rack()
        _, saved = server.call(first, table_id, "shoot", angle=0, speed=3)
        server.manage("backup", file)
        server.call(second, table_id, "leave_table")
        server.add_player("latecomer")
        assert "Stop it first" in server.run("restore", file, "--replace").stderr
    assert "--replace" in server.run("restore", file).stderr
    server.manage("restore", file, "--replace")
    assert "latecomer" not in server.manage("players", "list")
    with server:
        _, restored = server.call(first, table_id, "get_status")
        for field in ("version", "phase", "balls", "turn", "pool", "seed", "me"):
            assert restored[field] == saved[field]
        assert server.call(second, table_id, "leave_table")[0] == 200
        assert "All in order" in server.manage("audit")

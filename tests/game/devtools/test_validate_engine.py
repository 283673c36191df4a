import io
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

DOCS = Path(__file__).parents[3] / "docs"


def test_the_page_and_plots_in_the_docs_are_up_to_date(tmp_path):
    call_command("validate_engine", "--to", str(tmp_path), stdout=io.StringIO())
    written = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    assert len(written) == 4
    stale = [n for n in written if (tmp_path / n).read_bytes() != (DOCS / n).read_bytes()]
    assert stale == [], "Run: python manage.py validate_engine"


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("validate_engine", "--to", str(tmp_path / "file"))

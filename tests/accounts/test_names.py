import pytest
from django.core.exceptions import ValidationError

from accounts.names import tidy, validate_name


@pytest.mark.parametrize("name", ["\u3164", "ann\u115f", "\uffa0ann"])
def test_a_letter_that_is_drawn_as_nothing_is_refused(name):
    with pytest.raises(ValidationError, match="Use letters"):
        validate_name(tidy(name))

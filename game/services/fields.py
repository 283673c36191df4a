"""Reading what a client sent. Nothing is coerced: "2" is not a number, and neither is true."""

import json
import math
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from game.physics import PhysicsError, Stroke
from game.table.refusals import Code, Refusal

MAX_MESSAGE_BYTES = 16 * 1024
MAX_COMMAND_ID_LENGTH = 64

Fields = dict[str, Any]


def too_large() -> Refusal:
    return Refusal(Code.TOO_LARGE, f"A message may be at most {MAX_MESSAGE_BYTES // 1024} KB.")


def decode(message: bytes) -> Fields:
    if len(message) > MAX_MESSAGE_BYTES:
        raise too_large()
    try:
        fields = json.loads(message)
    except RecursionError:
        raise Refusal(Code.BAD_JSON, "The JSON is nested too deeply.") from None
    except ValueError as error:
        raise Refusal(Code.BAD_JSON, f"That is not JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise Refusal(Code.BAD_JSON, "A message must be a JSON object.")
    return fields


def read(form: type[serializers.Serializer[Any]], fields: Fields) -> Fields:
    """Return the fields that `form` declares, or refuse by naming each that is wrong."""
    reader = form(data=fields)
    if not reader.is_valid():
        faults = (f"{name}: {errors[0]}" for name, errors in reader.errors.items())
        raise Refusal(Code.INVALID, " ".join(faults))
    return dict(reader.validated_data)


def is_command_id(value: object) -> bool:
    if type(value) not in (str, int):
        return False
    return 0 < len(str(value)) <= MAX_COMMAND_ID_LENGTH and str(value).isprintable()


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if type(data) not in (int, float):
            raise serializers.ValidationError("Must be a number.")
        if isinstance(data, float) and not math.isfinite(data):
            raise serializers.ValidationError("Must be finite.")
        return super().to_internal_value(data)


class WholeNumber(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            raise serializers.ValidationError("Must be a whole number.")
        return data


@extend_schema_field({"type": ["string", "integer"], "maxLength": MAX_COMMAND_ID_LENGTH})
class CommandId(serializers.Field):  # type: ignore[type-arg]
    def to_internal_value(self, data: Any) -> str:
        if not is_command_id(data):
            raise serializers.ValidationError(
                f"Must be text of 1 to {MAX_COMMAND_ID_LENGTH} printable characters."
            )
        return str(data)


@extend_schema_field(
    {
        "anyOf": [
            {"enum": ["safety", "push_out"]},
            {
                "type": "object",
                "properties": {"ball": {"type": "string"}, "pocket": {"enum": [*range(6)]}},
                "required": ["ball"],
            },
        ]
    }
)
class Call(serializers.Field):  # type: ignore[type-arg]
    def to_internal_value(self, data: Any) -> Any:
        match data:
            case "safety" | "push_out":
                return data
            case {"ball": str(), "pocket": pocket} if type(pocket) is int and 0 <= pocket < 6:
                return data
            case {"ball": str()} if "pocket" not in data:
                return data
        raise serializers.ValidationError(
            'Must be "safety", "push_out", or a ball\'s name and a pocket from 0 to 5.'
        )


class StrokeForm(serializers.Serializer[Any]):
    angle = Number(help_text="Radians; 0 points along +x.")
    speed = Number(help_text="The cue ball's after a centre hit, 0.05–13 m/s.")
    side = Number(default=0.0, help_text="A fraction of the radius; right is positive.")
    top = Number(default=0.0, help_text="With `side`, at most 0.5 from the centre.")
    elevation = Number(default=0.0, help_text="Radians, 0–1.4.")


def stroke_of(given: Fields) -> Stroke:
    try:
        return Stroke.rounded(
            given["angle"], given["speed"], given["side"], given["top"], given["elevation"]
        )
    except PhysicsError as error:
        raise Refusal(Code.BAD_STROKE, error.detail) from error

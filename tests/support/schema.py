import jsonschema
import pytest


@pytest.fixture
def conforms(client):
    """Check a response against the published schema, which must also name every field."""
    components = client.get("/api/schema/?format=json").json()["components"]
    for shape in components["schemas"].values():
        shape["additionalProperties"] = False

    def check(name, body):
        jsonschema.validate(
            body, {"$ref": f"#/components/schemas/{name}", "components": components}
        )

    return check

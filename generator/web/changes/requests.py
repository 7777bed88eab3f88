"""Reads the changes in a request."""

from flask import abort
from pydantic import ValidationError

from generator.web.changes.change import Change
from generator.web.serving.apps import posted

MOST_CHANGES_AT_ONCE = 500


def posted_changes() -> list[Change]:
    try:
        return [Change.model_validate(one) for one in posted("changes", list)[:MOST_CHANGES_AT_ONCE]]
    except ValidationError:
        abort(400)

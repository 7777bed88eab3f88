"""Finds the sentence that describes each key of a model, for the JSON Schemas and the manual.

That sentence is the field's help if it is an `Option`, or else the docstring under it. Pydantic can collect docstrings
itself, but it would parse the source whenever a model is defined, which would slow the start of every command.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from types import ModuleType

from generator.core.model import Model, key_of
from generator.core.option import options_of
from generator.core.text import one_line


def descriptions_of(model: type[Model]) -> dict[str, str]:
    """Returns the description of each key that has one, whether the model declares that key or inherits it."""
    docstrings: dict[str, str] = {}
    for ancestor in reversed(model.__mro__):
        if not issubclass(ancestor, Model):
            continue
        module = sys.modules[ancestor.__module__]
        if getattr(module, ancestor.__name__, None) is ancestor:
            docstrings |= _docstrings_by_class(module)[ancestor.__name__]
        else:
            # It was made from a game's file, whose own field may have the name of one of ours.
            docstrings |= dict.fromkeys(inspect.get_annotations(ancestor), "")

    docstrings |= {name: option.help for name, option in options_of(model).items()}
    descriptions = {}
    for name, field in model.model_fields.items():
        if description := field.description or docstrings.get(name):
            descriptions[key_of(name)] = description
    return descriptions


@cache
def _docstrings_by_class(module: ModuleType) -> dict[str, dict[str, str]]:
    classes = [node for node in ast.parse(inspect.getsource(module)).body if isinstance(node, ast.ClassDef)]
    return {node.name: _field_docstrings(node) for node in classes}


def _field_docstrings(definition: ast.ClassDef) -> dict[str, str]:
    docstrings = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                docstrings[name] = one_line(text)
    return docstrings

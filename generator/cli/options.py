"""Makes Typer's flags and arguments from the options that a request declares, and has those that are no request's."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any, get_origin

from pydantic import TypeAdapter
from typer import Argument, Option

from generator.core.model import key_of
from generator.core.option import annotations_of, bare_type, options_of

FilesArgument = Annotated[
    list[Path], Argument(metavar="FILE", help="Files, folders of them, or - for standard input.", readable=False)
]
Gm = Annotated[bool, Option("--gm", help="Include GM notes and secret house rules.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]


def offering(choices: Callable[[], Iterable[str]]) -> Callable[[str], list[str]]:
    """A callback that completes an option's value in the shell."""

    def complete(incomplete: str) -> list[str]:
        return [choice for choice in choices() if choice.startswith(incomplete)]

    return complete


def parameter(name: str, annotation: object, default: object = None) -> Parameter:
    """A part of a function's signature, from which Typer reads a command's flags."""
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def parameters_of(model: type) -> list[Parameter]:
    """Gives a flag or an argument for each option. Its value stays as it was typed, for the field's type to read."""
    parameters, annotations = [], annotations_of(model)
    for name, option in options_of(model).items():
        kind: Any = str if option.metavar else bool
        if get_origin(bare_type(annotations[name])) in (tuple, Sequence):
            kind = list[str]
        details: dict[str, Any] = {
            "help": option.help,
            "metavar": option.metavar or None,
            "hidden": option.is_hidden,
            "show_default": False,
            "autocompletion": offering(option.offers or partial(_choices_of, annotations[name])),
        }
        flag = Argument(**details) if option.is_argument else Option(option.flag or f"--{key_of(name)}", **details)
        parameters.append(parameter(name, Annotated[kind | None, flag]))
    return parameters


def _choices_of(annotation: Any) -> list[str]:
    schema = TypeAdapter(annotation).json_schema()
    return [choice for shape in schema.get("anyOf", [schema]) for choice in shape.get("enum", ())]

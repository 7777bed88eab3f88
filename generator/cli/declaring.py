"""Decorators that make a function a command: they add the shared options, and turn failures into exit statuses."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from typer import BadParameter, Context, Exit

from generator.cli.options import SHARED
from generator.cli.reporting import print_job, report_failure
from generator.jobs.context import Stopped
from generator.jobs.options import SharedOptions
from generator.jobs.request import Job
from generator.jobs.usage import WrongUsage

RULES_OPTIONS = ("system", "rules", "allow", "strict")
"""The shared options of a command that reads a game's rules."""
PAGE_OPTIONS = ("paper", "theme", "css", "templates", "date", "force", "no_cache", "open")
"""The further ones of a command that prints pages."""
_BY_NAME = inspect.Parameter.KEYWORD_ONLY


def command(*shared: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command the shared options of these names. It gets them together, as its `options` argument."""

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        return _with_shared_options(function, shared, lambda *_: None)

    return decorate


def printing_command(*shared: str) -> Callable[[Callable[..., Job]], Callable[..., None]]:
    """Like `command`, for a function that returns a Job. The options for pages are added, and the job is printed.

    If Typer's context has an object, that is called with the job instead, which is how the preview gets hold of it.
    """

    def hand_over(job: Job, typer_context: Context) -> None:
        take_job = typer_context.obj or print_job
        take_job(job)

    def decorate(function: Callable[..., Job]) -> Callable[..., None]:
        return _with_shared_options(function, (*PAGE_OPTIONS, *shared), hand_over)

    return decorate


def _with_shared_options(
    function: Callable[..., Any], shared: tuple[str, ...], then: Callable[[Any, Context], None]
) -> Callable[..., None]:
    @wraps(function)
    def run(typer_context: Context, **arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in shared}
        options = SharedOptions(**{name: value for name, value in given.items() if value is not None})
        with _exit_statuses():
            then(function(options=options, **arguments), typer_context)

    # Typer reads a command's flags from its signature.
    own = inspect.signature(function).parameters.values()
    parameters = [inspect.Parameter("typer_context", _BY_NAME, annotation=Context)]
    parameters += [parameter.replace(kind=_BY_NAME) for parameter in own if parameter.name != "options"]
    for name, annotation in SHARED.items():
        if name in shared:
            parameters.append(inspect.Parameter(name, _BY_NAME, default=None, annotation=annotation))
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


@contextmanager
def _exit_statuses() -> Iterator[None]:
    """A fault in a file ends the command with status 1, and wrong usage with status 2."""
    try:
        yield
    except Stopped as stopped:
        report_failure(stopped.context)
        raise Exit(1) from None
    except WrongUsage as wrong:
        raise BadParameter(str(wrong), param_hint=wrong.option) from None

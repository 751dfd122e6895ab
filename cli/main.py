"""The entry point: runs a command and turns whatever happens into an exit status."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

from ..core.errors import KinelintError
from .arguments import build_parser, settings_from
from .output import refuse_an_input_as_output

if TYPE_CHECKING:
    from ..model.document import Model

OpenDocuments = Callable[[], Sequence["Model"]]
WRONG_CALL = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None, open_documents: OpenDocuments | None = None) -> int:
    """Inside Blender, `open_documents` gives the open file's models, which `check` takes when it has no PATH."""
    try:
        words = sys.argv[1:] if argv is None else list(argv)
        arguments = build_parser(only_check=words[:1] == ["check"]).parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        return _dispatch(arguments, open_documents)
    except KinelintError as error:
        print(f"kinelint: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("kinelint: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as crash:
        if os.environ.get("KINELINT_DEBUG"):
            raise
        advice = "Please report it with the traceback that KINELINT_DEBUG=1 gives."
        print(f"kinelint itself failed ({type(crash).__name__}: {crash}). {advice}", file=sys.stderr)
    return WRONG_CALL


def _dispatch(arguments: Namespace, open_documents: OpenDocuments | None) -> int:
    if arguments.command in ("check", "diff", "dump", "init-build"):
        refuse_an_input_as_output(arguments)
    if arguments.command == "check":
        from .check import check

        return check(arguments, open_documents)
    if arguments.command in ("rules", "explain"):
        from .rule_docs import explain, list_rules

        return list_rules(arguments.format) if arguments.command == "rules" else explain(arguments.rule)
    if arguments.command == "diff":
        from .diff import diff

        return diff(arguments)
    if arguments.command == "init":
        from .init import init

        return init(arguments)
    settings = settings_from(arguments, arguments.input)
    if arguments.command == "fix":
        from .fix import fix

        return fix(arguments, settings)
    from .convert import dump, export, init_build, package

    commands = {"dump": dump, "export": export, "package": package, "init-build": init_build}
    return commands[arguments.command](arguments, settings)


def run() -> NoReturn:
    # The matrices are small: BLAS threads only cost start-up time and fight the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # A model is many small containers without cycles. Collecting while one is checked would only cost time.
    gc.disable()
    status = main()
    if {"atexit", "threading"}.isdisjoint(sys.modules):  # nothing can be waiting for the exit, so skip its clean-up
        with suppress(OSError, ValueError, AttributeError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)
    gc.freeze()  # so that the exit does not go through them all once more
    sys.exit(status)

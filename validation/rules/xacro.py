"""Rules about xacro sources."""

from ..rule import Cases, RobotFacts, rule


@rule("xacro.old_syntax", "warning", only="is_urdf", causes={"old_syntax": "Deprecated xacro syntax"})
def old_syntax(facts: RobotFacts) -> Cases:
    """A xacro file has tags without the `xacro:` prefix, uses a name before its definition, has `__names`, or
    includes a file by a path that does not start at the including file.

    Why: Since ROS Noetic, xacro ignores such tags and refuses the rest, so the robot is incomplete or is not built.

    Fix: Add the prefix to every xacro tag and macro call, move definitions above their use, rename `__names`, and
    include files with `$(find package)`.
    """
    return ()  # only the reader can tell


@rule(
    "xacro.parameters",
    "warning",
    only="is_urdf",
    causes={
        "unused": "Macro parameter is never used",
        "not_passed": "Macro does not pass a parameter on",
        "global_argument": "Macro reads a global argument in place of its parameter",
    },
)
def parameters(facts: RobotFacts) -> Cases:
    """A macro never uses one of its parameters, does not pass it on to a macro that takes it, or reads `$(arg name)`
    in its place. An unused parameter is a warning if it places or names the part, and otherwise a note.

    Why: The value that a caller passes has no effect, and nothing says so.

    Fix: Use the parameter as `${name}`, or remove it.
    """
    return ()  # only the reader can tell


@rule(
    "xacro.prefix",
    "warning",
    only="is_urdf",
    causes={
        "reference": "Macro refers to a name without its prefix",
        "definition": "Macro defines a name without its prefix",
        "not_passed": "Macro does not pass its prefix on",
    },
)
def prefix(facts: RobotFacts) -> Cases:
    """A macro takes a prefix for its names, but leaves it out of one name, or does not pass it on to another macro.

    Why: The macro works while the prefix is empty. With a prefix, it refers to a link or joint that does not exist,
    or two copies of the part share a name.

    Fix: Write `${prefix}` before that name too.
    """
    return ()  # only the reader can tell

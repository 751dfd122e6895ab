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

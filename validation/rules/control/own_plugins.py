"""The rule `control.own_plugins`."""

from ....model.extensions import plugin_sources
from ...rule import Cases, RobotFacts, needs, rule


@rule(
    "control.own_plugins",
    "warning",
    causes={
        "class": "Repository declares the plugin under another name",
        "library": "Repository builds the plugin under another name",
    },
)
def own_plugins(facts: RobotFacts) -> Cases:
    """A hardware plugin, a controller or a Gazebo plugin is not among those that the repository declares for pluginlib
    or builds with CMake, but one of nearly the same name is.

    Why: The plugin or its package was probably renamed. It is not found when the robot starts.

    Fix: Use the name from the package's plugin description, or from its `add_library`.
    """
    needs(plugin_sources(facts.model))
    return ()  # only the reader can tell

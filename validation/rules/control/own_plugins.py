"""The rule `control.own_plugins`."""

from ....model.extensions import plugin_sources
from ...rule import Cases, RobotFacts, needs, rule


@rule(
    "control.own_plugins",
    "warning",
    causes={
        "class": "Repository declares the plugin under another name",
        "library": "Repository builds the plugin under another name",
        "parameter": ("Plugin reads a parameter under another name", "The plugin uses its default instead, or fails."),
    },
)
def own_plugins(facts: RobotFacts) -> Cases:
    """A hardware plugin, a controller or a Gazebo plugin is not among those that the repository declares for pluginlib
    or builds with CMake, but one of nearly the same name is. Or the repository has a plugin's C++ source, which reads
    one of its parameters only under a similar name.

    Why: The plugin or its package was probably renamed. It is not found when the robot starts.

    Fix: Use the name from the package's plugin description, from its `add_library`, or from its source.
    """
    needs(plugin_sources(facts.model))
    return ()  # only the reader can tell

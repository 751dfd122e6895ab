"""Models as recipes: reusable specifications of bodies, connections, annotations, robots and worlds.

The names follow those of the `semantic_digital_twin` package.
"""

from .annotation_types import (
    ANNOTATION_TYPES,
    Aperture,
    Door,
    Drawer,
    Handle,
    Hinge,
    MechanicalJoint,
    Milk,
    Robot,
    Slider,
    Table,
    Wall,
)
from .annotations import Field, Part, SemanticAnnotation, SemanticAnnotationWithRootSpecification
from .bodies import BodySpecification, RegionSpecification
from .connections import (
    Connection6DoFSpecification,
    ConnectionSpecification,
    FixedConnectionSpecification,
    PrismaticConnectionSpecification,
    RevoluteConnectionSpecification,
    ScrewConnectionSpecification,
)
from .entities import (
    Body,
    Connection,
    Connection6DoF,
    FixedConnection,
    PlanarConnection,
    PrismaticConnection,
    Region,
    RevoluteConnection,
    ScrewConnection,
)
from .errors import EntityNotFoundError, MissingConnectionAxisError, ParameterError, SpecificationError
from .shapes import Box, ConvexHull, Cylinder, Mesh, ShapeCollection, Sphere
from .values import (
    Color,
    DegreeOfFreedomLimits,
    DerivativeMap,
    Event,
    HomogeneousTransformationMatrix,
    Inertial,
    Point3,
    Scale,
    Vector3,
)
from .world import World
from .world_specification import RobotSpecification, WorldSpecification

__all__ = [
    "ANNOTATION_TYPES",
    "Aperture",
    "Body",
    "BodySpecification",
    "Box",
    "Color",
    "Connection",
    "Connection6DoF",
    "Connection6DoFSpecification",
    "ConnectionSpecification",
    "ConvexHull",
    "Cylinder",
    "DegreeOfFreedomLimits",
    "DerivativeMap",
    "Door",
    "Drawer",
    "EntityNotFoundError",
    "Event",
    "Field",
    "FixedConnection",
    "FixedConnectionSpecification",
    "Handle",
    "Hinge",
    "HomogeneousTransformationMatrix",
    "Inertial",
    "MechanicalJoint",
    "Mesh",
    "Milk",
    "MissingConnectionAxisError",
    "ParameterError",
    "Part",
    "PlanarConnection",
    "Point3",
    "PrismaticConnection",
    "PrismaticConnectionSpecification",
    "Region",
    "RegionSpecification",
    "RevoluteConnection",
    "RevoluteConnectionSpecification",
    "Robot",
    "RobotSpecification",
    "Scale",
    "ScrewConnection",
    "ScrewConnectionSpecification",
    "SemanticAnnotation",
    "SemanticAnnotationWithRootSpecification",
    "ShapeCollection",
    "Slider",
    "SpecificationError",
    "Sphere",
    "Table",
    "Vector3",
    "Wall",
    "World",
    "WorldSpecification",
]

"""A world: a model dictionary, and views of what is in it."""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from ..core.data_paths import section
from ..core.wording import suggestion
from ..model.dictionary import entries
from ..model.document import Model
from ..model.pose import identity_pose
from .assets import WorldAssets
from .entities import CONNECTIONS, Body, Connection, Entity, Region, View
from .errors import EntityNotFoundError, ParameterError, SpecificationError
from .values import HomogeneousTransformationMatrix

if TYPE_CHECKING:
    from .annotations import SemanticAnnotation

A = TypeVar("A", bound="SemanticAnnotation")


class World:
    """`model` is what `kinelint.validate` and `kinelint.export` take."""

    # Annotations create themselves in a world, so their module depends on this one, and it sets this function.
    annotation_class: ClassVar[Callable[[dict[str, Any], dict[str, Any]], type[View]]]

    def __init__(self, model: Model | None = None, types: Iterable[type["SemanticAnnotation"]] = ()) -> None:
        """Starts from a copy of a loaded model, or from nothing. `types` are your own annotation types in it."""
        self.model = Model(format="spec")
        self.model.assets = self.assets = WorldAssets(model.assets if model is not None else None)
        if model is not None:
            self.model.update(deepcopy(dict(model)))
            self.model.locations, self.model.noted = dict(model.locations), deepcopy(model.noted)
        self.model["name"] = self.model["name"] or "world"
        self.types = {each.__name__: each for each in types}
        self.views: dict[tuple[str, str], View] = {}
        self.is_detached = False  # true of the one that holds what `to_domain_object` made

    @classmethod
    def create_with_root_body(cls, name: str = "world") -> Self:
        """A world with one body, `map`."""
        world = cls()
        world.model["name"] = name
        world.add_link("map")
        return world

    @classmethod
    def detached(cls) -> Self:
        world = cls()
        world.is_detached = True
        return world

    @property
    def root(self) -> Entity:
        children = {joint.get("child") for _, joint in entries(self.model, "joints")}
        if (key := next((key for key in self.model["links"] if key not in children), None)) is None:
            raise SpecificationError("the world has no root. Start from `World.create_with_root_body()`")
        return self.view("links", key)

    @property
    def bodies(self) -> list[Body]:
        return [entity for entity in self._all("links") if isinstance(entity, Body)]

    @property
    def regions(self) -> list[Region]:
        return [entity for entity in self._all("links") if isinstance(entity, Region)]

    @property
    def connections(self) -> list[Connection]:
        return self._all("joints")

    @property
    def semantic_annotations(self) -> list["SemanticAnnotation"]:
        return self._all("semantics")

    def get_body_by_name(self, name: str) -> Body:
        return _named(self.bodies, name, "body")

    def get_region_by_name(self, name: str) -> Region:
        return _named(self.regions, name, "region")

    def get_semantic_annotation_by_name(self, name: str) -> "SemanticAnnotation":
        return _named(self.semantic_annotations, name, "annotation")

    def get_semantic_annotations_by_type(self, type: type[A]) -> list[A]:
        return [annotation for annotation in self.semantic_annotations if isinstance(annotation, type)]

    def compute_forward_kinematics(self, root: Entity, tip: Entity) -> HomogeneousTransformationMatrix:
        """`root_T_tip`, with every connection at rest."""
        frames = []
        for entity in (root, tip):
            frames.append(HomogeneousTransformationMatrix())
            for link in self.chain_above(self.own(entity).name):
                frames[-1] = HomogeneousTransformationMatrix(self.model["links"][link]["pose"]["matrix"]) @ frames[-1]
        return frames[0].inverse() @ frames[1]

    # What follows is for the specifications.

    def view(self, collection: str, key: str) -> Any:
        if (collection, key) not in self.views:
            if key not in section(self.model, collection):
                raise EntityNotFoundError(f"the model's `{collection}` have no `{key}`")
            view = object.__new__(self._class_of(collection, self.model[collection][key]))
            view.world, view.name = self, key
            self.views[collection, key] = view
        return self.views[collection, key]

    def own(self, entity: object) -> Entity:
        """The entity, or an annotation's root, if it is in this world."""
        entity = getattr(entity, "root", entity) if isinstance(entity, View) else entity
        if not isinstance(entity, Entity):
            raise ParameterError(f"expected a body or a region, but got `{entity}`")
        if entity.world is not self:
            raise SpecificationError(f"`{entity.name}` is not in this world")
        return entity

    def chain_above(self, link: str) -> list[str]:
        """The link and those that carry it, without the root."""
        parents = {joint.get("child"): joint.get("parent") for _, joint in entries(self.model, "joints")}
        chain = []
        while link in parents:
            chain.append(link)
            link = str(parents.pop(link))
        return chain

    def free_name(self, wanted: object, insist: bool = False, also_taken: Container[str] = ()) -> str:
        """Links, joints and annotations share one namespace. A taken name gets a number, or is refused."""
        if not isinstance(wanted, str) or not wanted.strip():
            raise ParameterError(f"a name is needed, but it is `{wanted}`")
        taken = (self.model["links"], self.model["joints"], section(self.model, "semantics"), also_taken)
        name, count = wanted, 1
        while any(name in names for names in taken):
            if insist:
                raise SpecificationError(f"the name `{wanted}` is taken in this world")
            count += 1
            name = f"{wanted}_{count}"
        return name

    def add_link(self, name: str, **content: Any) -> Any:
        link = {"name": name, "pose": identity_pose(), "visual": {}, "collision": {}, "approxcollision": []}
        self.model["links"][name] = link | content
        return self.view("links", name)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Undoes the additions if anything fails. Entries that were there before must not be changed inside."""
        model, assets = self.model, self.assets
        held: list[Any] = [model, *model.values(), *section(model, "annotations").values(), *model.noted.values()]
        held += [model.locations, model.noted, assets.meshes, assets.images, assets.borrowed, self.views, self.types]
        lengths = [(each, len(each)) for each in held if isinstance(each, dict | list)]
        try:
            yield
        except BaseException:
            for each, length in lengths:
                while len(each) > length:
                    each.popitem() if isinstance(each, dict) else each.pop()
            raise

    def _all(self, collection: str) -> list[Any]:
        return [self.view(collection, key) for key, _ in entries(self.model, collection)]

    def _class_of(self, collection: str, entry: dict[str, Any]) -> type[View]:
        if collection == "links":
            return Region if "region" in entry else Body
        if collection == "joints":
            return CONNECTIONS.get(str(entry.get("type")), Connection)
        return World.annotation_class(entry, self.types)


def _named(views: list[Any], name: str, kind: str) -> Any:
    by_name = {view.name: view for view in views}
    if name not in by_name:
        raise EntityNotFoundError(f"the world has no {kind} `{name}`.{suggestion(name, by_name)}")
    return by_name[name]

"""A coloured and textured mesh in each format, written and read back by other programs' code."""

import io
from collections import Counter

import collada
import numpy as np
import pytest
import trimesh
from collada import material as dae
from format_tools import write

Image = pytest.importorskip("PIL.Image")

GREEN = (0, 200, 0)
COLOURS = {(255, 0, 0): 12, ("texture", GREEN): 20}  # how many faces have each


def png():
    """Green at the bottom, where the faces' texture points are, so that an image upside down shows."""
    image = Image.new("RGB", (4, 4), (9, 9, 9))
    image.paste(GREEN, (0, 2, 4, 4))
    image.save(stream := io.BytesIO(), "png")
    return stream.getvalue()


def two_tone(folder, format):
    box, ball = trimesh.creation.box([0.1] * 3), trimesh.creation.icosphere(0, 0.06)
    file = folder / f"part.{format}"
    if format == "dae":
        write(folder / "maps/skin.png", png())
        return write(file, _collada(box, ball))
    material = trimesh.visual.material.PBRMaterial
    box.visual = trimesh.visual.TextureVisuals(np.zeros((8, 2)), material("red", baseColorFactor=[255, 0, 0, 255]))
    skin = material("skin", baseColorTexture=Image.open(io.BytesIO(png())), baseColorFactor=[255] * 4)
    ball.visual = trimesh.visual.TextureVisuals(np.full((12, 2), 0.1), skin)
    folder.mkdir(parents=True, exist_ok=True)
    trimesh.Scene([box, ball]).export(file)
    return file


def _collada(box, ball):
    document, image = collada.Collada(), dae.CImage("image", "maps/skin.png")
    surface = dae.Surface("surface", image)
    sampler = dae.Sampler2D("sampler", surface)
    document.images.append(image)
    effects = [
        dae.Effect("red", [], "phong", diffuse=(1, 0, 0, 1)),
        dae.Effect("skin", [surface, sampler], "phong", diffuse=dae.Map(sampler, "UV")),
    ]
    nodes = []
    for mesh, effect in zip((box, ball), effects, strict=True):
        name, inputs = effect.id, collada.source.InputList()
        points = collada.source.FloatSource(f"{name}-p", np.array(mesh.vertices).ravel(), "XYZ")
        uv = collada.source.FloatSource(f"{name}-uv", np.full(2 * len(mesh.vertices), 0.1), "ST")
        geometry = collada.geometry.Geometry(document, f"{name}-g", name, [points, uv])
        inputs.addInput(0, "VERTEX", f"#{name}-p")
        inputs.addInput(0, "TEXCOORD", f"#{name}-uv", "0")
        geometry.primitives.append(geometry.createTriangleSet(np.array(mesh.faces).ravel(), inputs, "symbol"))
        document.effects.append(effect)
        document.materials.append(material := dae.Material(f"{name}-m", name, effect))
        document.geometries.append(geometry)
        nodes.append(collada.scene.GeometryNode(geometry, [collada.scene.MaterialNode("symbol", material, [])]))
    document.scenes.append(scene := collada.scene.Scene("scene", [collada.scene.Node("node", nodes)]))
    document.scene = scene
    document.write(stream := io.BytesIO())
    return stream.getvalue()


def looks_in(file):
    found = Counter()
    for part in trimesh.load(file, force="scene", process=False).geometry.values():
        material = part.visual.material
        if image := getattr(material, "baseColorTexture", None) or getattr(material, "image", None):
            look = "texture", tuple(trimesh.visual.uv_to_color(part.visual.uv[:1], image)[0, :3].tolist())
        else:
            look = tuple(material.main_color[:3].tolist())
        found[look] += len(part.faces)
    return dict(found)

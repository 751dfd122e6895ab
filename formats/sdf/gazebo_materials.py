"""The names of the materials that come with Gazebo, in its file gazebo.material."""

from ...core.spelling import respelling

_NAMES = """
    Grey Gray DarkGrey DarkGray White FlatBlack Black Red RedBright Green Blue SkyBlue Yellow ZincYellow DarkYellow
    Purple Turquoise Orange Indigo Gold WhiteGlow RedGlow GreenGlow BlueGlow YellowGlow PurpleGlow TurquoiseGlow
    TurquoiseGlowOutline RedTransparentOverlay BlueTransparentOverlay GreenTransparentOverlay OrangeTransparentOverlay
    DarkOrangeTransparentOverlay RedTransparent GreenTransparent BlueTransparent DarkMagentaTransparent GreyTransparent
    BlackTransparent YellowTransparent OrangeTransparent LightOn LightOff LightBlueLaser BlueLaser JointAnchor CoM
    WoodFloor CeilingTiled PaintedWall PioneerBody Pioneer2Body GreyGradientSky CloudySky WoodPallet Wood Bricks Road
    Residential Tertiary Pedestrian Footway Motorway Trunk Primary Secondary Lanes_6 Lanes_4 Lanes_2 Lane_1 Steps
    BuildingFrame Runway Grass Editor EditorPlane PointCloud PointHandle DepthMap XYZPoints XYZNormals Reflectance
    LaserScan1st LaserScan2nd GaussianCameraNoise CameraDistortionMap WideLensMap CameraLensFlare
"""
_MATERIALS = tuple(f"Gazebo/{name}" for name in _NAMES.split())


def why_unknown(material: str) -> str | None:
    """A message, if the name is meant as one of Gazebo's own and is none."""
    if material in _MATERIALS:
        return None
    meant = respelling(material, _MATERIALS) or (f"Gazebo/{material}" if f"Gazebo/{material}" in _MATERIALS else None)
    if not (meant or material.lower().startswith("gazebo/")):
        return None
    advice = f"write `{meant}`" if meant else "choose one that it has, such as `Gazebo/Grey`"
    return f"Gazebo has no material `{material}`, so the part does not get that colour. Fix: {advice}."

"""The Blender operators, `bpy.ops.kinelint`."""

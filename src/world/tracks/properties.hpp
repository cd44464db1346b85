#pragma once

#include "tamakaze/obj_anim.hpp"
#include "world/object.hpp"

// How tracks read and write objects. Unlike the handles' setters, none of this stops a track.
namespace tamakaze {

/// Throws if the object lacks the property.
Vec2 readProperty(World& world, Renderable& object, TrackTarget target, const VariableName& variable);

void writeDepth(Renderable& object, double depth);
void writeSourceCorner(Renderable& object, Vec2 corner);
/// A pattern that is not defined is passed over.
void writePattern(World& world, Renderable& object, int pattern);
void writeVariable(Object& object, const VariableName& name, double value);

}  // namespace tamakaze

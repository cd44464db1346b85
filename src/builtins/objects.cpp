// What every object has.
#include "base/value_map.hpp"
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze::builtins {
namespace {

ValueMap& valuesOf(Object& object) {
    if (!object.values) object.values.reset(new ValueMap);
    return *object.values;
}

const Value* findValue(const Object* object, std::u16string_view key) {
    return object && object->values ? object->values->find(key) : nullptr;
}

/// ph3 quirk: asking for a missing key creates it.
Value getValue(World& world, ObjectId id, const SharedText& key) {
    Object* object = world.find(id);
    return object ? valuesOf(*object)[key.value] : Value();
}

Value getValueOr(World& world, ObjectId id, std::u16string_view key, const Value& otherwise) {
    const Value* found = findValue(world.find(id), key);
    return found ? *found : otherwise;
}

/// The object, about to have a value set by hand.
Object* toSet(World& world, ObjectId id, std::u16string_view key) {
    Object* object = world.find(id);
    if (object && object->rig != noRig) world.scenery->tracks.stopVariable(*object, key);
    return object;
}

void setValue(World& world, ObjectId id, const SharedText& key, Value value) {
    if (Object* object = toSet(world, id, key)) valuesOf(*object)[key.value] = std::move(value);
}

void deleteValue(World& world, ObjectId id, std::u16string_view key) {
    if (Object* object = toSet(world, id, key); object && object->values) object->values->erase(key);
}

std::optional<bool> hasValue(World& world, ObjectId id, std::u16string_view key) {
    const Object* object = world.find(id);
    return object ? std::optional(findValue(object, key) != nullptr) : std::nullopt;
}

}  // namespace

void bindObjects(const Binder& api) {
    api.bind<&Obj::remove>("Obj_Delete(object)");
    api.bind<&Obj::isDeleted>("Obj_IsDeleted(object)");
    api.bind<&Obj::setVisible>("Obj_SetVisible(object, visible)");
    api.bind<&Obj::isVisible>("Obj_IsVisible(object)");
    api.bind<&Obj::setRenderPriority>("Obj_SetRenderPriority(object, fraction)");
    api.bind<&Obj::setRenderLevel>("Obj_SetRenderPriorityI(object, priority)");
    api.bind<&Obj::renderPriority>("Obj_GetRenderPriority(object)");
    api.bind<&Obj::renderLevel>("Obj_GetRenderPriorityI(object)");
    api.bind<[](Obj object) { return object.kind() ? static_cast<int>(*object.kind()) : -1; }>("Obj_GetType(object)");

    api.bind<getValue>("Obj_GetValue(object, key)");
    api.bind<getValueOr>("Obj_GetValueD(object, key, otherwise)");
    api.bind<setValue>("Obj_SetValue(object, key, value)");
    api.bind<deleteValue>("Obj_DeleteValue(object, key)");
    api.bind<hasValue>("Obj_IsValueExists(object, key)");

    using enum ObjectKind;
    api.constant("ID_INVALID", noObject);
    api.constant("OBJ_PRIMITIVE_2D", Primitive2D);
    api.constant("OBJ_SPRITE_2D", Sprite2D);
    api.constant("OBJ_SPRITE_LIST_2D", SpriteList2D);
    api.constant("OBJ_PRIMITIVE_3D", Primitive3D);
    api.constant("OBJ_SPRITE_3D", Sprite3D);
    api.constant("OBJ_TRAJECTORY_3D", Trajectory3D);
    api.constant("OBJ_SHADER", Shader);
    api.constant("OBJ_MESH", Mesh);
    api.constant("OBJ_TEXT", Text);
    api.constant("OBJ_SOUND", Sound);
    api.constant("OBJ_FILE_TEXT", TextFile);
    api.constant("OBJ_FILE_BINARY", BinaryFile);

    const Binder stage = api.only(audience::inStage);
    stage.constant("OBJ_PLAYER", Player);
    stage.constant("OBJ_SPELL_MANAGE", SpellManager);
    stage.constant("OBJ_SPELL", Spell);
    stage.constant("OBJ_ENEMY", Enemy);
    stage.constant("OBJ_ENEMY_BOSS", Boss);
    stage.constant("OBJ_ENEMY_BOSS_SCENE", BossScene);
    stage.constant("OBJ_SHOT", Shot);
    stage.constant("OBJ_LOOSE_LASER", LooseLaser);
    stage.constant("OBJ_STRAIGHT_LASER", StraightLaser);
    stage.constant("OBJ_CURVE_LASER", CurvedLaser);
    stage.constant("OBJ_ITEM", Item);
}

}  // namespace tamakaze::builtins

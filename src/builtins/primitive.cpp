#include "builtins/areas.hpp"
#include "builtins/drawing.hpp"
#include "tamakaze/obj_mesh.hpp"
#include "tamakaze/obj_prim.hpp"

namespace tamakaze::builtins {
namespace {

std::vector<float> vertexPosition(ObjPrim object, int index) {
    const Vec3f position = object.vertexPosition(index);
    return {position.x, position.y, position.z};
}

}  // namespace

void bindPrimitives(const Binder& api) {
    api.constant("PRIMITIVE_POINT_LIST", Topology::Points);
    api.constant("PRIMITIVE_LINELIST", Topology::Lines);
    api.constant("PRIMITIVE_LINESTRIP", Topology::LineStrip);
    api.constant("PRIMITIVE_TRIANGLELIST", Topology::Triangles);
    api.constant("PRIMITIVE_TRIANGLESTRIP", Topology::TriangleStrip);
    api.constant("PRIMITIVE_TRIANGLEFAN", Topology::TriangleFan);

    api.bind<[](Script& script, ObjectKind kind) { return ObjPrim::create(script.world, kind, script.id); }>(
        "ObjPrim_Create(type)");
    api.bind<&ObjPrim::setTopology>("ObjPrim_SetPrimitiveType(object, type)");
    api.bind<&ObjPrim::setTexture>("ObjPrim_SetTexture(object, path)");
    api.bind<&ObjPrim::setVertexCount>("ObjPrim_SetVertexCount(object, count)");
    api.bind<&ObjPrim::vertexCount>("ObjPrim_GetVertexCount(object)");
    api.bind<&ObjPrim::setVertexPosition>("ObjPrim_SetVertexPosition(object, index, x, y, z)");
    api.bind<vertexPosition>("ObjPrim_GetVertexPosition(object, index)");
    api.bind<&ObjPrim::setVertexUv>("ObjPrim_SetVertexUV(object, index, u, v)");
    api.bind<&ObjPrim::setVertexTexel>("ObjPrim_SetVertexUVT(object, index, x, y)");
    api.bind<&ObjPrim::setVertexColor>("ObjPrim_SetVertexColor(object, index, red, green, blue)");
    api.bind<&ObjPrim::setVertexAlpha>("ObjPrim_SetVertexAlpha(object, index, alpha)");

    api.bind<&ObjPrim::followBone>("ObjRender_SetRalativeObject(object, mesh, bone)");
    api.bind<&ObjTrajectory3D::setLine>("ObjTrajectory3D_SetInitialPoint(object, x1, y1, z1, x2, y2, z2)");
    api.bind<&ObjTrajectory3D::setFading>("ObjTrajectory3D_SetAlphaVariation(object, alphaPerFrame)");
    api.bind<&ObjTrajectory3D::setStepsPerTick>("ObjTrajectory3D_SetComplementCount(object, stepsPerFrame)");
}

void bindSprites(const Binder& api) {
    api.bind<&ObjSprite2D::setSourceRect>("ObjSprite2D_SetSourceRect(object, left, top, right, bottom)");
    api.bind<&ObjSprite2D::setDestRect>("ObjSprite2D_SetDestRect(object, left, top, right, bottom)");
    api.bind<&ObjSprite2D::setDestCenter>("ObjSprite2D_SetDestCenter(object)");

    api.bind<&ObjSpriteList2D::setSourceRect>("ObjSpriteList2D_SetSourceRect(object, left, top, right, bottom)");
    api.bind<&ObjSpriteList2D::setDestRect>("ObjSpriteList2D_SetDestRect(object, left, top, right, bottom)");
    api.bind<&ObjSpriteList2D::setDestCenter>("ObjSpriteList2D_SetDestCenter(object)");
    api.bind<&ObjSpriteList2D::add>("ObjSpriteList2D_AddVertex(object)");
    api.bind<&ObjSpriteList2D::close>("ObjSpriteList2D_CloseVertex(object)");
    api.bind<&ObjSpriteList2D::clear>("ObjSpriteList2D_ClearVertexCount(object)");

    api.bind<&ObjSprite3D::setSourceRect>("ObjSprite3D_SetSourceRect(object, left, top, right, bottom)");
    api.bind<&ObjSprite3D::setDestRect>("ObjSprite3D_SetDestRect(object, left, top, right, bottom)");
    api.bind<&ObjSprite3D::setSourceDestRect>("ObjSprite3D_SetSourceDestRect(object, left, top, right, bottom)");
    api.bind<&ObjSprite3D::setBillboard>("ObjSprite3D_SetBillboard(object, on)");
}

void bindMeshes(const Binder& api) {
    api.bind<[](Script& script) { return ObjMesh::create(script.world, script.id); }>("ObjMesh_Create()");
    api.bind<&ObjMesh::load>("ObjMesh_Load(object, path)");
    api.bind<&ObjMesh::path>("ObjMesh_GetPath(object)");
    api.bind<&ObjMesh::setColor>("ObjMesh_SetColor(object, red, green, blue)");
    api.bind<&ObjMesh::setAlpha>("ObjMesh_SetAlpha(object, alpha)");
    api.bind<&ObjMesh::setAnimation>("ObjMesh_SetAnimation(object, name, frame)");
    api.bind<&ObjMesh::setFlat>("ObjMesh_SetCoordinate2D(object, on)");
}

}  // namespace tamakaze::builtins

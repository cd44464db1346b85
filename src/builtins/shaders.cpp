#include "assets/shader.hpp"
#include "builtins/areas.hpp"
#include "builtins/drawing.hpp"
#include "tamakaze/obj_shader.hpp"

namespace tamakaze::builtins {
namespace {

int rounded(double number) { return math::toInt(number + 0.5); }

bool isSupported(double major, double minor) { return std::pair(rounded(major), rounded(minor)) <= std::pair(3, 0); }

/// Priorities are given as whole numbers, with a `scale` of 1, or as fractions.
template <int scale>
void shadePriorities(ObjShader object, double first, double last) {
    object.shadePriorities(rounded(first * scale), rounded(last * scale));
}

template <int scale>
void resetPriorities(World& world, double first, double last) {
    ObjShader::resetPriorities(world, rounded(first * scale), rounded(last * scale));
}

void appendNumbers(const Value& array, std::vector<float>& numbers) {
    for (std::size_t i = 0; i < array.size(); ++i) numbers.push_back(static_cast<float>(array.at(i).toReal()));
}

bool isMatrix(const Value& value) { return value.size() == Shader::matrixSize; }

void setFloats(ObjShader object, std::string_view name, const Value& array) {
    std::vector<float> numbers;
    appendNumbers(array, numbers);
    object.setFloats(name, numbers);
}

void setMatrix(ObjShader object, std::string_view name, const Value& matrix) {
    std::vector<float> numbers;
    if (isMatrix(matrix)) appendNumbers(matrix, numbers);
    object.setMatrices(name, numbers);
}

void setMatrices(ObjShader object, std::string_view name, const Value& matrices) {
    std::vector<float> numbers;
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        if (!isMatrix(matrices.at(i))) return;
        appendNumbers(matrices.at(i), numbers);
    }
    object.setMatrices(name, numbers);
}

}  // namespace

void bindShaders(const Binder& api) {
    api.bind<isSupported>("IsPixelShaderSupported(major, minor)");
    api.bind<shadePriorities<100>>("SetShader(object, first, last)");
    api.bind<shadePriorities<1>>("SetShaderI(object, first, last)");
    api.bind<resetPriorities<100>>("ResetShader(first, last)");
    api.bind<resetPriorities<1>>("ResetShaderI(first, last)");

    api.bind<[](Script& script) { return ObjShader::create(script.world, script.id); }>("ObjShader_Create()");
    api.bind<&ObjShader::load>("ObjShader_SetShaderF(object, path)");
    api.bind<&ObjShader::share>("ObjShader_SetShaderO(object, other)");
    api.bind<&ObjShader::reset>("ObjShader_ResetShader(object)");
    api.bind<&ObjShader::setTechnique>("ObjShader_SetTechnique(object, name)");
    api.bind<&ObjShader::setFloat>("ObjShader_SetFloat(object, name, value)");
    api.bind<&ObjShader::setVector>("ObjShader_SetVector(object, name, x, y, z, w)");
    api.bind<setFloats>("ObjShader_SetFloatArray(object, name, values)");
    api.bind<setMatrix>("ObjShader_SetMatrix(object, name, matrix)");
    api.bind<setMatrices>("ObjShader_SetMatrixArray(object, name, matrices)");
    api.bind<&ObjShader::setTexture>("ObjShader_SetTexture(object, name, path)");
}

}  // namespace tamakaze::builtins

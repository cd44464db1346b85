#include "assets/shader.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

template <class Named>
const Named* findNamed(const std::vector<Named>& all, std::string_view name) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const Named& each) { return each.name == name; });
    return found == all.end() ? nullptr : &*found;
}

template <class T>
void overlay(const std::vector<std::optional<T>>& chosen, std::vector<T>& current) {
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (chosen[i]) current[i] = *chosen[i];
    }
}

}  // namespace

EffectInUse::EffectInUse(const Effect& compiled)
    : effect(compiled),
      technique(&effect.techniques.front()),
      values(effect.initialValues),
      textures(effect.textures.size()) {}

Shader::Shader(std::shared_ptr<EffectInUse> file)
    : file_(std::move(file)), values_(file_->values.size()), textures_(file_->textures.size()) {}

const EffectParameter* Shader::find(std::string_view name) const { return findNamed(file_->effect.parameters, name); }

void Shader::setTechnique(std::string_view name) { technique_ = findNamed(file_->effect.techniques, name); }

void Shader::setFloat(std::string_view name, float value) {
    const EffectParameter* parameter = find(name);
    if (parameter && parameter->size() == 1) values_[parameter->first] = value;
}

void Shader::setVector(std::string_view name, std::span<const float, 4> vector) {
    const EffectParameter* parameter = find(name);
    if (parameter && !parameter->isArray && parameter->rows == 1) setFloats(name, vector);
}

void Shader::setFloats(std::string_view name, std::span<const float> values) {
    if (const EffectParameter* parameter = find(name)) {
        std::copy_n(values.begin(), std::min(values.size(), parameter->size()), &values_[parameter->first]);
    }
}

void Shader::setMatrices(std::string_view name, std::span<const float> values) {
    const EffectParameter* parameter = find(name);
    if (!parameter || parameter->rows == 1) return;
    std::optional<float>* next = &values_[parameter->first];
    for (std::size_t matrix = 0; matrix < std::min(values.size() / matrixSize, parameter->count); ++matrix) {
        for (std::size_t row = 0; row < parameter->rows; ++row) {
            next = std::copy_n(&values[matrix * matrixSize + row * matrixSide], parameter->columns, next);
        }
    }
}

void Shader::setTexture(std::string_view name, TextureRef texture) {
    const std::vector<std::string>& names = file_->effect.textures;
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) textures_[found - names.begin()] = std::move(texture);
}

const EffectInUse& Shader::apply() const {
    // ph3 quirk: without a technique that the file has, none of the values count either.
    if (!technique_) return *file_;
    file_->technique = technique_;
    overlay(values_, file_->values);
    overlay(textures_, file_->textures);
    return *file_;
}

}  // namespace tamakaze

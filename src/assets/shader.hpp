#pragma once

#include <memory>
#include <span>

#include "assets/texture.hpp"
#include "formats/effect.hpp"

namespace tamakaze {

/// An effect with the technique and values that it was last drawn with. ph3 quirk: all users of a file share these,
/// so an object that leaves a value unset gets that of the last one drawn.
struct EffectInUse {
    explicit EffectInUse(const Effect& compiled);

    const Effect& effect;
    const Technique* technique;
    std::vector<float> values;
    std::vector<TextureRef> textures;
};

/// A script's choice of technique and values for an effect. Names that the effect lacks are ignored,
/// and so are values of a shape that does not suit.
class Shader {
public:
    static constexpr std::size_t matrixSide = 4, matrixSize = matrixSide * matrixSide;

    explicit Shader(std::shared_ptr<EffectInUse> file);

    void setTechnique(std::string_view name);
    void setFloat(std::string_view name, float value);
    void setVector(std::string_view name, std::span<const float, 4> vector);
    /// Fills the parameter from its start, whatever its shape.
    void setFloats(std::string_view name, std::span<const float> values);
    /// One or more matrices of 4 by 4, row by row. A smaller matrix takes the top left of one.
    void setMatrices(std::string_view name, std::span<const float> values);
    void setTexture(std::string_view name, TextureRef texture);

    /// Writes the choices over those that the file was last drawn with.
    const EffectInUse& apply() const;

private:
    const EffectParameter* find(std::string_view name) const;

    std::shared_ptr<EffectInUse> file_;
    const Technique* technique_ = nullptr;
    std::vector<std::optional<float>> values_;
    std::vector<std::optional<TextureRef>> textures_;
};

}  // namespace tamakaze

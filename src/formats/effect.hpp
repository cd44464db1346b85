#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace tamakaze {

// These three are numbered as in Direct3D 9, since an effect may give the number in place of the name.
enum class TextureEdge : std::uint8_t { Wrap = 1, Mirror, Clamp, Border };
enum class BlendOperation : std::uint8_t { Add = 1, Subtract, ReverseSubtract, Min, Max };
enum class BlendFactor : std::uint8_t {
    Zero = 1,
    One,
    SourceColor,
    InverseSourceColor,
    SourceAlpha,
    InverseSourceAlpha,
    TargetAlpha,
    InverseTargetAlpha,
    TargetColor,
    InverseTargetColor,
    SaturatedSourceAlpha,
};

struct EffectSampler {
    bool showsObject = false;            ///< It reads the texture of what is drawn, unless `texture` has been set.
    std::optional<std::size_t> texture;  ///< Among the effect's textures.
    bool smoothsShrinking = false, smoothsEnlarging = false;
    TextureEdge edgeU = TextureEdge::Wrap, edgeV = TextureEdge::Wrap;
};

/// What a pass puts in place of the object's own settings.
struct PassStates {
    std::optional<bool> blends;
    std::optional<BlendOperation> operation;
    std::optional<BlendFactor> source, target;
};

/// The first pass of a technique, which is the only one that ph3 draws.
struct Technique {
    std::string name;
    /// Empty if the pass has no pixel shader. It reads `engineTexel`, `engineTint`, `engine.engineValues` and
    /// `engineSampler0` onwards, and writes `engineResult`. It has no `#version` line.
    std::string glsl;
    std::vector<EffectSampler> samplers;
    PassStates states;
    bool takesFog = true;
};

/// A global that scripts can set: `count` elements of `rows` by `columns`, from `first` among the effect's values.
struct EffectParameter {
    std::string name;
    std::size_t first = 0, count = 1, rows = 1, columns = 1;
    bool isArray = false;

    std::size_t size() const { return count * rows * columns; }
};

struct Effect {
    std::string path;
    std::vector<EffectParameter> parameters;
    std::vector<float> initialValues;  ///< In whole groups of four.
    std::vector<std::string> textures;
    std::vector<Technique> techniques;  ///< At least one.
    std::optional<Diagnostic> warning;  ///< Of what is compiled by ph3, and left out here.
};

/// Compiles a Direct3D 9 effect file. Throws a Fault.
Effect compileEffect(const std::string& path, std::string_view text);

}  // namespace tamakaze

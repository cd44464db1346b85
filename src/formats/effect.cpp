#include "formats/effect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/effect_code.hpp"
#include "formats/hlsl.hpp"
#include "formats/source_text.hpp"

namespace tamakaze {
namespace {

using namespace effect;

[[noreturn]] void fail(const Token& token, std::string message) {
    throw hlsl::Error(token.line, std::move(message), std::string(token.text));
}

/// The number of a state's value, given the names of those from `first` on.
int choice(const State& state, int first, std::initializer_list<std::string_view> names) {
    const std::string word = foldCase(state.value.front().text);
    int number = first;
    for (const std::string_view name : names) {
        if (word == name || word == std::to_string(number)) return number;
        ++number;
    }
    fail(state.value.front(), fmt::format("'{}' is not a supported value of this state", state.value.front().text));
}

bool isSmooth(const State& state) { return choice(state, 0, {"none", "point", "linear", "anisotropic"}) > 1; }

TextureEdge edgeOf(const State& state) {
    return static_cast<TextureEdge>(choice(state, 1, {"wrap", "mirror", "clamp", "border"}));
}

BlendFactor factorOf(const State& state) {
    return static_cast<BlendFactor>(choice(state, 1,
                                           {"zero", "one", "srccolor", "invsrccolor", "srcalpha", "invsrcalpha",
                                            "destalpha", "invdestalpha", "destcolor", "invdestcolor", "srcalphasat"}));
}

void apply(const State& state, PassStates& pass) {
    if (state.name == "alphablendenable") pass.blends = choice(state, 0, {"false", "true"}) != 0;
    if (state.name == "srcblend") pass.source = factorOf(state);
    if (state.name == "destblend") pass.target = factorOf(state);
    if (state.name == "blendop") {
        pass.operation =
            static_cast<BlendOperation>(choice(state, 1, {"add", "subtract", "revsubtract", "min", "max"}));
    }
}

class Compiler {
public:
    Compiler(const Outline& outline, Effect& effect) : outline_(outline), effect_(effect) {}

    void run() {
        readGlobals();
        const std::string shared = sharedCode(outline_, effect_);
        if (outline_.passes.empty()) throw hlsl::Error(1, "an effect needs a technique");
        for (const Pass& pass : outline_.passes) {
            if (effect_.techniques.size() == limits::shaderTechniques) {
                fail(pass.technique, fmt::format("an effect may have {} techniques at most", limits::shaderTechniques));
            }
            effect_.techniques.push_back(compile(pass, shared));
        }
    }

private:
    void readGlobals() {
        const std::map<std::string, hlsl::Global> shapes = hlsl::globalsOf(parameterCode(outline_));
        for (const auto& [kind, code, global] : outline_.declarations) {
            if (kind != Declaration::Kind::Variable) continue;
            const auto shape = shapes.find(spelling(global.name.text));
            if (shape != shapes.end()) addParameter(global.name, shape->second);
            if (roleOf(global) == Role::Texture) effect_.textures.emplace_back(global.name.text);
            if (roleOf(global) == Role::Sampler) samplers_.push_back(&global);
            if (roleOf(global) == Role::Shader) shaders_[global.name.text] = global.initialiser;
        }
        effect_.initialValues.resize(effect_.initialValues.size() / 4 * 4 + 4);
    }

    void addParameter(const Token& name, const hlsl::Global& shape) {
        std::vector<float>& values = effect_.initialValues;
        const EffectParameter& parameter = effect_.parameters.emplace_back(
            std::string(name.text), values.size(), shape.count, shape.rows, shape.columns, shape.isArray);
        if (parameter.first + parameter.size() > limits::shaderValues) {
            fail(name, fmt::format("an effect's parameters may hold {} numbers at most", limits::shaderValues));
        }
        values.insert(values.end(), shape.values.begin(), shape.values.end());
        values.resize(parameter.first + parameter.size());
    }

    Technique compile(const Pass& pass, const std::string& shared) const {
        Technique technique{std::string(pass.technique.text)};
        Tokens compilation;
        for (const State& state : pass.states) {
            apply(state, technique.states);
            if (state.name == "pixelshader") compilation = state.value;
        }
        if (compilation.size() == 1 && shaders_.contains(compilation.front().text)) {
            compilation = shaders_.at(compilation.front().text);
        }
        if (compilation.empty() || foldCase(compilation.front().text) == "null") return technique;

        hlsl::Translation translation = hlsl::translate(shared + entryCode(outline_, compilation));
        technique.glsl = std::move(translation.glsl);
        technique.takesFog = compilation[1].text < "ps_3";
        if (translation.samplers.size() > limits::shaderSamplers) {
            fail(pass.technique, fmt::format("a technique may use {} samplers at most", limits::shaderSamplers));
        }
        addSamplers(translation.samplers, pass, technique);
        return technique;
    }

    /// Samplers that name no register get the free ones, in the order of their declarations.
    void addSamplers(const std::vector<std::string>& used, const Pass& pass, Technique& technique) const {
        const auto isTaken = [&](int number) {
            return std::any_of(samplers_.begin(), samplers_.end(),
                               [&](const Variable* other) { return other->semantic == fmt::format("s{}", number); });
        };
        technique.samplers.resize(used.size());
        int nextFree = 0;
        for (const Variable* declared : samplers_) {
            const auto use = std::find(used.begin(), used.end(), spelling(declared->name.text));
            if (use == used.end()) continue;
            while (isTaken(nextFree)) ++nextFree;
            const int number = declared->semantic.empty() ? nextFree++ : leadingInteger(declared->semantic.substr(1));
            EffectSampler& sampler = technique.samplers[use - used.begin()];
            sampler.showsObject = sampler.smoothsShrinking = sampler.smoothsEnlarging = number == 0;
            for (const State& state : statesIn(declared->initialiser)) applyTo(sampler, state);
            for (const State& state : pass.states) {
                if (state.index == number) applyTo(sampler, state);
            }
        }
    }

    void applyTo(EffectSampler& sampler, const State& state) const {
        if (state.name == "minfilter") sampler.smoothsShrinking = isSmooth(state);
        if (state.name == "magfilter") sampler.smoothsEnlarging = isSmooth(state);
        if (state.name == "addressu") sampler.edgeU = edgeOf(state);
        if (state.name == "addressv") sampler.edgeV = edgeOf(state);
        if (state.name != "texture") return;
        const auto texture = std::find(effect_.textures.begin(), effect_.textures.end(), state.value.front().text);
        if (texture != effect_.textures.end()) sampler.texture = texture - effect_.textures.begin();
    }

    const Outline& outline_;
    Effect& effect_;
    std::vector<const Variable*> samplers_;
    std::map<std::string_view, Tokens> shaders_;
};

/// Where the error's token is on its line, or else where the line's text starts.
std::size_t offsetOf(const hlsl::Error& error, std::string_view text) {
    std::size_t start = 0;
    for (int line = 1; line < error.line && text.find('\n', start) != std::string_view::npos; ++line) {
        start = text.find('\n', start) + 1;
    }
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const std::size_t token = error.token.empty() ? std::string_view::npos : line.find(error.token);
    return start + std::min(token != std::string_view::npos ? token : line.find_first_not_of(" \t"), line.size());
}

std::optional<Diagnostic> vertexShaderWarning(const Outline& outline, const std::string& path, std::string_view text) {
    for (const Pass& pass : outline.passes) {
        for (const State& state : pass.states) {
            const Token& value = state.value.front();
            if (state.name != "vertexshader" || foldCase(value.text) == "null") continue;
            Diagnostic warning = diagnosticAt(path, text, offsetOf({value.line, "", std::string(value.text)}, text),
                                              "vertex shaders are not supported, so this one is not run");
            warning.severity = Severity::Warning;
            warning.notes.emplace_back("ph3 runs it only on 3D objects and meshes");
            return warning;
        }
    }
    return std::nullopt;
}

}  // namespace

Effect compileEffect(const std::string& path, std::string_view text) {
    try {
        if (text.size() > limits::shaderBytes) {
            throw hlsl::Error(1, fmt::format("an effect may have {} bytes at most", limits::shaderBytes));
        }
        const std::string expanded = hlsl::preprocess(std::string(text) + '\n');
        const std::vector<Token> tokens = tokenise(expanded);
        Effect result{path};
        const Outline outline = outlineOf(tokens);
        Compiler(outline, result).run();
        result.warning = vertexShaderWarning(outline, path, text);
        return result;
    } catch (const hlsl::Error& error) {
        throw Fault(diagnosticAt(path, text, offsetOf(error, text), error.message));
    }
}

}  // namespace tamakaze

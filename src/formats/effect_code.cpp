#include "formats/effect_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "formats/hlsl.hpp"

namespace tamakaze::effect {
namespace {

/// Direct3D 9 takes the power of a base's size. Only an exponent that is written as a whole number keeps its sign.
/// No script can make a cube or volume texture, so their samplers give what any does that has none.
constexpr std::string_view prelude = R"(
#define enginePow(base, exponent) pow(abs(base), exponent)
#define engineOddPowOf(T) T engineOddPow(T base, float exponent) { return sign(base) * pow(abs(base), exponent); }
engineOddPowOf(float) engineOddPowOf(float2) engineOddPowOf(float3) engineOddPowOf(float4)
#define tex1D(image, u) tex2D(image, float2((float)(u), 0.5))
#define engineUnboundOf(read) float4 read(sampler2D image, float3 at) { return float4(0, 0, 0, 1); }
engineUnboundOf(texCUBEInEffect) engineUnboundOf(tex3DInEffect)
)";

/// Names that an effect may use, but that later versions of HLSL took for themselves. glslang crashes on `noise`.
constexpr auto takenNames =
    std::to_array<std::string_view>({"Buffer", "abort", "centroid", "errorf", "layout", "line", "linear", "msad4",
                                     "noise", "point", "precise", "printf", "sample", "triangle", "texCUBE", "tex3D"});

/// An empty part of the pattern matches any token.
bool startsWith(Tokens tokens, std::initializer_list<std::string_view> pattern) {
    const auto matches = [](std::string_view wanted, const Token& token) {
        return wanted.empty() || wanted == token.text;
    };
    return tokens.size() >= pattern.size() && std::equal(pattern.begin(), pattern.end(), tokens.begin(), matches);
}

/// The tokens start at the name `pow`.
bool hasOddExponent(Tokens call) {
    const std::vector<Tokens> arguments = splitAt(groupIn(call, "("), ",");
    if (arguments.size() != 2 || arguments[1].size() != 1) return false;
    return std::fmod(std::strtod(std::string(arguments[1].front().text).c_str(), nullptr), 2) == 1;
}

class Writer {
public:
    Writer& operator<<(std::string_view text) {
        code_.append(" ").append(text);
        next_ = nullptr;
        return *this;
    }

    Writer& operator<<(const Token& token) { return *this << Tokens(&token, 1); }

    Writer& operator<<(Tokens tokens) {
        // In Direct3D 9, a loop's counter lives on after it. Each later loop that uses it declares it anew.
        std::map<std::string_view, Token> counterTypes;
        for (; !tokens.empty(); tokens = tokens.subspan(1)) {
            const Token& token = tokens.front();
            if (startsWith(tokens, {"for", "(", {}, {}, "="})) counterTypes[tokens[3].text] = tokens[2];
            if (startsWith(tokens, {"for", "(", {}, "="}) && counterTypes.contains(tokens[2].text)) {
                *this << "for (" << counterTypes[tokens[2].text].text;
                tokens = tokens.subspan(1);
            } else if (startsWith(tokens, {"pow", "("})) {
                write(token, hasOddExponent(tokens) ? "engineOddPow" : "enginePow");
            } else if (startsWith(tokens, {{}, {}, "["}) && writeFlatArray(tokens)) {
                tokens = tokens.subspan(find(tokens, "}"));
            } else {
                write(token, spelling(token.text));
            }
        }
        return *this;
    }

    const std::string& code() const { return code_; }

private:
    void write(const Token& token, std::string_view text) {
        if (std::exchange(line_, token.line) != token.line) code_ += fmt::format("\n#line {}\n", token.line);
        if (token.text.data() != next_) code_ += ' ';  // An operator of two marks is two tokens.
        next_ = token.text.data() + token.text.size();
        code_ += text;
    }

    /// Writes `float2 name[] = {1, 2, 3, 4}` with braces around each vector. False for anything else.
    bool writeFlatArray(Tokens tokens) {
        const std::string_view type = tokens.front().text;
        const bool isVector = type.find_first_of("234") == type.size() - 1;
        const std::size_t mark = isVector ? find(tokens, "=,;") : tokens.size();
        if (!startsWith(tokens.subspan(mark), {"=", "{"})) return false;
        const Tokens list = groupIn(tokens, "{");
        const std::vector<Tokens> numbers = splitAt(list, ",");
        const std::size_t width = type.back() - '0';
        const auto isArithmetic = [](const Token& token) { return token.text.find_first_of("0123456789.,+-*/") == 0; };
        if (numbers.empty() || numbers.size() % width != 0 || !std::all_of(list.begin(), list.end(), isArithmetic))
            return false;
        *this << tokens.first(mark) << "= {{";
        for (std::size_t i = 0; i < numbers.size(); ++i)
            *this << (i == 0 ? "" : i % width == 0 ? "}, {" : ",") << numbers[i];
        *this << "}}";
        return true;
    }

    std::string code_;
    int line_ = 0;
    const char* next_ = nullptr;
};

void writeStatic(Writer& out, const Variable& global, std::string_view modifiers) {
    std::vector<Token> tokens{global.type, global.name};
    tokens.insert(tokens.end(), global.dimensions.begin(), global.dimensions.end());
    if (!global.initialiser.empty()) tokens.push_back({"=", global.name.line});
    tokens.insert(tokens.end(), global.initialiser.begin(), global.initialiser.end());
    out << modifiers << tokens << ";";
}

/// A static copy also lets a function assign to it, as ph3's compiler does.
void writeParameter(Writer& out, const Variable& global, const EffectParameter& parameter) {
    out << "static" << global.type << global.name
        << (parameter.isArray ? fmt::format("[{}] = {{", parameter.count) : "=");
    const std::size_t perElement = parameter.rows * parameter.columns;
    for (std::size_t i = 0; i < parameter.size(); ++i) {
        if (i > 0) out << ",";
        if (i % perElement == 0) out << global.type << "(";
        out << fmt::format("engineValues[{}][{}]", (parameter.first + i) / 4, (parameter.first + i) % 4);
        if ((i + 1) % perElement == 0) out << ")";
    }
    out << (parameter.isArray ? "};" : ";");
}

bool means(const Variable& variable, const std::string& semantic) {
    return variable.semantic == semantic || variable.semantic == semantic + "0";
}

std::string_view inputFor(const Variable& variable) {
    if (means(variable, "color")) return "engineTint";
    if (means(variable, "texcoord")) return "float4(engineTexel, 0, 1)";
    return means(variable, "vpos") ? "float4(floor(enginePixel.xy), 0, 0)" : "float4(0, 0, 0, 0)";
}

/// The variable itself, or the members of its struct, each with the expression that names it.
std::vector<std::pair<std::string, const Variable*>> partsOf(const Outline& outline, const Variable& variable,
                                                             const std::string& name) {
    const auto members = outline.structs.find(variable.type.text);
    if (members == outline.structs.end()) return {{name, &variable}};
    std::vector<std::pair<std::string, const Variable*>> parts;
    for (const Variable& member : members->second) parts.emplace_back(name + "." + spelling(member.name.text), &member);
    return parts;
}

}  // namespace

Role roleOf(const Variable& global) {
    const std::string type = foldCase(global.type.text);
    for (const std::string shape : {"", "1d", "2d", "3d", "cube"}) {
        if (type == "texture" + shape) return Role::Texture;
        if (type == "sampler" + shape) return Role::Sampler;
    }
    if (type == "pixelshader" || type == "vertexshader") return Role::Shader;
    return type == "string" ? Role::Note : Role::Numbers;
}

std::string spelling(std::string_view name) {
    if (name == "float1" || name == "half1" || name == "double") return "float";
    if (name == "sampler" || name == "sampler1D" || name == "sampler3D" || name == "samplerCUBE") return "sampler2D";
    if (name == "uniform") return {};
    const bool isTaken = std::find(takenNames.begin(), takenNames.end(), name) != takenNames.end();
    return std::string(name) + (isTaken ? "InEffect" : "");
}

std::string parameterCode(const Outline& outline) {
    Writer out;
    out << prelude;
    for (const auto& [kind, code, global] : outline.declarations) {
        if (kind == Declaration::Kind::Other) out << code;
        // A static variable's initialiser may call one.
        if (kind == Declaration::Kind::Function) out << code.first(find(code, "{;")) << ";";
        if (kind != Declaration::Kind::Variable || roleOf(global) != Role::Numbers) continue;
        writeStatic(out, global, global.initialiser.empty() ? "static" : "static const");
    }
    return out.code();
}

std::string sharedCode(const Outline& outline, const Effect& effect) {
    Writer out;
    out << prelude << fmt::format("float4 engineValues[{}];", effect.initialValues.size() / 4);
    auto parameter = effect.parameters.begin();
    for (const auto& [kind, code, global] : outline.declarations) {
        if (kind != Declaration::Kind::Variable) {
            out << code;
        } else if (roleOf(global) == Role::Sampler) {
            out << "sampler2D" << global.name << ";";
        } else if (parameter != effect.parameters.end() && parameter->name == global.name.text) {
            writeParameter(out, global, *parameter++);
        } else if (roleOf(global) == Role::Numbers) {
            writeStatic(out, global, "static");
        }
    }
    return out.code();
}

std::string entryCode(const Outline& outline, Tokens compilation) {
    const int line = compilation.front().line;
    if (compilation.size() < 3 || compilation.front().text != "compile") {
        throw hlsl::Error(line, "expected the form `compile ps_2_0 function()`", std::string(compilation.front().text));
    }
    const std::string name(compilation[2].text);
    const auto found = outline.functions.find(name);
    if (found == outline.functions.end()) throw hlsl::Error(line, "there is no function named " + name, name);
    const auto& [result, parameters] = found->second;

    std::string locals, color;
    const auto noteColor = [&](const Variable& variable, const std::string& local) {
        for (const auto& [expression, part] : partsOf(outline, variable, local)) {
            if (means(*part, "color")) color = expression;
        }
    };
    Writer call;
    if (result.type.text != "void") call << spelling(result.type.text) << "engineReturned =";
    noteColor(result, "engineReturned");
    call << compilation[2] << "(";
    const std::vector<Tokens> given = splitAt(groupIn(compilation, "("), ",");
    auto nextGiven = given.begin();
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Variable& parameter = parameters[i];
        if (i > 0) call << ",";
        if (parameter.has("uniform")) {
            call << (nextGiven != given.end() ? *nextGiven++ : parameter.initialiser);
            continue;
        }
        const std::string local = fmt::format("engineArgument{}", i);
        call << local;
        locals += fmt::format("{} {};", spelling(parameter.type.text), local);
        for (const auto& [expression, part] : partsOf(outline, parameter, local)) {
            locals += fmt::format("{} = ({}){};", expression, spelling(part->type.text), inputFor(*part));
        }
        if (parameter.has("out") || parameter.has("inout")) noteColor(parameter, local);
    }
    if (color.empty()) throw hlsl::Error(line, name + " gives nothing with the semantic COLOR0", name);
    return fmt::format(
        "\n#line {}\nfloat4 engineMain(float4 enginePixel : SV_Position, float4 engineTint : COLOR0, "
        "float2 engineTexel : TEXCOORD0) : SV_Target {{ {} {}); return {}; }}",
        line, locals, call.code(), color);
}

}  // namespace tamakaze::effect

#include "formats/hlsl.hpp"

#include <glslang/MachineIndependent/localintermediate.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <spirv_cross/spirv_glsl.hpp>

#include "formats/source_text.hpp"

namespace tamakaze::hlsl {
namespace {

constexpr int languageVersion = 100;
constexpr auto dialect = static_cast<EShMessages>(EShMsgReadHlsl | EShMsgHlslDX9Compatible | EShMsgHlslLegalization |
                                                  EShMsgSpvRules | EShMsgVulkanRules | EShMsgSuppressWarnings);

/// glslang's log has lines of the forms `ERROR: 0:LINE: 'token' : cause` and `(LINE): error at column N, ...`.
[[noreturn]] void failWith(std::string_view log) {
    const auto skip = [&](std::string_view marker) {
        const std::size_t at = log.find(marker);
        if (at != std::string_view::npos) log.remove_prefix(at + marker.size());
        return at != std::string_view::npos;
    };
    const int line = skip("ERROR: 0:") || skip("(") ? leadingInteger(log) : 1;
    log = log.substr(0, log.find('\n'));
    const std::string token(skip(": '") ? log.substr(0, log.find("' : ")) : "");
    skip("' : ");
    const std::string cause(log.substr(0, log.find_last_not_of(' ') + 1));
    if (cause == "Expected") throw Error(line, "expected " + token);
    throw Error(line, token.empty() ? cause : "'" + token + "': " + cause, token);
}

class Unit {
public:
    explicit Unit(const std::string& text) : text_(text.c_str()) {
        // It builds its tables of built-ins once for the process, which is most of the cost of a first shader.
        [[maybe_unused]] static const bool ready = glslang::InitializeProcess();
        shader_.setStrings(&text_, 1);
        shader_.setEntryPoint("engineMain");
        shader_.setEnvInput(glslang::EShSourceHlsl, EShLangFragment, glslang::EShClientVulkan, languageVersion);
        shader_.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
        shader_.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
        shader_.setAutoMapBindings(true);
        shader_.setAutoMapLocations(true);
    }

    std::string preprocess() {
        std::string result;
        glslang::TShader::ForbidIncluder noIncludes;
        const bool passed = shader_.preprocess(GetDefaultResources(), languageVersion, ENoProfile, false, false,
                                               dialect, &result, noIncludes);
        if (!passed) failWith(shader_.getInfoLog());
        return result;
    }

    const glslang::TIntermediate& parse() {
        if (!shader_.parse(GetDefaultResources(), languageVersion, false, dialect)) failWith(shader_.getInfoLog());
        return *shader_.getIntermediate();
    }

    std::vector<std::uint32_t> compile() {
        parse();
        glslang::TProgram program;
        program.addShader(&shader_);
        if (!program.link(dialect) || !program.mapIO()) failWith(program.getInfoLog());
        std::vector<std::uint32_t> words;
        glslang::GlslangToSpv(*program.getIntermediate(EShLangFragment), words);
        return words;
    }

private:
    const char* text_;
    glslang::TShader shader_{EShLangFragment};
};

float numberOf(const glslang::TConstUnion& constant) {
    switch (constant.getType()) {
        case glslang::EbtBool: return constant.getBConst() ? 1 : 0;
        case glslang::EbtInt: return static_cast<float>(constant.getIConst());
        case glslang::EbtUint: return static_cast<float>(constant.getUConst());
        default: return static_cast<float>(constant.getDConst());
    }
}

/// HLSL's `%` and `fmod` keep the sign of the left side, but glslang gives them that of the right.
void fixRemainders(std::vector<std::uint32_t>& words) {
    constexpr std::size_t headerWords = 5;
    for (std::size_t i = headerWords; i < words.size(); i += std::max(words[i] >> spv::WordCountShift, 1U)) {
        if ((words[i] & spv::OpCodeMask) == spv::OpFMod) words[i] = (words[i] & ~spv::OpCodeMask) | spv::OpFRem;
    }
}

}  // namespace

std::string preprocess(const std::string& text) { return Unit(text).preprocess(); }

std::map<std::string, Global> globalsOf(const std::string& declarations) {
    const std::string text = declarations + " void engineMain() {}";
    Unit unit(text);
    std::map<std::string, Global> globals;
    for (TIntermNode* node : unit.parse().findLinkerObjects()->getSequence()) {
        const glslang::TIntermSymbol& symbol = *node->getAsSymbolNode();
        const glslang::TType& type = symbol.getType();
        if (type.isStruct() || type.isOpaque() || type.isArrayOfArrays()) continue;
        // What HLSL calls a row, glslang calls a column.
        Global global{.count = type.isArray() ? type.getOuterArraySize() : 1,
                      .rows = type.isMatrix() ? type.getMatrixCols() : 1,
                      .columns = type.isMatrix() ? type.getMatrixRows() : type.getVectorSize(),
                      .isArray = type.isArray()};
        const glslang::TConstUnionArray& constants = symbol.getConstArray();
        for (int i = 0; i < constants.size(); ++i) global.values.push_back(numberOf(constants[i]));
        globals[symbol.getName().c_str()] = std::move(global);
    }
    return globals;
}

Translation translate(const std::string& text) {
    std::vector<std::uint32_t> words = Unit(text).compile();
    fixRemainders(words);
    try {
        spirv_cross::CompilerGLSL compiler(std::move(words));
        spirv_cross::CompilerGLSL::Options options;
        options.version = 330;
        options.enable_420pack_extension = false;
        options.emit_uniform_buffer_as_plain_uniforms = true;
        compiler.set_common_options(options);

        compiler.set_enabled_interface_variables(compiler.get_active_interface_variables());
        Translation translation;
        const spirv_cross::ShaderResources used =
            compiler.get_shader_resources(compiler.get_active_interface_variables());
        for (const auto& output : used.stage_outputs) compiler.set_name(output.id, "engineResult");
        for (const auto& block : used.uniform_buffers) compiler.set_name(block.id, "engine");
        for (const auto& sampler : used.sampled_images) {
            compiler.set_name(sampler.id, "engineSampler" + std::to_string(translation.samplers.size()));
            translation.samplers.push_back(sampler.name);
        }
        translation.glsl = compiler.compile();
        translation.glsl.erase(0, translation.glsl.find('\n'));
        return translation;
    } catch (const spirv_cross::CompilerError& error) {
        throw Error(1, std::string("this shader has no form in OpenGL 3.3: ") + error.what());
    }
}

}  // namespace tamakaze::hlsl
